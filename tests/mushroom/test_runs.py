import json
import shutil

import pandas as pd
import pytest
import tiny_models
from commands import call, flags, succeed

from replicata.data import fetch
from replicata.papers.mushroom.released import PREDICTIONS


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


def test_own_predictions_are_scored_and_ranked(tmp_path, upstream):
    upstream("mushroom")
    path = shutil.copy(fetch(PREDICTIONS["FA", 2]), tmp_path / "fa.jsonl")
    succeed("replicata", "run", "mushroom", "-p", "predictions", path, cwd=tmp_path)
    row = pd.read_csv(tmp_path / "results/mushroom/tables/your_predictions.csv").iloc[0]
    assert [row["iou"], row["cor"], row["would_rank"]] == pytest.approx([0.669311, 0.679483, 3], abs=1e-6)


def test_the_paper_profile_names_its_keys_and_runs_with_small_models(tmp_path, upstream, pair, monkeypatch):
    upstream("mushroom")
    monkeypatch.delenv("GEMINI_API_KEY", raising=False)
    assert "GEMINI_API_KEY" in call("replicata", "run", "mushroom", "--profile", "paper", cwd=tmp_path).stderr
    options = {"models": pair, "limit": 2, "max_new_tokens": 4, "encoder": tiny_models.save_bert(tmp_path / "bert")}
    succeed("replicata", "run", "mushroom", "--profile", "paper", *flags(**options), cwd=tmp_path)
    assert pd.read_csv(tmp_path / "results/mushroom/tables/rotation_generate.csv")["lang"].nunique() == 11
