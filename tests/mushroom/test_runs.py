import json
import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
import tiny_models
from commands import assert_no_section_is_empty, assert_released_files, call, succeed

import replicata
from replicata.data import fetch
from replicata.papers.mushroom import steps
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    return [str(tiny_models.save_llama(tmp_path_factory.mktemp("m") / f"tiny{n}", n)) for n in range(2)]


@pytest.fixture(scope="module")
def own(tmp_path_factory, pair):
    """One run of the ensemble, the detector and the checker on awkward answers, whose file is then deleted."""
    folder = tmp_path_factory.mktemp("own")
    answers = ["<script>alert(1)</script> is 🎉 six.", "=1+1", "", "word " * 900]
    table = {
        "Question": "How many?",
        " ANSWER": answers,
        "Reference ": ["It is eight.", "It is <b>2</b>.", "None.", " "],
    }
    pd.DataFrame(table).to_csv(folder / "a.csv", sep=";", index=False)
    checker = tiny_models.save_bert(folder / "nli", labels=["contradiction", "neutral", "ENTAILMENT"])
    options = {"corpus": "sample", "encoder": tiny_models.MINILM, "models": pair, "checker": checker}
    options |= {"protocols": "likelihood,generate", "max_new_tokens": 4}
    results = replicata.run("mushroom", out=folder, answers=folder / "a.csv", **options)
    (folder / "a.csv").unlink()
    return results


def test_own_answers_come_back_highlighted_and_in_the_task_format(own):
    rows = [json.loads(line) for line in (own.folder / "predictions/detector.jsonl").read_text().splitlines()]
    assert [row["id"] for row in rows] == ["row-1", "row-2", "row-3", "row-4"]
    assert rows[2]["hard_labels"] == [] and rows[3]["soft_labels"][-1]["end"] > 4000
    page = (own.folder / "items.html").read_text()
    assert "<script>alert" not in page and "unreadable reply" in page and '<div dir="auto"' in page
    assert own.tables["replies_generate"]["unreadable reply"].tolist() == [4, 4]


def test_the_detector_and_the_checker_are_shown_with_their_records(own):
    for name in "items.html", "report.html":
        shown = (own.folder / name).read_text()
        assert re.search(r"marks \d+ of 50 right answers, and misses \d+ of 50 planted errors", shown)
        assert re.search(r"real answers from RAGTruth.*where word overlap has", shown)


def test_a_reference_column_is_checked_and_the_run_replays_without_the_file(own, tmp_path):
    assert sorted(own.tables["sentences"]["id"]) == ["row-1", "row-2"]
    assert any(limit.startswith("1 of 4 answers were not checked") for limit in own.record["limits"])
    again = replicata.run("mushroom", out=tmp_path, replay=[own.folder])
    for name in "predictions/checker.jsonl", "items.html":
        assert (again.folder / name).read_text() == (own.folder / name).read_text()


@pytest.mark.parametrize(
    ("table", "checker"),
    [
        ("question,answer\nWhere?,Rome.\n", "a/checker"),
        ("question,answer,reference\nWhere?,Rome., \n", "a/checker"),
        ("question,answer,reference\nWhere?,Rome.,Paris.\n", None),
    ],
)
def test_answers_that_nothing_would_mark_are_refused(tmp_path, table, checker):
    (path := tmp_path / "a.csv").write_text(table)
    p = resolve("mushroom", {"answers": path, "checker": checker}).parameters
    with pytest.raises(replicata.InputError, match="reference column .* -p checker .* -p models"):
        steps.checker_answers(steps.your_answers(answers=path, encoding=None), p)


@pytest.mark.parametrize(("step", "name"), [("detect_answers", "encoder"), ("check_answers", "checker")])
def test_our_tools_mark_own_answers_only_if_they_are_named(tmp_path, step, name):
    given = {"answers": tmp_path / "a.csv"}
    assert step not in make_plan(resolve("mushroom", given)).steps
    assert step in make_plan(resolve("mushroom", given | {name: "a/model"})).steps


