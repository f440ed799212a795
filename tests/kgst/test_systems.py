"""What each prompted system is shown, and how its reply is repaired."""

import random

import lxml.html
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kgst.random_formulas import formula
from tiny_models import MINILM

from replicata.models import load_model
from replicata.models.asking import Asker
from replicata.papers.kgst import views
from replicata.papers.kgst.comparing import compare_systems
from replicata.papers.kgst.pairs import Source
from replicata.papers.kgst.printing import written
from replicata.papers.kgst.refining import Translator, balanced
from replicata.reporting.evidence import evidence_page

PROMPTED = ["direct", "Self-Refine", "retrieval alone", "KGST"]
SIGNS = ["<", "<=", ">", ">="]


@pytest.fixture(scope="module")
def compare_with(tmp_path_factory):
    """Runs every system on a held-out pair whose formula is always (V_in < 4.75), and whose draft has > instead."""
    known = [
        (f"The gap_m is {n} {sign}.", "F " * (n % 5 + 1) + f"(gap_m {sign} {n})")
        for n in range(20, 30)
        for sign in SIGNS
    ]
    rows = [*known, ("V_in is below 4.75.", "G (V_in < 4.75)")]
    pd.DataFrame(rows, columns=["sentence", "formula"]).to_csv(path := tmp_path_factory.mktemp("pairs") / "p.csv")
    source, encoder = Source("own", file=path), load_model(MINILM)
    asked = pd.DataFrame({"item": [str(len(rows) + 1)], "draft": "always above A 11"})

    def run(reply, same_examples=True, repair=True):
        chats = []

        def model(prompts):
            chats.extend(map(str, prompts))
            return [reply(str(prompt)) for prompt in prompts]

        rows = compare_systems(
            Translator(Asker(load_model(model)), 40), encoder, source, asked, 5, same_examples, repair
        )
        return rows.set_index("system"), chats

    return run


def test_every_system_reads_placeholders_and_is_scored_on_the_real_names(compare_with):
    rows, chats = compare_with(lambda chat: "Formula: always (A < 11)", same_examples=False)
    assert rows.loc[PROMPTED, "prediction"].eq("always (V_in < 4.75)").all() and rows.loc[PROMPTED, "same_tree"].all()
    assert rows.loc["draft alone", ["prediction", "agrees_on_traces"]].tolist() == ["always (V_in > 4.75)", False]
    assert len(chats) == 4 and not [chat for chat in chats if "V_in" in chat or "4.75" in chat]
    assert ["mistake: always (A > 11)" in chat for chat in chats] == [False, True, False, False]
    assert [chat.count("Requirement: ") for chat in chats] == [6, 6, 1, 1]


def test_the_baselines_see_the_refiners_five_examples(compare_with):
    _, chats = compare_with(lambda chat: "Formula: always (A < 11)")
    [examples] = {chat.partition("Requirement: A is below")[0] for chat in chats}
    assert len(chats) == 3 and examples.count("Requirement: ") == 5


@pytest.mark.parametrize(
    ("first", "second", "repair", "reading"),
    [
        ("Formula: always (A < 11) is correct.", "", True, "mended by rule"),
        ("Formula: always (A < 11) is correct.", "", False, "no formula"),
        ("That looks fine to me!", "Formula: always (A < 11", True, "asked again"),
        ("That looks fine to me!", "Formula: always (A < 11)", False, "no formula"),
        ("That looks fine to me!", "It does!", True, "no formula"),
    ],
)
def test_every_system_gets_the_same_repairs_and_none_falls_back_on_the_draft(
    compare_with, first, second, repair, reading
):
    rows, _ = compare_with(lambda chat: second if "does not parse" in chat else first, repair=repair)
    expected = [reading, reading != "no formula", first, second * repair]
    assert rows.loc[PROMPTED, ["reading", "same_tree", "reply", "second_reply"]].to_numpy().tolist() == [expected] * 4
    assert rows.loc[PROMPTED, "parses"].eq(reading != "no formula").all()


@pytest.mark.parametrize(
    ("models", "sides", "items"), [(["a"], {*PROMPTED, "draft alone"}, 1), (["a", "b"], {"a", "b"}, 5)]
)
def test_the_items_page_pairs_two_refiners_or_else_two_systems(compare_with, models, sides, items):
    rows = compare_with(lambda chat: "Formula: always (A < 11)")[0].reset_index()
    evidence = views.items(pd.concat(rows.assign(model=model) for model in models), rows.head(0), None)
    page = lxml.html.fromstring(evidence_page(evidence.shown, "", "", same_item=evidence.same_item))
    cells = [(row.get("data-model"), row.get("data-item")) for row in page.iterfind(".//tbody/tr")]
    assert sorted(cells) == [(side, str(item)) for side in sorted(sides) for item in range(items)]


@given(st.integers(0, 10**6), st.sampled_from(["", ")", " ) )", " is correct", ", as it stands."]))
def test_mending_by_rule_gives_the_formula_back(seed, stray):
    text = f"always ({written(formula(random.Random(seed), 3))})"
    assert balanced(text + stray) == balanced(text.rstrip(")")) == text


def test_mending_drops_no_operand():
    assert balanced("always ((x > 1) and ready") == "always ((x > 1) and ready)"
