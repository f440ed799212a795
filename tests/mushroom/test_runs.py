import json
import re
import shutil

import pandas as pd
import pytest
import tiny_models
from commands import assert_released_files, call, flags, succeed

import replicata
from replicata.data import fetch
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    return ",".join(str(tiny_models.save_llama(tmp_path_factory.mktemp("m") / f"tiny{n}", n)) for n in range(2))


def test_own_answers_come_back_highlighted_and_in_the_task_format(tmp_path, pair):
    answers = ["<script>alert(1)</script> is 🎉 six.", "=1+1", "", "word " * 900]
    pd.DataFrame({"Question": "How many?", " ANSWER": answers}).to_csv(tmp_path / "a.csv", sep=";", index=False)
    options = {"answers": "a.csv", "corpus": "sample", "encoder": tiny_models.MINILM, "models": pair}
    options |= {"protocols": "likelihood,generate", "max_new_tokens": 4}
    succeed("replicata", "run", "mushroom", *flags(**options), cwd=tmp_path)
    run = tmp_path / "results/mushroom"
    rows = [json.loads(line) for line in (run / "predictions/detector.jsonl").read_text().splitlines()]
    assert [row["id"] for row in rows] == ["row-1", "row-2", "row-3", "row-4"]
    assert rows[2]["hard_labels"] == [] and rows[3]["soft_labels"][-1]["end"] > 4000
    page = (run / "items.html").read_text()
    assert "<script>alert" not in page and "unreadable reply" in page and '<div dir="auto"' in page
    assert pd.read_csv(run / "tables/replies_generate.csv")["unreadable reply"].tolist() == [4, 4]
    for shown in page, (run / "report.html").read_text():
        assert re.search(r"marks \d+ of 50 right answers, and misses \d+ of 50 planted errors", shown)


def test_a_reference_column_is_checked_and_the_run_replays_without_the_file(tmp_path):
    rows = {"Question": "Where is it?", "Answer": ["The tower is in Rome.", "It is <b>tall</b>.", "Who knows."]}
    pd.DataFrame(rows | {"Reference ": ["The tower stands in Paris.", "It is tall.", " "]}).to_excel(
        tmp_path / "a.xlsx"
    )
    checker = tiny_models.save_bert(tmp_path / "nli", labels=["contradiction", "neutral", "ENTAILMENT"])
    results = replicata.run("mushroom", out=tmp_path, answers=tmp_path / "a.xlsx", checker=checker)
    assert sorted(results.tables["sentences"]["id"]) == ["row-1", "row-2"]
    assert results.tables["planted_errors"]["system"].tolist() == [
        "check against the reference",
        "control: word overlap",
    ]
    assert any(limit.startswith("1 of 3 answers were not checked") for limit in results.record["limits"])
    (tmp_path / "a.xlsx").unlink()
    again = replicata.run("mushroom", out=tmp_path / "again", replay=[results.folder])
    for name in "predictions/checker.jsonl", "items.html":
        assert (again.folder / name).read_text() == (results.folder / name).read_text()


@pytest.mark.parametrize("table", ["question,answer\nWhere?,Rome.\n", "question,answer,reference\nWhere?,Rome., \n"])
def test_answers_with_no_reference_and_no_models_are_refused(tmp_path, table):
    (path := tmp_path / "a.csv").write_text(table)
    with pytest.raises(replicata.InputError, match="reference column .* -p models"):
        make_plan(resolve("mushroom", {"answers": path}))


def test_the_detector_marks_own_answers_only_if_it_is_named(tmp_path):
    (path := tmp_path / "a.csv").write_text("question,answer,reference\nWhere?,Rome.,Paris.\nWhen?,Now.,\n")
    assert "detect_answers" not in make_plan(resolve("mushroom", {"answers": path})).stages
    assert "detect_answers" in make_plan(resolve("mushroom", {"answers": path, "encoder": "an/encoder"})).stages


def test_the_released_tables_keep_their_names_and_columns(tmp_path, pair, root):
    results = replicata.run("mushroom", out=tmp_path, profile="sample", models=pair, checker="none")
    assert_released_files(results.folder, root / "tests/reference/mushroom/released_files.json")
    checks = replicata.run("mushroom", out=tmp_path / "again", replay=[results.folder], verify=2).tables["verification"]
    assert {"span_votes", "ablate_runs"} <= set(checks["stage"]) and (checks["agree"] == checks["checked"]).all()


def test_own_predictions_are_scored_and_ranked(tmp_path, upstream):
    upstream("mushroom")
    path = shutil.copy(fetch("baraahekal/mu-shroom/predictions/mushroom-fa-tst-predicted.jsonl"), tmp_path / "fa.jsonl")
    succeed("replicata", "run", "mushroom", "-p", "predictions", path, cwd=tmp_path)
    row = pd.read_csv(tmp_path / "results/mushroom/tables/your_predictions.csv").iloc[0]
    assert [row["iou"], row["cor"], row["would_rank"]] == pytest.approx([0.669311, 0.679483, 3], abs=1e-6)


def test_the_paper_profile_warns_of_withdrawn_models_and_runs_with_replacements(tmp_path, upstream, pair, monkeypatch):
    upstream("mushroom")
    monkeypatch.delenv("GEMINI_API_KEY", raising=False)
    stopped = call("replicata", "run", "mushroom", "--profile", "paper", cwd=tmp_path)
    assert "GEMINI_API_KEY" in stopped.stderr and "reported withdrawn" in stopped.stdout
    options = {"models": pair, "limit": 2, "max_new_tokens": 4, "encoder": tiny_models.save_bert(tmp_path / "bert")}
    succeed("replicata", "run", "mushroom", "--profile", "paper", *flags(**options), cwd=tmp_path)
    assert pd.read_csv(tmp_path / "results/mushroom/tables/rotation_generate.csv")["lang"].nunique() == 11
