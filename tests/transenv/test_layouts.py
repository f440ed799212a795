"""Items with a blank, a passage, marked options, or an answer of true or false."""

import json

import datasets
import pandas as pd
import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from replicata import InputError
from replicata.errors import ReadingWarning
from replicata.papers.transenv import evidence, migration
from replicata.papers.transenv.lm_eval_tasks import write_tasks
from replicata.papers.transenv.loop import loss
from replicata.papers.transenv.own_items import read_items
from replicata.papers.transenv.protocols import Style, chat_prompt, likelihood_requests
from replicata.papers.transenv.variants import UNEDITED, all_variants, with_items

FORMATS = ["jsonl", "csv", "parquet"]


def exported(columns, ending, folder):
    data = datasets.Dataset.from_dict(columns)
    getattr(data, "to_json" if ending == "jsonl" else f"to_{ending}")(path := folder / f"items.{ending}")
    return read_items(path)


def right_options(items):
    return [options[gold] for options, gold in zip(items["options"], items["gold"], strict=True)]


def requests(items):
    return [likelihood_requests(row) for row in with_items(items).itertuples()]


SENTENCES = ["The cup fell off the shelf as the _ was tilted.", "He took the pen and not the cup, as he needed the _."]


@pytest.mark.parametrize(("first", "second"), [("option1", "option2"), ("A", "B")])
def test_rows_that_end_in_the_blank_are_filled_in_like_the_others(first, second):
    frame = pd.DataFrame({"sentence": SENTENCES, first: ["cup", "pen"], second: "shelf", "answer": ["shelf", "pen"]})
    items = read_items(frame)
    assert list(items["form"]) == ["cloze", "cloze"]
    assert [row[0] for row in requests(items)] == [
        ("The cup fell off the shelf as the cup", " was tilted."),
        ("He took the pen and not the cup, as he needed the pen", " ."),
    ]


def test_odd_rows_of_a_cloze_set_are_asked_in_their_own_way(tmp_path):
    sentences = [SENTENCES[0], "He drank from the _", "Which holds tea?"]
    items = read_items(pd.DataFrame({"sentence": sentences, "option1": "cup", "option2": "shelf", "answer": [2, 1, 1]}))
    assert [row[0] for row in requests(items)[1:]] == [
        ("He drank from the", " cup"),
        ("Question: Which holds tea?\nAnswer:", " cup"),
    ]
    names = write_tasks(with_items(items), tmp_path, Style())
    tasks = [[json.loads(line) for line in (tmp_path / f"{name}.jsonl").read_text().splitlines()] for name in names]
    assert [["contexts" in row for row in task] for task in tasks] == [[True], [False, False]]


def test_a_quiz_whose_questions_all_end_in_a_blank_is_one_of_choices():
    frame = pd.DataFrame({"question": ["Ice is __.", "Fire is __."], "options": "hot|cold", "answer": ["B", "A"]})
    assert set(read_items(frame)["form"]) == {"choice"}


PASSAGES = ["Ann owns a red boat.", "Bo sold his boat."]
ASKED = ["is there a boat to sail"] * 2
WITH_PASSAGES = {
    "boolq": ({"question": ASKED, "answer": [True, False], "passage": PASSAGES}, ["yes", "no"]),
    "super_glue": ({"question": ASKED, "passage": PASSAGES, "idx": [0, 1], "label": [1, 0]}, ["yes", "no"]),
    "race": ({"article": PASSAGES, "answer": ["A", "B"], "question": ASKED, "options": [["p", "q"]] * 2}, ["p", "q"]),
    "social_iqa": (
        {"context": PASSAGES, "question": ASKED, **{f"answer{at}": [at * 2] * 2 for at in "ABC"}, "label": ["1", "2"]},
        ["AA", "BB"],
    ),
}


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("layout", WITH_PASSAGES)
def test_the_model_sees_the_passage_under_every_protocol(layout, ending, tmp_path):
    columns, right = WITH_PASSAGES[layout]
    items = exported(columns, ending, tmp_path)
    assert right_options(items) == right and set(items["form"]) == {"choice"}
    for passage, row in zip(PASSAGES, with_items(items).itertuples(), strict=True):
        assert likelihood_requests(row)[0][0] == f"{passage}\nQuestion: is there a boat to sail\nAnswer:"
        assert likelihood_requests(row, by_letter=True)[0][0].startswith(f"{passage}\nis there")
        assert f"{passage}\nis there" in chat_prompt(row)[1]["content"]


def test_a_passage_can_be_named_turned_off_or_be_the_question():
    frame = pd.DataFrame({"context": PASSAGES, "text": ["x", "y"], "question": ["P?", "Q?"], "answer": ["yes", "no"]})
    assert list(read_items(frame, columns=["passage=text"])["passage"]) == ["x", "y"]
    assert "passage" not in read_items(frame, columns=["passage="])
    assert "passage" not in read_items(frame, columns=["question=context"])


