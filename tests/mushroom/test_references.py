"""The check against a reference, and the answers that it and the detector are tested on."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score

from replicata.papers.mushroom import false_alarms
from replicata.papers.mushroom.checker import (
    MAX_SENTENCE_CHARACTERS,
    PASSAGE_CHARACTERS,
    check_sentences,
    marks_from,
    overlap_marks,
    passages_of,
    sentences_of,
)
from replicata.papers.mushroom.false_alarms import CHECKER, OVERLAP, flagged, planted_items, ragtruth_items
from replicata.papers.mushroom.metrics import from_spans


class Literal:
    """Supports a statement if the passage has all of its words."""

    def __init__(self):
        self.asked = []

    def support(self, pairs):
        self.asked += pairs
        words = [[set(text.replace(".", "").lower().split()) for text in pair] for pair in pairs]
        return np.array([float(statement <= passage) for passage, statement in words])


def marked(answer, reference, checker=None, **settings):
    items = pd.DataFrame({"question": ["Where?"], "answer": [answer], "reference": [reference]})
    labels = marks_from(check_sentences(items, checker or Literal(), **settings), items)[0]
    return "".join(np.array(list(answer))[labels.hard])


@pytest.mark.parametrize(
    "answer, blamed",
    [
        ("The tower is in Paris.", ""),
        ("The tower is in Rome.", "Rome"),
        ("The tower is in New York.", "New York"),
        ("🎉\n\nThe tower is in Paris. The tower is in Rome.", "🎉Rome"),
        ("The red tower is in Rome.", "The red tower is in Rome."),
        ("", ""),
    ],
)
def test_the_fewest_words_that_break_the_support_are_marked(answer, blamed):
    assert marked(answer, "The tower is in Paris.") == blamed


def test_a_fact_deep_in_a_long_reference_is_found_in_three_passages():
    filler = "".join(f"Room {number} holds pottery. " for number in range(900))
    checker = Literal()
    assert marked("The tower is in Paris.", f"{filler} The tower is in Paris. {filler}", checker) == ""
    assert len(checker.asked) == 3


@pytest.mark.parametrize(
    ("new_words", "blamed"), [(1, "RomeIt has red bronze doors."), (3, "It has red bronze doors."), (4, "")]
)
def test_a_sentence_with_too_few_new_words_is_not_checked(new_words, blamed):
    answer = "The tower is in Rome. It has red bronze doors."
    assert marked(answer, "The tower is in Paris.", new_words=new_words) == blamed


def test_a_fragment_is_checked_with_its_question():
    marked("Paris.", "The tower is in Paris.", checker := Literal())
    assert checker.asked[0][1] == 'The answer to "Where?" is: Paris.'


TEXTS = st.lists(st.sampled_from(["a", "Bc", "x" * 170, " ", ". ", "\n", "。", "3.5", "Dr. "]), max_size=40).map(
    "".join
)


@given(TEXTS)
def test_sentences_hold_every_visible_character_once_and_in_order(text):
    sentences = [text[start:end] for start, end in sentences_of(text)]
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(0 < len(sentence) <= MAX_SENTENCE_CHARACTERS for sentence in sentences)


@given(TEXTS)
def test_every_sentence_is_whole_in_some_passage(text):
    passages = passages_of(text)
    assert all(len(passage) <= PASSAGE_CHARACTERS for passage in passages)
    assert all(any(text[start:end] in passage for passage in passages) for start, end in sentences_of(text))


def test_no_reference_repeats_its_answer_and_no_question_is_in_both_halves():
    items = planted_items()
    assert len(items) == 100 and items["question"].is_unique
    assert not any(item.answer in item.reference for item in items.itertuples() if " " in item.answer)
    # In other words: most right answers have a word that their reference and question lack.
    rows = flagged(items, overlap_marks(items, 0))
    assert rows.loc[~rows["has_error"], "is_flagged"].mean() > 0.5


def test_a_mark_beside_the_planted_error_is_a_miss():
    items = pd.DataFrame({"gold": [from_spans(9, None, [(0, 3)])] * 2 + [from_spans(9, None, [])]})
    marks = [from_spans(9, None, [span]) for span in [(2, 5), (3, 9), (8, 9)]]
    assert flagged(items, marks)["is_flagged"].tolist() == [True, False, True]


def test_ragtruths_test_has_300_answers_and_no_source_that_was_tuned_on(upstream):
    upstream("mushroom")
    test, tuning = ragtruth_items("test"), ragtruth_items("tuning")
    assert len(test) >= 300 and len(tuning) >= 200
    assert all(set(test[name]).isdisjoint(tuning[name]) for name in ("source", "question", "reference"))


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=20))
def test_balanced_accuracy_against_scikit_learn(answers):
    counts = pd.DataFrame([*answers, (0, 0), (1, 0)], columns=["gold", "marked"])
    expected = balanced_accuracy_score(counts["gold"] > 0, counts["marked"] > 0)
    assert false_alarms.answer_rates(counts)["balanced"] == pytest.approx(expected)


@pytest.mark.parametrize(("checker", "overlap", "passes"), [(1, 2, True), (1, 1, False), (2, 3, False)])
def test_the_bar_takes_few_false_alarms_and_a_lead(checker, overlap, passes):
    """Both find the one wrong answer, and flag this many of the four sound ones."""
    flags = {CHECKER: checker, OVERLAP: overlap}
    rows = [(name, at == 0, at <= count) for name, count in flags.items() for at in range(5)]
    assert false_alarms.passes(pd.DataFrame(rows, columns=["system", "gold", "marked"])) == passes
