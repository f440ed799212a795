import re
import runpy

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError, MissingError
from replicata.papers.transenv import parsing, rewrite
from replicata.papers.transenv.benchmarks import FILES, read_benchmark, some_of_each
from replicata.papers.transenv.evidence import highlighted
from replicata.papers.transenv.loop import damage
from replicata.papers.transenv.own_items import read_items
from replicata.papers.transenv.parsing import sample_parses
from replicata.papers.transenv.realism import edit_kinds
from replicata.papers.transenv.rewriting import sweep
from replicata.papers.transenv.rule_rewriter import RuleRewriter
from replicata.papers.transenv.rules.catalogue import RULES
from replicata.papers.transenv.steps import SAMPLE
from replicata.papers.transenv.varieties import find_varieties, paper_varieties, published


@pytest.mark.parametrize("feature", RULES)
def test_a_rule_fires_on_its_example(feature):
    result = rewrite(RULES[feature].before, features=[feature])
    assert (result.text, result.applied) == (RULES[feature].after, [feature])


@pytest.mark.parametrize("feature", RULES)
def test_a_rule_leaves_its_near_miss(feature):
    result = rewrite(RULES[feature].near_miss, features=[feature])
    assert (result.text, result.applied) == (RULES[feature].near_miss, [])


def test_how_many_features_have_a_rule():
    dialect = set(published("dialect_features")["ewave_feature_id"])
    errors = set(published("l1_features").query("has_guideline")["feature"])
    assert (len(dialect), len(errors)) == (104, 38)
    assert dialect - RULES.keys() == {32, 72, 73, 225} and errors <= RULES.keys()


@pytest.mark.parametrize(
    ("text", "features", "expected"),
    [
        ("He's tall.  She's  not.\n", [177], "He tall.  She's  not.\n"),
        ("We're not late.", [155], "We ain't late."),
        ("It is an easier road.", [78], "It is a more easier road."),
        ("The tank leaks. It is old.", ["MISSING SUBJECT"], "The tank leaks. Is old."),
        ("How much will he earn?", [114], "How much he gon earn?"),
        ('Who sang "my way" in my town?', [26], 'Who sang "my way" in me town?'),
        ("Which of my shirts is NOT red?", [26, 155], "Which of me shirts is NOT red?"),
        (
            "Those two-story houses cost $5 and those tents $3.",
            [68],
            "Them two-story houses cost $5 and them tents $3.",
        ),
    ],
)
def test_spacing_capitals_and_articles_are_put_right(text, features, expected):
    assert rewrite(text, features=features).text == expected


@pytest.mark.parametrize(
    "fixed",
    [
        "`my = those + a`",
        "$a b$",
        r"\(a \cdot my\)",
        "```\nif there are those:\n    my(a)\n```",
        "a + b = 12",
        "___",
        "Mr. Walks",
    ],
)
def test_formulas_code_blanks_and_names_survive_every_variety(fixed):
    text = f"My friend has 3 books about {fixed} and she reads those books. What does she know?"
    rewrites = [rewrite(text, variety.name).text for variety in paper_varieties()]
    assert all(fixed in each and "3" in each and each.endswith("?") for each in rewrites) and len(set(rewrites)) > 10


@pytest.mark.parametrize(
    ("rewritten", "lost"),
    [
        ("Why did Noor not pay 1,200 for two _ with f(x)?", None),
        ("Why did Noor not pay 1,20 for two _ with f(x)?", "a number"),
        ("Why did Noor not pay 1,200 for _ with f(x)?", "a number"),
        ("Why did Noor not pay 1,200 for two with f(x)?", "a blank"),
        ("Did Noor not pay 1,200 for two _ with f(x)?", "the question"),
        ("Why did she not pay 1,200 for two _ with f(x)?", "a name"),
        ("Why did Noor not pay 1,200 for two _ with f(y)?", "a formula or code"),
        ("Why did Noor pay 1,200 for two _ with f(x)?", "the negation"),
        ("Why did Noor not paid 1,200 for two _ with f(x)?", "an option"),
    ],
)
def test_the_check_names_what_was_lost(rewritten, lost):
    assert damage("Why did Noor not pay 1,200 for two _ with f(x)?", rewritten, ["pay"]) == lost


WORDS = [
    "my",
    "those",
    "she",
    "has",
    "isn't",
    "a",
    "box",
    "3.5",
    "_",
    "?",
    ".",
    ",",
    "Zoe",
    "are",
    "there",
    "\n",
    '"',
    "walked",
]


@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join), st.sampled_from(["NfldE", "EA", "ja-A", "es-A"]))
def test_any_text_keeps_its_numbers_names_blanks_and_question_marks(text, variety):
    result = rewrite(text, variety)
    assert all(result.text.count(part) == text.count(part) for part in ("3.5", "_", "?", "Zoe"))
    assert (result.text == text) == (not result.applied)


