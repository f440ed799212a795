"""The paper's notebook in a reader's hands: Run All and edits, with no model and no data."""

import live
import pandas as pd
import pytest
from commands import tables_of

import replicata


def test_run_all_gives_the_committed_tables_with_no_torch_and_no_download(reader):
    live.assert_committed_tables_with_no_torch_and_no_download(*reader)


def test_the_pages_own_pairs_are_the_librarys(reader):
    reader[0].run(
        "from replicata.papers.transenv.drops import pair_with_standard\n"
        "pd.testing.assert_frame_equal(pair_with_standard(marks), "
        "repaired.drop(columns='gold_answers').reset_index(drop=True))"
    )


def test_the_studys_replies_end_and_are_read(reader):
    scores = replicata.open_run(reader[1]).frames["scores"]
    assert scores["cut_off"].mean() < 0.05 and scores["unparsed"].mean() < 0.03
    assert set(scores.groupby("item")["variety"].nunique()) == {1 + 6 + 10 + 1}


def test_the_main_table_has_the_published_row_and_ours_under_each_gold(reader):
    results = replicata.open_run(reader[1])
    table = results.tables["esl_table"].query("benchmark == 'gsm8k'").set_index(["model", "gold_answers"])
    assert table.loc["LLaMA-3.3-70B", ["standard", "ar-A", "it-A"]].round(1).to_numpy().tolist() == [[96.1, 70.2, 87.9]]
    turkish = results.frames["scores"].query("variety == 'tr-A'")
    by_hand = [100 * (turkish["answer"] == turkish[gold]).mean() for gold in ("released_gold", "expected")]
    assert table.loc["SmolLM3-3B", "tr-A"].tolist() == pytest.approx(by_hand)

    parts = results.tables["learner_drop_parts"].set_index("part")["drop"]
    released = table.loc["SmolLM3-3B", "released"]
    assert [parts.iloc[:3].sum(), parts["whole drop"]] == pytest.approx(
        [released["standard"] - released["level A"]] * 2
    )


def test_the_opening_names_each_part_of_the_learners_drop(reader):
    results = replicata.open_run(reader[1])
    record = (reader[1] / "run.json").read_text()
    parts = results.tables["learner_drop_parts"].set_index("part")["drop"]
    assert f"SmolLM3-3B loses {parts['whole drop']:.1f} points" in record
    for part in "wrong gold answers", "damaged questions", "language":
        assert f"{part}, {parts[part]:.1f} points" in record


def test_editing_the_pivot_or_the_fit_changes_its_saved_table(reader):
    page, folder, first = reader
    pivot, fit = page.cell("def accuracy_table"), page.cell("def fit_drops")
    pivot.source = pivot.source.replace('aggfunc="mean"', 'aggfunc="median"')
    fit.source = fit.source.replace("smf.ols(", "smf.wls(").replace(
        'learners", rows)', 'learners", rows, weights=rows["changed"] + 1)'
    )
    page.run(pivot, fit, page.cells[-1])
    changed = {name for name, content in tables_of(folder).items() if content != first[name] and ".csv" in name}
    assert changed == {"esl_table.csv", "dialect_table.csv", "drops_fit.csv"}
    assert set(pd.read_csv(folder / "tables/esl_table.csv").query("origin == 'our study'")["fr-A"]) <= {0, 50, 100}
