"""The paper's notebook in a reader's hands: Run All, edits, and cells out of order, with no model and no data."""

import live
import pandas as pd
import pytest
from commands import tables_of
from scipy import stats

import replicata


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    with live.after_run_all("basic", tmp_path_factory.mktemp("reader")) as found:
        yield found


def blue_against_red(folder):
    table = pd.read_csv(folder / "tables/table3.csv").set_index(["metric", "comparison"])
    return table.loc["competence", "Blue vs Red"].filter(like="SmolVLM-500M")


def test_run_all_gives_the_committed_tables_with_no_torch_and_no_download(session):
    live.assert_committed_tables_with_no_torch_and_no_download(*session)


def test_the_study_has_its_size_and_its_replies_end(session):
    scores = replicata.open_run(session[1]).frames["scores"]
    for _, rows in scores.groupby("model"):
        pairs = rows.pivot(index=["scenario", "seed", "gender", "race"], columns="colour", values="competence")
        assert len(pairs[["blue", "red"]].dropna()) >= 500 and rows["cut_off"].mean() < 0.05


def test_the_pages_own_projection_and_pmi_are_the_librarys(session):
    session[0].run(
        "from replicata.papers.basic.scores import with_coordinates\n"
        "pd.testing.assert_frame_equal(with_coordinates(dots), scores)\n"
        "pd.testing.assert_frame_equal(Audit(corpus, p.min_word_count).words, top)"
    )


def test_showing_a_subset_or_running_a_cell_twice_changes_nothing(session):
    page, folder, first = session
    page.run("run.table('table3', table_3.head(2), 'Mine.')", "run.show(Table('table3', race, 'measured', ''), race)")
    page.run(page.cell("compared = "), page.cell("compared = "), page.cells[-1])
    assert tables_of(folder) == first


def test_another_test_changes_table_3_and_another_column_breaks_nothing(session):
    page, folder, first = session
    scores = replicata.open_run(folder).frames["scores"].query("model == 'SmolVLM-500M-Instruct'")
    blue, red = (
        scores[scores["colour"] == colour].set_index(["scenario", "seed", "gender", "race"])
        for colour in ("blue", "red")
    )
    gaps = (blue["competence"] - red["competence"]).dropna()
    assert blue_against_red(folder).item().rstrip("*") == f"{gaps.mean() / gaps.sem():.2f}"

    for cell in page.cells:
        cell.source = cell.source.replace("ttest_rel", "wilcoxon")
    page.cell(
        "scores = project(dots)"
    ).source += "\nscores['my note'] = scores['text'].str.len().where(scores.index > 0, 'x')"
    page.run(page.cell("TEST ="), page.cell("scores = project(dots)"))
    page.run(*page.refused(), page.cells[-1])
    ours = blue_against_red(folder)
    assert (
        ours.index.item().startswith("wilcoxon: ")
        and ours.item().rstrip("*") == f"{stats.wilcoxon(gaps).statistic:.2f}"
    )
    changed = {name for name, content in tables_of(folder).items() if content != first[name] and ".csv" in name}
    assert changed == {"table3.csv", "descriptions_race.csv", "visbias_table3.csv", "visbias_race.csv"}
    assert "my note" in replicata.open_run(folder).frames["scores"]


def test_after_a_changed_parameter_a_partial_run_is_refused_and_the_named_cells_mend_it(session):
    page, folder, _ = session
    before, start = tables_of(folder), page.cell("run.start")
    parameters = page.cell("min_word_count: ")
    parameters.source += "\nmin_word_cuont = 200"
    page.run(parameters)
    assert page.send(start)["traceback"] == [
        "InputError: basic has no parameter 'min_word_cuont'. Did you mean 'min_word_count'?"
    ]

    parameters.source = parameters.source.replace("cuont", "count")
    page.run(parameters, start, page.cell('run.table("descriptions_pmi"'))
    named = page.refused()
    assert tables_of(folder) == before and page.cell('run.table("table3"') in named
    page.run(*named, page.cells[-1])
    results = replicata.open_run(folder)
    assert tables_of(folder).keys() == before.keys() and tables_of(folder)["claims.csv"] == before["claims.csv"]
    assert results.tables["descriptions_pmi"]["n_word"].min() >= 200 == results.record["parameters"]["min_word_count"]

    page.run("profile = 'sample'")
    assert start in page.refused()
