"""Cells in any order: what is published is what a run from the top would give."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from replicata.runs.history import History

CELLS = [
    "history = History.begin(slug)",
    "factor = typed",
    "history.start(); saved = {}; p = factor",
    "rows = [p * n for n in (1, 2, 3)]",
    "def total():\n    return sum(rows) + offset",
    "offset = 100; table = total()",
    "if history.may_save('total'): saved['total'] = table",
    "rows = rows + [0]; table = len(rows) * p",
    "if history.may_save('count'): saved['count'] = table",
    "to_run = history.cells_to_run(p != factor)",
]
LAST = len(CELLS) - 1


@pytest.fixture(scope="module")
def shell():
    yield InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    InteractiveShell.clear_instance()


def begin(shell, has_ids=True):
    """A function that runs cells by their number, in a history of its own."""
    shell.user_ns.update(History=History, slug=object(), typed=1)

    def run(*numbers):
        for number in numbers:
            shell.run_cell(CELLS[number], cell_id=str(number) if has_ids else None).raise_error()
        return [CELLS.index(cell.source) for cell in shell.user_ns["to_run"]] if numbers[-1] == LAST else None

    return run


@given(st.lists(st.integers(0, LAST - 1) | st.just("edit"), max_size=12), st.booleans())
def test_the_results_are_right_or_the_named_cells_make_them_so(shell, actions, has_ids):
    run, values = begin(shell, has_ids), shell.user_ns
    assert run(*range(len(CELLS))) == []
    for action in actions:
        values["typed"] += action == "edit"
        run(1 if action == "edit" else action)
    if 0 in actions:  # A new Run must be started before it saves anything.
        run(2)
    assert run(*run(LAST), LAST) == []
    assert values["saved"] == {"total": 6 * values["factor"] + 100, "count": 4 * values["factor"]}


def test_only_what_depends_on_a_cell_is_named(shell):
    run = begin(shell)
    run(*range(len(CELLS)))
    assert run(8, 8, LAST) == []
    assert run(7, LAST) == [3, 4, 5, 6, 7, 8]  # It read its own `rows`, so that is made again.
    assert run(*range(len(CELLS))) == []


def test_a_variable_of_the_analysis_is_told_from_a_parameter(shell):
    run = begin(shell)
    run(*range(len(CELLS)))
    shell.run_cell("columns = ['a']; chosen = rows", cell_id="analysis")
    shell.run_cell("samples = 2", cell_id="a parameter, typed at the end")
    for _ in "this pass", "the next":
        found = shell.user_ns["history"].analysis_variables()
        assert "columns" in found and not found & {"samples", "factor", "p"}
        run(0, 1, 2)


def test_another_cell_cannot_replace_a_result(shell):
    run = begin(shell)
    run(*range(len(CELLS)))
    shell.run_cell("if history.may_save('total'): saved['total'] = -1", cell_id="mine")
    assert run(LAST) == [] and shell.user_ns["saved"]["total"] == 106


def test_a_cell_that_failed_is_named_and_a_renamed_result_is_dropped(shell):
    run = begin(shell)
    run(*range(len(CELLS)))
    shell.run_cell("1 / 0", cell_id="8")
    shell.run_cell(CELLS[LAST], cell_id=str(LAST))
    assert [cell.id for cell in shell.user_ns["to_run"]] == ["8"]
    shell.run_cell("history.may_save('size')", cell_id="8")
    assert run(LAST) == [] and shell.user_ns["history"].abandoned() == ["count"]


def test_run_all_follows_a_cell_that_was_added_above(shell):
    run = begin(shell)
    run(*range(len(CELLS)), 0, 1, 2, 3)
    shell.run_cell("rows = rows[:2]", cell_id="added")
    assert run(*range(4, len(CELLS))) == [] and shell.user_ns["saved"] == {"total": 103, "count": 3}


def test_a_cell_of_the_saved_notebook_that_never_ran_is_named(shell, tmp_path, monkeypatch):
    sources = [*CELLS[:LAST], "run.table('skipped')", CELLS[LAST], "run.show('below the end')"]
    ids = [*map(str, range(LAST)), "skipped", str(LAST), "below"]
    cells = [{"id": id, "cell_type": "code", "source": source} for id, source in zip(ids, sources, strict=True)]
    (tmp_path / "paper.ipynb").write_text(json.dumps({"cells": cells}))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JPY_SESSION_NAME", "papers/paper.ipynb")
    begin(shell)(*range(LAST))
    shell.run_cell(CELLS[LAST], cell_id=str(LAST))
    assert list(map(str, shell.user_ns["to_run"])) == ["[ ] run.table('skipped')"]
