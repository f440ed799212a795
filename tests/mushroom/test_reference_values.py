"""Against the organisers' scorer, through the leaderboard and the paper's tables."""

import json

import pandas as pd
import pytest

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.papers.mushroom import score
from replicata.papers.mushroom.ensemble import marks_of
from replicata.papers.mushroom.metrics import item_scores
from replicata.papers.mushroom.released import PREDICTIONS, gold_key, task_items
from replicata.papers.mushroom.rescoring import released_spans


@pytest.fixture(autouse=True, scope="module")
def data(upstream):
    upstream("mushroom")


def test_all_28_baseline_rows_of_the_leaderboard_and_those_of_validation(root, tmp_path):
    board = pd.read_csv(paper_file("mushroom", "published/leaderboard.csv"))
    board = board.assign(split="tst", system=board["team"].str.extract(r"Baseline \((mark \w+)\)")[0]).dropna(
        subset="system"
    )
    computed = pd.read_csv(root / "tests/reference/mushroom/baselines.csv").query("split == 'val'")
    assert len(board) == 28 * 2 and len(computed) == 20 * 2
    for (split, lang, system), rows in pd.concat([board, computed]).groupby(["split", "lang", "system"]):
        gold = fetch(gold_key("test" if split == "tst" else "validation", lang))
        marks = [
            {"id": item["id"], "hard_labels": [[0, len(item["model_output_text"])]] * (system == "mark all")}
            for item in map(json.loads, gold.read_bytes().splitlines())
        ]
        (path := tmp_path / "marks.jsonl").write_text("\n".join(map(json.dumps, reversed(marks))))
        assert dict(score(gold, path)) == pytest.approx(dict(zip(rows["metric"], rows["value"], strict=True)), abs=1e-6)


def test_the_twelve_table_rows(root):
    printed = pd.read_csv(paper_file("mushroom", "published/tables1to4.csv")).set_index(["lang", "table", "metric"])
    official = pd.read_csv(root / "tests/reference/mushroom/predictions.csv").set_index(["lang", "table", "metric"])
    assert len(PREDICTIONS) == 12
    for (lang, table), key in PREDICTIONS.items():
        for metric, value in score(fetch(gold_key("test", lang)), fetch(key)).items():
            assert value == pytest.approx(printed.at[(lang, table, metric), "value"], abs=1e-3)
            assert value == pytest.approx(official.at[(lang, table, metric), "value"], abs=1e-6)


def test_the_threshold_sweep_of_the_english_file():
    items, spans = task_items("test", ["EN"]), released_spans(PREDICTIONS["EN", 3])
    scores = item_scores(items, {level: marks_of(spans, items, level) for level in (0.5, 0.7, 0.8)})
    assert scores.groupby("system")["iou"].mean().tolist() == pytest.approx([0.522365, 0.515071, 0.496962], abs=1e-6)
