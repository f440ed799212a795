"""The paper's notebook in a reader's hands: Run All and edits, with no model and no data."""

import live
import pytest
from commands import tables_of

import replicata


def study_row(folder):
    table = replicata.open_run(folder).tables["beside_published"]
    return table.query("model == 'SmolLM3-3B'").iloc[-1]


def test_run_all_gives_the_committed_tables_with_no_torch_and_no_download(reader):
    live.assert_committed_tables_with_no_torch_and_no_download(*reader)


def test_the_main_table_has_the_published_rows_and_ours(reader):
    results = replicata.open_run(reader[1])
    published = results.tables["beside_published"].query("block == 1").set_index("model")
    assert published.loc["Qwen2.5-3B-Instruct", ["vanilla", "in_topic", "combine"]].tolist() == [0.493, 0.575, 0.586]
    assert published.loc["always B", "vanilla"] == pytest.approx(2198 / 5438)
    answers = results.frames["answers"].query("protocol == 'likelihood' and config == 'in_topic'")
    right = [reply in label for reply, label in zip(answers["reply"], answers["label"], strict=True)]
    assert len(right) == 406 and study_row(reader[1])["in_topic"] == pytest.approx(sum(right) / 406)


def test_editing_accuracy_changes_the_saved_table_and_no_verdict(reader):
    page, folder, first = reader
    cell = page.cell("def accuracy")
    cell.source = cell.source.replace('rows[mark], rows["cluster"]', 'rows.groupby("domain")[mark].mean()')
    page.run(cell)
    page.run(*page.refused(), page.cells[-1])
    changed = {name for name, content in tables_of(folder).items() if content != first[name]}
    assert {"beside_published.csv", "accuracy_likelihood.csv"} <= changed and "claims.csv" not in changed
    answers = replicata.open_run(folder).frames["answers"].query("protocol == 'likelihood' and config == 'in_topic'")
    assert study_row(folder)["in_topic"] == pytest.approx(answers.groupby("domain")["correct"].mean().mean())


def test_a_verdict_or_frame_that_its_cell_no_longer_makes_is_not_published(reader):
    page, folder, _ = reader
    deciding, keeping = page.cell("run.decide(claims.demonstrations_help"), page.cell("run.keep(answers")
    deciding.source = deciding.source.replace("run.decide(claims.demonstrations_help,", "(")
    keeping.source = keeping.source.replace(", baselines=baselines", "")
    page.run(deciding, keeping, page.cells[-1])
    results = replicata.open_run(folder)
    assert set(results.frames) == {"answers"} and results.claims.query("central")["verdict"].item() == "untested"
