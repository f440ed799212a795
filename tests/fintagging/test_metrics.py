import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import label_ranking_average_precision_score, ndcg_score, precision_recall_fscore_support

from replicata.errors import ContextError
from replicata.models.model import Reply
from replicata.papers.fintagging import metrics
from replicata.papers.fintagging.pipeline import ask, read_choice, read_choice_as_authors, read_facts_reply, with_gold

UNITS = pd.Series(list("xyz"), list("xyz"))
triplets = st.lists(st.tuples(st.sampled_from("xyz"), st.sampled_from("123"), st.just("t"), st.sampled_from("ABCD")))


def frame(rows):
    return pd.DataFrame(rows, columns=metrics.TRIPLET)


@given(triplets.filter(bool), triplets)
def test_set_scores_agree_with_scikit_learn(gold, predicted):
    found = metrics.Tally(metrics.matched(frame(gold), frame(predicted), metrics.TRIPLET), UNITS).scores()
    places = [(context, value) for context in "xyz" for value in "123"]
    truth, guess = (
        np.array([[(*place, "t", c) in rows for c in "ABCD"] for place in places]) for rows in (gold, predicted)
    )
    labels = np.flatnonzero((truth | guess).any(0))
    for average in "micro", "macro":
        expected = precision_recall_fscore_support(truth, guess, labels=labels, average=average, zero_division=0)[:3]
        assert [found[f"{average}_{name}"] for name in ("precision", "recall", "f1")] == pytest.approx(expected)


def test_nothing_right_is_not_certain_to_be_zero():
    items = metrics.matched(frame([("x", "1", "t", "A")]), frame([]), metrics.TRIPLET)
    found = metrics.set_scores(items, UNITS, 0)
    assert found["micro_f1"] == 0 and found["micro_high"] > 0.5


@given(st.lists(st.integers(0, 19), min_size=1, max_size=1))
def test_ranking_scores_agree_with_scikit_learn(positions):
    names = [str(number) for number in range(20)]
    found = metrics.ranking_scores(metrics.ranks([names[at] for at in positions], [names] * len(positions)))
    truth, scores = np.eye(20)[positions], -np.tile(np.arange(20.0), (len(positions), 1))
    assert found["ndcg@10"] == pytest.approx(ndcg_score(truth, scores, k=10))
    assert found["mrr"] == pytest.approx(label_ranking_average_precision_score(truth, scores))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            'Sure!\n```json\n{"result": [{"fact": "$1,200", "TYPE": "Monetary"}]}\n```',
            [("1200", "monetaryItemType", "")],
        ),
        (
            '[{"Fact": "two", "Type": "integerItemType", "Tag": "Stores"}]',
            [("two", "integerItemType", "us-gaap:Stores")],
        ),
        ('{"result": []}', []),
        ('{"result": [{"Fact": "1", "Type": "monetary"}, {"Fact"', None),
        ('{"result": "none"}', None),
    ],
)
def test_reading_extracted_facts(reply, expected):
    assert read_facts_reply(reply) == expected


def test_reading_a_choice():
    assert read_choice('"us-gaap:Assets"') == "us-gaap:Assets"
    assert [
        read_choice(reply) for reply in ('{"result": "None"}', "us-gaap:Assets or us-gaap:Cash", '{"result": ["a"]}')
    ] == [None] * 3


def test_the_gold_candidate_replaces_one_in_any_place():
    lists = [with_gold(list("abc"), "g", seed) for seed in range(30)]
    assert {found.index("g") for found in lists} == {0, 1, 2} and {len(found) for found in lists} == {3}


def test_a_prompt_that_is_too_long_is_counted_and_spoils_no_other():
    class Scripted:
        def generate(self, prompts, _):
            if any("LONG" in prompt for prompt in prompts):
                raise ContextError("too long")
            return [Reply(json.dumps({"result": [{"Fact": "1", "Type": "shares"}]}), False, 0, 0) for _ in prompts]

    assert [ending for _, ending in ask(Scripted(), ["x", "LONG", "y"], 8)] == ["answered", "too long", "answered"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('```json\n{\n  "result": "us-gaap:Cash"\n}\n```', "us-gaap:Cash"),
        ('I choose {"result": "not:Offered"}.', "not:Offered"),
        ('{\n  "result": "us-gaap:Cash"\n}', None),
        ('{"result": "None"}', None),
        ('{"result": us-gaap:Cash}', None),
    ],
)
def test_the_authors_parser(reply, expected):
    assert read_choice_as_authors(reply) == expected


@given(st.text(alphabet='{}[]":`json result\n,'), st.from_regex(r"us-gaap:[A-Z]\w{1,9}", fullmatch=True))
def test_the_authors_parser_never_fails_and_agrees_with_ours_on_a_clean_reply(noise, concept):
    assert isinstance(read_choice_as_authors(noise), str | None)
    clean = json.dumps({"result": concept}, ensure_ascii=False)
    assert read_choice_as_authors(clean) == read_choice(clean) == concept
