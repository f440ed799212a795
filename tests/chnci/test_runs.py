"""Runs of both notebooks with tiny models. They share a kernel, since most of such a run is its imports."""

import re
from pathlib import Path

import live
import pandas as pd
import pytest
import tiny_models
from commands import succeed

import replicata
from replicata import InputError
from replicata.runs.catalogue import notebook_path
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve

QUICK = {"forecasters": ["NLinear"], "forecast_epochs": 0.1}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    tiny_models.save_bert(folder / "bert", vocabulary_of="google-bert/bert-base-chinese")
    tiny_models.save_bert(folder / "english")
    tiny_models.save_llama(folder / "tiny")
    return folder


@pytest.fixture(scope="module")
def run(folder):
    """A function that runs the notebook which takes these parameters, from an empty namespace."""
    with live.opened(notebook_path("chnci"), folder) as first:

        def run_all(**values):
            page = live.Page(first.client, notebook_path("chnci", own="comments" in values))
            page.cell("profile: Optional").source += "".join(f"\n{name} = {value!r}" for name, value in values.items())
            page.run("%reset -f", *page.cells)
            return replicata.open_run(folder / "results/chnci")

        yield run_all


def test_own_comments_get_labels_verdicts_and_forecasts(run, folder):
    rows = [(f"2024-08-07 {hour}:30", "=1+1", "风波", 1) for hour in range(10, 16)]
    table = pd.DataFrame([*rows, ("2024-08-07 10:00", "你好", "平静", None)])
    table.to_csv(folder / "c.csv", index=False, header=["time", "text", "incident", "label"], encoding="gbk")
    results = run(comments="c.csv", encoding="gbk", corpus="sample", encoder="bert", seeds=1, **QUICK)
    tables = {path.stem: pd.read_csv(path) for path in (results.folder / "tables").glob("*.csv")}
    assert set(tables["review_queue"]["text"]) == {"'=1+1", "你好"} and tables["labels"]["label"].notna().all()
    storm = tables["your_incidents"].set_index("incident").loc["风波"]
    assert storm["bullying_reconstructed"] and storm["cluster_hours_reconstructed"].count("2024-08-07") == 6
    expected = tables["next_hour"].set_index("incident").loc["风波", ["hour", "repeat last hour"]]
    assert expected.tolist() == ["2024-08-07 16:00:00", 1]


@pytest.fixture(scope="module")
def labelled(folder):
    """Bullying incidents are the small ones here, so volume points the wrong way and the share the right way."""
    rows = [
        (f"2024-08-07 {10 + number % 3}:30", "x", f"incident {incident}", int(number < 5), int(size < 15))
        for incident, size in enumerate([10, 12, 30, 40])
        for number in range(size)
    ]
    pd.DataFrame(rows).to_csv(folder / "all.csv", index=False, header=["time", "text", "incident", "label", "bullying"])
    return "all.csv"


def test_own_incidents_get_the_early_warnings_curve(run, labelled):
    results = run(comments=labelled, **QUICK)
    areas = results.tables["your_early_warning"].groupby("score")["area"].unique()
    assert (areas["offensive share"].tolist(), areas["volume alone"].tolist()) == ([1], [0])
    assert results.record["models"] == [] and "your_early_warning" in results.figures
    columns = {"time", "text", "incident", "given", "suggested", "disagreement", "label", "conflict"}
    assert columns <= set(results.tables["labels"])


def test_a_model_labels_own_comments_up_to_the_limit(run, folder):
    (folder / "few.csv").write_text("time,text,label\n2024-08-07 10:00,a,1\n2024-08-07 10:01,b,\n2024-08-07 10:02,c,")
    tables = run(comments="few.csv", models=["tiny"], protocols=["likelihood"], limit=2, parts=["labellers"]).tables
    assert tables["labels"]["suggested"].notna().tolist() == [True, True, False]
    assert tables["your_incidents"]["unlabelled"].item() == 1 and set(tables["labellers"]["comments"]) == {1}


def test_two_labellings_of_own_comments_are_paired_on_the_page(run, folder):
    (folder / "two.csv").write_text("time,text\n2024-08-07 10:00,a\n2024-08-07 10:01,b")
    options = {"protocols": ["likelihood", "generate"], "max_new_tokens": 1, "parts": ["labellers"]}
    page = (run(comments="two.csv", models=["tiny"], **options).folder / "items.html").read_text()
    rows = re.findall(r'data-model="(.*?)" data-item="(\d+)"', page)
    assert sorted(rows) == [(f"tiny, {protocol}", item) for protocol in ("generate", "likelihood") for item in "01"]


def test_the_paper_profile_runs_with_small_models_and_adds_their_rows(run):
    models = {"models": ["tiny"], "encoder": "bert", "rivals": ["english"], "corpus": "sample"}
    sizes = {"limit": 2, "max_new_tokens": 2, "seeds": 1, "shots": [2], "training_sizes": [8], "forecast_epochs": 0.02}
    tables = run(profile="paper", **models, **sizes).tables
    assert len(tables["table_7"]) == tables["table_7"]["mae"].nunique() == 9 + 3 + 3
    detectors = {"english (8)", "fine-tuning (8)", "P-tuning (4)", "KPT++ (4)", "prompt tuning, extended (4)"}
    assert detectors <= set(tables["table_6"]["detector"])
    systems = tables["beside_published"].groupby("origin")["system"].agg(set)
    assert {*detectors, "tiny, zero-shot", "DLinear"} <= systems["this run"]
    assert {"fine-tuning (3200)", "SmolLM3-3B, zero-shot", "DLinear"} <= systems["study"]


@pytest.mark.parametrize("name", ["models", "encoder"])
def test_a_row_for_the_study_needs_no_other_model(name):
    plan = make_plan(resolve("chnci", {"profile": "study", name: "org/mine"}))
    assert {model.name for model in plan.models} == {"org/mine"} and not plan.extras


@pytest.mark.parametrize(
    "typed", [{"parts": "labelers"}, {"protocols": "guess"}, {"forecasters": "ARIMA"}, {"peak_share": 5}], ids=str
)
def test_a_bad_value_is_refused_by_name(typed):
    with pytest.raises(InputError, match=f"{next(iter(typed))} cannot be"):
        resolve("chnci", typed)


def test_a_released_run_on_own_comments_replays(tmp_path):
    released = Path(__file__).with_name("released_run")
    succeed("replicata", "run", "chnci", "--replay", released, cwd=tmp_path)
    for path in (released / "tables").iterdir():
        pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "results/chnci/tables" / path.name), pd.read_csv(path))
