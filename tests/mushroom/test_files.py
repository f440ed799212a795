"""Tables of answers as RAGTruth lays them out, and as pandas saves them."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.papers.mushroom import score
from replicata.papers.mushroom.files import parse_cell, read_answers

SOURCE = {"question": "How many legs?", "passages": "passage 1: Spiders have eight."}
WRONG = {"response": "It has six.", "model": "m1", "labels": [{"start": 7, "end": 10, "text": "six", "meta": None}]}
RIGHT = {"response": "It has eight.", "model": "m2", "labels": []}
LAYOUTS = {
    "nested": [{"source_id": 7, "source": SOURCE, "responses": [WRONG, RIGHT]}],
    "merged": [each | {"source_id": 7, "source": "MARCO", "source_info": SOURCE} for each in (WRONG, RIGHT)],
    "flat": [each | SOURCE for each in (WRONG, RIGHT)],
}


def saved(rows, path):
    if path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, rows)))
    elif path.suffix == ".parquet":
        pd.DataFrame(rows).to_parquet(path)
    else:
        pd.DataFrame(rows).to_csv(path)
    return path


@pytest.mark.parametrize("ending", ["jsonl", "csv", "parquet"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_ragtruths_layouts(layout, ending, tmp_path):
    items = read_answers(saved(LAYOUTS[layout], tmp_path / f"a.{ending}"))
    assert items["answer"].tolist() == ["It has six.", "It has eight."]
    assert set(items["question"]) == {"How many legs?"} and set(items["reference"]) == {SOURCE["passages"]}
    assert [np.flatnonzero(gold.hard).tolist() for gold in items["gold"]] == [[7, 8, 9], []]


def test_nested_responses_are_scored_by_their_source_and_model(tmp_path):
    marks = [{"id": "7-m1", "hard_labels": [[4, 10]]}, {"id": "7-m2", "hard_labels": []}]
    found = score(saved(LAYOUTS["nested"], tmp_path / "gold.jsonl"), saved(marks, tmp_path / "marks.csv"))
    assert found["iou"] == (3 / 6 + 1) / 2


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"source": SOURCE, "responses": []}, "row 1 .* responses must look like"),
        ({"source": SOURCE, "responses": [WRONG, {"response": "Unlabelled."}]}, "neither"),
        (SOURCE | WRONG | {"response": "So it has six."}, "from 7 to 10 is not 'six'"),
        (WRONG, "no column named 'question'"),
        ({"question": "Q?", "answer": "A.", "soft_labels": "[print(1)]"}, "must look like"),
    ],
)
def test_what_cannot_be_read_is_refused(row, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read_answers(saved([row], tmp_path / "a.jsonl"))


def test_a_class_for_the_whole_answer_is_no_span(tmp_path):
    assert "gold" not in read_answers(saved([{"question": "Q?", "answer": "A.", "labels": 1}], tmp_path / "a.csv"))


@pytest.mark.parametrize("through_parquet", [False, True])
def test_the_tasks_labels_after_to_csv(through_parquet, tmp_path):
    soft = [{"start": 0, "end": 2, "prob": np.float64(0.25)}, {"start": 3, "end": 4, "prob": 1.0}]
    table = pd.DataFrame([{"question": "Q?", "answer": "abcde", "soft_labels": soft, "hard_labels": [(0, 1), (3, 4)]}])
    if through_parquet:
        table = pd.read_parquet(saved(table, tmp_path / "a.parquet"))
    [gold] = read_answers(saved(table, tmp_path / "a.csv"))["gold"]
    assert gold.soft.tolist() == [0.25, 0.25, 0, 1, 0] and gold.hard.tolist() == [True, False, False, True, False]


@given(st.lists(st.fixed_dictionaries({"start": st.integers(0, 999), "prob": st.floats(0, 1), "text": st.text()})))
def test_a_printed_list_is_read_back(spans):
    assert parse_cell(repr(spans)) == parse_cell(str(np.array(spans, object))) == parse_cell(json.dumps(spans)) == spans


def test_a_named_encoding(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("question,answer\nГде?,В Риме.\n".encode("cp1251"))
    assert read_answers(path, encoding="cp1251")["answer"].tolist() == ["В Риме."]