def test_labels_survive_the_recording_of_a_users_answers(tmp_path):
    soft = [{"start": 0, "end": 2, "prob": 0.25}]
    table = pd.DataFrame([{"question": "Q?", "answer": "abcd", "soft_labels": soft, "hard_labels": [[1, 3]]}])
    table.to_csv(path := tmp_path / "a.csv")
    [gold] = steps.with_texts(steps.your_answers(answers=path, encoding=None))["gold"]
    assert gold.soft.tolist() == [0.25, 0.25, 0, 0] and gold.hard.tolist() == [False, True, True, False]


def test_the_released_tables_keep_their_names_and_columns(tmp_path, pair, root):
    results = replicata.run("mushroom", out=tmp_path, profile="sample", models=pair)
    assert_released_files(results.folder, root / "tests/reference/mushroom/released_files.json")
    assert_no_section_is_empty(results.folder)
    checks = replicata.run("mushroom", out=tmp_path / "again", replay=[results.folder], verify=2).tables["verification"]
    assert {"span_votes", "ablate_runs"} <= set(checks["stage"]) and (checks["agree"] == checks["checked"]).all()


def test_one_model_gets_its_row_under_the_studys(tmp_path, upstream, pair):
    upstream("mushroom")
    results = replicata.run("mushroom", out=tmp_path, profile="study", models=pair[0], limit=2, max_new_tokens=4)
    rows = results.tables["beside_published"].groupby("block", sort=False)["system"].agg(list)
    assert list(rows.index) == ["published", "released", "controls", "study", "this run"]
    assert rows["this run"] == ["tiny0, alone", "mark all"] and "SmolLM3-3B, alone" in rows["study"]
    assert results.tables["judges"]["judge"].tolist()[-2:] == ["SmolLM2-360M-Instruct", "tiny0"]
    assert [Path(used["model"]).name for used in results.record["usage"]] == ["tiny0"]
    assert results.claims.query("central")["verdict"].item() == "untested"
    assert results.frames["spans"]["reply"].eq("").all()


def test_own_predictions_are_scored_and_ranked(tmp_path, upstream):
    upstream("mushroom")
    path = shutil.copy(fetch("baraahekal/mu-shroom/predictions/mushroom-fa-tst-predicted.jsonl"), tmp_path / "fa.jsonl")
    row = replicata.run("mushroom", out=tmp_path, predictions=path).tables["your_predictions"].iloc[0]
    assert [row["iou"], row["cor"], row["would_rank"]] == pytest.approx([0.669311, 0.679483, 3], abs=1e-6)


def test_the_paper_profile_warns_of_withdrawn_models_and_runs_with_replacements(tmp_path, upstream, pair, monkeypatch):
    upstream("mushroom")
    monkeypatch.delenv("GEMINI_API_KEY", raising=False)
    stopped = call("replicata", "run", "mushroom", "--profile", "paper", cwd=tmp_path)
    assert "GEMINI_API_KEY" in stopped.stderr and "reported withdrawn" in stopped.stdout
    results = replicata.run("mushroom", out=tmp_path, profile="paper", models=pair, limit=2, max_new_tokens=4)
    assert results.tables["rotation_generate"]["lang"].nunique() == 11
    assert results.tables["beside_published"].query("block == 'this run'")["mean"].count() == 2 * 2 + 1


def test_an_own_run_of_7a70d95_replays_with_no_model(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("7a70d95_own"), tmp_path / "earlier")
    nothing = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "no models")}
    succeed("replicata", "run", "mushroom", "--replay", folder, cwd=tmp_path, env=os.environ | nothing)
    for path in folder.glob("predictions/*"):
        assert (tmp_path / "results/mushroom/predictions" / path.name).read_text() == path.read_text()
    assert len(list(folder.glob("predictions/*"))) == 3
