"""Tables of items as people export and type them."""

import json

import datasets
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.errors import ReadingWarning
from replicata.papers.transenv.options import read_options
from replicata.papers.transenv.own_items import read_items, read_rewrites

HEADER = "question,options,answer\n"
QUESTIONS = ["Which floats?", "Which melts, in a hand?", "Which is a gas?"]
OPTIONS = [["cork", "lead", "it's tin", "gold"], ["wood", "ice", "glass", "iron"], ["salt", "oil", "sand", "air"]]
GOLDS = [0, 1, 3]
IDS = ["007", "b", "c"]
LABELS = ["ABCD", "1234", "ABCD"]
EXPORTS = {
    "mmlu": {"question": QUESTIONS, "subject": ["physics"] * 3, "choices": OPTIONS, "answer": GOLDS},
    "arc": {
        "question": QUESTIONS,
        "choices": [{"text": texts, "label": list(labels)} for texts, labels in zip(OPTIONS, LABELS, strict=True)],
        "answerKey": ["A", "2", "D"],
    },
    "hellaswag": {"activity_label": ["Lab"] * 3, "ctx": QUESTIONS, "endings": OPTIONS, "label": ["0", "1", "3"]},
    "objects": {
        "question": QUESTIONS,
        "options": [[{"label": at, "text": text} for at, text in zip("ABCD", row, strict=True)] for row in OPTIONS],
        "answer": ["A", "B", "D"],
    },
    "a column each": {"question": QUESTIONS, **dict(zip("ABCD", zip(*OPTIONS, strict=True), strict=True))}
    | {"answer": ["A", "B", "D"]},
    "padded": {"question": QUESTIONS, "options": [[*row, None] for row in OPTIONS], "answer": ["A", "B", "D"]},
}
SAVERS = {
    "items.jsonl": lambda data, path: data.to_json(path),
    "items.parquet": lambda data, path: data.to_parquet(path),
    "items.csv": lambda data, path: data.to_csv(path),
    "saved": lambda data, path: data.save_to_disk(path),
}


def contents(items):
    return [list(items[name]) for name in ("question", "options", "gold")]


@pytest.mark.parametrize("name", SAVERS)
@pytest.mark.parametrize("layout", EXPORTS)
def test_exports_by_the_datasets_library(layout, name, tmp_path):
    SAVERS[name](datasets.Dataset.from_dict({"id": IDS} | EXPORTS[layout]), tmp_path / name)
    items = read_items(tmp_path / name)
    assert contents(items) == [QUESTIONS, OPTIONS, GOLDS] and list(items["item"]) == IDS
    assert set(items["form"]) == {"ending" if layout == "hellaswag" else "choice"}


def test_mmlus_own_file_has_no_header(tmp_path):
    pd.DataFrame(EXPORTS["a column each"]).to_csv(tmp_path / "physics_test.csv", header=False, index=False)
    assert contents(read_items(tmp_path / "physics_test.csv")) == [QUESTIONS, OPTIONS, GOLDS]


def test_columns_can_be_named():
    frame = pd.DataFrame(EXPORTS["a column each"]).set_axis(["ask", "w", "x", "y", "z", "key"], axis=1)
    items = read_items(frame, columns=["question=ask", "options=w+x+y+z", "answer=KEY"])
    assert contents(items) == [QUESTIONS, OPTIONS, GOLDS]


def test_answers_that_fit_as_text_and_as_position_need_a_word_from_the_user():
    frame = pd.DataFrame({"question": QUESTIONS, "options": [[1, 2, 3, 0]] * 3, "answer": GOLDS})
    with pytest.raises(InputError, match="an option's text or a position counted from 0"):
        read_items(frame)
    assert list(read_items(frame, answers_are="text")["gold"]) == [3, 0, 2]
    assert list(read_items(frame, answers_are="from_0")["gold"]) == GOLDS


def test_an_unsound_row_is_named_and_the_others_are_kept():
    frame = pd.DataFrame(EXPORTS["mmlu"] | {"choices": [OPTIONS[0], ["ice", "ice", "tin", "oil"], OPTIONS[2]]})
    with pytest.warns(ReadingWarning, match="row 2 has two options that are the same"):
        assert list(read_items(frame)["question"]) == QUESTIONS[::2]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("z,Scots,Whit floats?", "names no item"),
        ("b,Scots,", "is empty"),
        ("b,Scots,Whit melts?\nb,scots,Whit dis melt?", "already has a text"),
        ("b,sae,What melts?", "stands for the items' own text"),
    ],
)
def test_a_faulty_table_of_rewrites_is_refused(rows, message, tmp_path):
    (tmp_path / "r.csv").write_text(f"id,variety,text\n{rows}")
    with pytest.raises(InputError, match=message):
        read_rewrites(tmp_path / "r.csv", read_items(pd.DataFrame({"id": IDS} | EXPORTS["mmlu"])))


@pytest.mark.parametrize(
    "rows",
    [
        "Q1?,red | blue | tan,B\nQ2?,up|down,a",
        'Q1?,"[""red"", ""blue"", ""tan""]",blue\nQ2?,"[\'up\', \'down\']",UP',
        'Q1?,"A) red\nB) blue\nC) tan",1\n\nQ2?,up; down,0',
    ],
)
def test_ways_to_write_options_and_answers(rows, tmp_path):
    (tmp_path / "t.csv").write_text("My quiz\n" + HEADER.upper() + rows)
    assert read_items(tmp_path / "t.csv")[["options", "gold"]].to_numpy().tolist() == [
        [["red", "blue", "tan"], 1],
        [["up", "down"], 0],
    ]


@given(st.lists(st.text("ab|;, '\"[é", min_size=1).map(str.strip).filter(bool), min_size=2, max_size=5))
def test_a_list_of_options_is_read_back(options):
    assert read_options(json.dumps(options)).texts == read_options(repr(options)).texts == options
    assert read_options(str(np.array(options, dtype=object))).texts == options