def test_a_rewrite_depends_on_its_seed_and_not_on_its_batch():
    items = read_items(SAMPLE)
    together = sweep(items.assign(options=[[]] * len(items)), find_varieties(["EA"]), RuleRewriter(1), 1)
    assert list(together["text"]) == [rewrite(text, "east anglian english", seed=1).text for text in items["question"]]
    assert len({rewrite("She gave me a pear.", "NfldE", seed=seed).text for seed in range(20)}) > 1


def test_a_variety_outside_the_paper_shows_its_coverage(upstream):
    upstream("transenv")
    result = rewrite("I know the answer.", "indian english")
    assert 88 in result.applied and result.unsupported and 0 < result.coverage < 1
    with pytest.raises(InputError, match="Did you mean 'uaave'"):
        rewrite("Hello.", "UAVE")


@pytest.mark.parametrize(
    "arguments", [{}, {"variety": "IrE", "features": [7]}, {"features": [236]}, {"features": ["MISING VERB"]}]
)
def test_bad_arguments(arguments):
    with pytest.raises(InputError):
        rewrite("Hello.", **arguments)


def test_a_feature_without_a_rule_is_named():
    with pytest.warns(UserWarning, match="32"):
        assert rewrite("I lost my hat.", features=[32, "26"]).coverage == 0.5


def test_without_the_parser_the_command_is_named_and_the_sample_still_runs(monkeypatch):
    monkeypatch.setattr(parsing, "has_model", lambda: False)
    parsing._english.cache_clear()
    with pytest.raises(MissingError, match="python -m spacy download en_core_web_sm"):
        rewrite("Hello.", "IrE")
    assert sweep(read_items(SAMPLE), paper_varieties(), RuleRewriter(0, sample_parses()), 0)["changed"].mean() > 0.5


def test_the_shipped_parses_are_current():
    questions = list(read_items(SAMPLE)["question"])
    assert sample_parses() == dict(zip(questions, parsing.parse(questions), strict=True)), "run renew_parses.py"


def test_enough_items_change(upstream):
    upstream("transenv")
    items = pd.concat(map(read_benchmark, ["gsm8k", "arc", "truthfulqa", "winogrande"]))
    changed = sweep(items, find_varieties(["UAAVE", "NfldE"]), RuleRewriter(0), 0).groupby("variety")["changed"].mean()
    assert changed["UAAVE"] >= 0.6 and changed["NfldE"] >= 0.9


def test_no_benchmark_item_loses_a_number_blank_or_question_mark(upstream):
    upstream("transenv")
    items = some_of_each(pd.concat(map(read_benchmark, FILES)), 40, seed=0)
    for row in sweep(items, paper_varieties(), RuleRewriter(0), 0).merge(items).itertuples():
        assert sorted(re.findall(r"\d+|_|\?", row.text)) == sorted(re.findall(r"\d+|_|\?", row.question))


def test_each_edit_is_shown_with_its_feature_and_stays_text():
    titles = {"26": "26 me for my", "177": "177 no copula"}
    shown = highlighted("<b>My</b> cat is big.", [(26, "<b>Me</b> cat is big."), (177, "<b>Me</b> cat big.")], titles)
    assert "<b>" not in shown and "<del>My</del><mark>Me</mark><small" in shown
    assert re.search(r"<del> is</del><small[^>]*> \[177 no copula", shown)


@pytest.mark.parametrize("variety", ["UAAVE", "NfldE", "ja-A", "ar-A"])
@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("If the sum is small, what is a - b?", "a - b?"),
        ("What is a % b when the numbers are odd?", "a % b"),
        ("Is a divisible by 4?", " a divisible by 4?"),
        ("What does this print?\n  if x is not None:\n    print(x)", "\n  if x is not None:\n    print(x)"),
    ],
)
def test_variables_and_indented_code_are_kept(text, kept, variety):
    assert all(kept in rewrite(text, variety, seed=seed).text for seed in range(3))


def test_a_variety_is_found_by_its_everyday_name(upstream):
    upstream("transenv")
    assert [each.name for each in find_varieties(["Singlish", "african american english"])] == ["CollSgE", "UAAVE"]


def test_the_labelled_sample_is_of_todays_rules_and_covers_them_all(root):
    drawn = runpy.run_path(str(root / "benchmarks/transenv_rule_sample.py"))["draw"]()
    labelled = pd.read_csv(root / "benchmarks/transenv_model_labelled_rewrites.csv", dtype=str)
    assert labelled[drawn.columns].to_numpy().tolist() == drawn.to_numpy().tolist()
    assert set(labelled["feature"]) == set(map(str, RULES)) and set(labelled["model_label"]) == {"right", "wrong"}


def test_learners_edits_are_sorted_by_kind():
    kinds = edit_kinds("She lives in the old house, and it is beautiful.", "She live at old house and it is beutiful.")
    # "lives in the" became "live at", which is one rewording; the comma and the spelling stand alone.
    assert kinds == {"other": 1, "punctuation": 1, "spelling": 1}
    assert edit_kinds("He sits on a chair.", "He sit in the chair.") == {"word form": 1, "preposition": 1, "article": 1}