@pytest.mark.parametrize(
    ("columns", "right"),
    [
        ({"question": ["Ice is hot.", "Ice is cold."], "answer": [False, True]}, ["false", "true"]),
        ({"question": ["Is ice hot?", "Is 2 even?"], "answer": [0, 1]}, ["no", "yes"]),
        ({"question": ["Is ice hot?", "Is tea?"], "options": "Yes|No", "answer": [False, True]}, ["No", "Yes"]),
        ({"question": ["What is 1 - 1?", "What is 2 - 1?"], "answer": [0, 1]}, ["0", "1"]),
        ({"question": ["Is ice hot?", "Which?"], "options": ["", "tin|oil"], "answer": ["FALSE", "B"]}, ["no", "oil"]),
    ],
)
def test_answers_of_true_and_false(columns, right):
    assert right_options(read_items(pd.DataFrame(columns))) == right


def test_labels_of_0_and_1_that_could_mean_anything_are_refused():
    with pytest.raises(InputError, match="Add a column of options"):
        read_items(pd.DataFrame({"sentence": ["A dull film.", "A fine film."], "label": [0, 1]}))


@pytest.mark.parametrize("ending", FORMATS)
def test_marked_options_are_read_and_shuffled(ending, tmp_path):
    targets = [{"choices": [f"true {n}", "myth", "", "tale"], "labels": [1, 0, 0, 0]} for n in range(20)]
    others = [{"choices": ["a", "b"], "labels": [1, 1]}] * 20
    columns = {"question": [f"Why {n}?" for n in range(20)], "mc1_targets": targets, "mc2_targets": others}
    items = exported(columns, ending, tmp_path)
    assert right_options(items) == [f"true {n}" for n in range(20)] and set(items["gold"]) == {0, 1, 2}


def test_marked_options_as_a_mapping_need_one_right_one():
    targets = [{"myth": 0, "fact": 1}, {"fact": 1, "tale": 0}, {"fact": 1, "truth": 1}]
    with pytest.warns(ReadingWarning, match="row 3 does not mark exactly one"):
        items = read_items(pd.DataFrame({"question": ["P?", "Q?", "R?"], "mc1_targets": targets}))
    assert right_options(items) == ["fact", "fact"]


@seed(0)
@given(st.lists(st.integers(2, 6), min_size=1, max_size=4), st.sampled_from(["N/A", "n/a"]), st.booleans())
def test_padding_with_not_applicable_is_no_option(counts, padding, has_a_column_each):
    options = [["Na", "None", "tin", "oil", "ice", "air"][:count] for count in counts]
    padded = [row + [padding] * (6 - len(row)) for row in options]
    frame = pd.DataFrame(padded, columns=list("ABCDEF")) if has_a_column_each else pd.DataFrame({"options": padded})
    items = read_items(frame.assign(question=[f"Q{row}?" for row in frame.index], answer="B"))
    assert list(items["options"]) == options and set(items["gold"]) == {1}


def test_not_applicable_is_an_option_where_it_is_an_answer():
    items = read_items(pd.DataFrame({"question": ["P?", "Q?"], "options": "up|down|N/A", "answer": ["A", "C"]}))
    assert list(items["options"]) == [["up", "down", "N/A"]] * 2


def test_items_in_a_named_encoding(tmp_path):
    (tmp_path / "t.csv").write_bytes("question,options,answer\nWhich is a café?,thé|bar,B\n".encode("cp1252"))
    assert read_items(tmp_path / "t.csv", encoding="cp1252")["options"][0] == ["thé", "bar"]


@pytest.mark.parametrize(
    ("original", "rewritten", "lost"),
    [
        ("Which gas is light?", "What gas is light?", None),
        ("The lightest gas is", "The light gas is ____.", None),
        ("The _ is light.", "The <blank> is light.", None),
        ("The _ is light.", "The gas is light.", "a blank"),
        ("Why is gas light?", "What gas is light?", "the question"),
    ],
)
def test_what_another_rewriters_text_loses(original, rewritten, lost):
    assert loss(original, rewritten) == lost


@pytest.mark.filterwarnings("error")
def test_columns_of_text_that_a_frame_lacks_are_filled_without_a_warning():
    items = pd.DataFrame({"item": ["q"], "question": ["What?"]})
    assert all_variants(items, []).loc[0, list(UNEDITED)].to_dict() == UNEDITED
    rows = pd.DataFrame({"item": ["q"], "source": "standard", "variety": "SAE"})
    log, scores = rows.assign(benchmark="arc", rejected=0), rows.assign(answer="B", correct=True, unparsed=False)
    assert migration.migrated({"rewrite_log": log, "score_likelihoods": scores}, {})["ask_models"]["reply"].item() == ""


def test_a_row_of_the_page_lists_its_varieties_and_has_a_line_for_each_option():
    texts = {"IrE": "Whit?", "ScE": "Whit?", "WelE": "Wot?"}
    rows = pd.DataFrame({"variety": list(texts), "text": list(texts.values()), "options": [["a\nb", "c"]] * 3})
    rows = rows.assign(model="m", protocol="letter", item="q", source="ours", question="What?", steps="[]", gold=1)
    rows = rows.assign(changed=True, form="choice", reply="", drop=0, applied="", released_gold="", expected="B")
    shown = evidence._shown(rows.assign(correct=True), {})
    assert list(shown["variety"]) == [("IrE", "ScE"), ("WelE",)] and set(shown["options"]) == {"A. a b\nB. c ✓"}
