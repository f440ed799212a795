"""The paper's notebook in a reader's hands: Run All and edits, with no model and no data."""

import live
import lxml.html
import pandas as pd
import pytest
from commands import tables_of

import replicata
from replicata.papers.atd.source import Source, data_name
from replicata.papers.atd.views import main_table
from replicata.runs.settings import resolve


def atd_rows(folder):
    """ATD's rows of the main table, and its success in each episode behind ours."""
    results = replicata.open_run(folder)
    rows = results.tables["beside_published"].query("agent == 'ATD'").set_index("origin")
    return rows, results.frames["scores"].query("agent == 'ATD' and split == 'val_unseen'")


def test_run_all_gives_the_committed_tables_with_no_torch_and_no_download(reader):
    live.assert_committed_tables_with_no_torch_and_no_download(*reader)


def test_the_main_table_has_the_published_rows_and_ours_in_another_block(reader):
    rows, episodes = atd_rows(reader[1])
    assert rows.loc["paper", ["block", "tl", "ne", "osr", "sr", "spl"]].tolist() == [1, 13.33, 2.81, 0.83, 0.75, 0.63]
    assert len(episodes) == 3 * 2349
    assert rows.loc["study", ["block", "sr"]].tolist() == pytest.approx([2, (episodes["ne"] < 3).mean()], abs=1e-3)


def test_the_items_page_pairs_two_agents_in_every_episode(reader):
    page = lxml.html.parse(reader[1] / "items.html")

    def episodes(agent):
        return {row.get("data-item"): row[2].text for row in page.iterfind(f".//tr[@data-model='{agent}']")}

    assert episodes("ATD") == episodes("neither branch") and len(set(episodes("ATD").values())) == 2349
    assert episodes("MLP") and episodes("MLP").items() <= episodes("ATD").items()


def test_a_readers_variable_may_have_the_name_of_a_parameter(reader):
    page, *_ = reader
    page.run("columns = ['sr', 'spl']; run.show(scores[columns].head())", page.cells[-1])


def test_editing_the_level_changes_the_saved_table_and_no_verdict(reader):
    page, folder, first = reader
    assert "were edited" not in (folder / "methods.md").read_text() + (folder / "run.json").read_text()
    cell = page.cell("def level")
    cell.source = cell.source.replace("(rows[metric],", '(rows.groupby("path")[metric].transform("max"),')
    page.run(cell)
    page.run(*page.refused(), page.cells[-1])
    changed = {name for name, content in tables_of(folder).items() if content != first[name]}
    assert changed == {"beside_published.csv", "beside_published.tex", "main.csv", "main.tex"}
    assert all("were edited" in (folder / name).read_text() for name in ("methods.md", "run.json"))
    rows, episodes = atd_rows(folder)
    assert rows.at["study", "sr"] == pytest.approx(episodes.groupby("path")["sr"].any().mean())


@pytest.mark.parametrize(
    ("views", "limit", "block"), [("v.hdf5", None, 1), ("v.hdf5", 100, 2), ("v.csv", None, 2), (None, None, 2)]
)
def test_only_all_of_r2r_with_features_joins_the_published_block(views, limit, block):
    row = dict.fromkeys(["tl", "ne", "osr", "sr", "sr_low", "sr_high", "spl"], 0.5) | {"origin": "T5", "agent": "ATD"}
    table = main_table(pd.DataFrame([row | {"data": data_name("r2r", None, views, limit)}])).frame
    assert table.query("origin == 'T5'")["block"].tolist() == [block]


@pytest.mark.parametrize("given", [{"models": "org/my-t5"}, {"views": "v.hdf5"}, {"depth": 2}, {"seeds": 1}], ids=str)
def test_another_run_is_not_taken_for_the_study(given):
    study, other = (Source(resolve("atd", {"profile": "study"} | typed).parameters) for typed in ({}, given))
    assert repr(study) != repr(other)
