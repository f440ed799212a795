import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr, ttest_1samp
from statsmodels.stats.contingency_tables import mcnemar

from replicata.papers.transenv.drops import (
    accuracy_difference,
    between_models,
    drop_table,
    items_needed,
    pair_with_standard,
    probability_difference,
    rank_correlation,
    split_by_damage,
    with_pools,
)
from replicata.papers.transenv.protocols import authors_answer


def scores(model, **correct):
    rows = [
        (model, "likelihood", item, variety, "dialects", bool(right), 0.2 + 0.5 * right)
        for variety, results in correct.items()
        for item, right in enumerate(results)
        if right is not None
    ]
    return pd.DataFrame(rows, columns=["model", "protocol", "item", "variety", "group", "correct", "gold_probability"])


def test_the_interval_of_paired_counts():
    # (64 ± 1.96 √(237 − 64² / 1602)) / 1602 = (64 ± 30.0) / 1602
    mean, low, high, _ = accuracy_difference([1] * 150 + [-1] * 86 + [0] * 1364)
    assert (mean, round(low, 3), round(high, 3)) == (0.04, 0.021, 0.059)


@given(st.integers(0, 20), st.integers(0, 20), st.integers(1, 50))
def test_the_p_value_is_mcnemars_and_the_interval_never_collapses(lost, gained, same):
    mean, low, high, p = accuracy_difference([1] * lost + [-1] * gained + [0] * same)
    assert p == pytest.approx(mcnemar([[same, lost], [gained, 0]]).pvalue) and -1 <= low < mean < high <= 1


def test_a_subset_is_compared_with_the_same_items():
    table = drop_table(pair_with_standard(scores("m", SAE=[1, 1, 0, 0], easy=[1, 0, None, None])), ["variety"])
    assert table.loc[0, ["n", "original", "accuracy", "drop", "gold_drop"]].tolist() == pytest.approx(
        [2, 100, 50, 50, 25]
    )


def test_copies_of_a_variety_add_no_evidence():
    copies = {f"v{number}": [0, 0, 1, 1, 0, 1] for number in range(10)}
    paired = pair_with_standard(scores("m", SAE=[1, 1, 1, 1, 0, 1], **copies))
    pooled = drop_table(with_pools(paired), ["variety"]).iloc[0]
    assert (pooled["n"], pooled["p"]) == (6, 2 * 0.5**2)
    assert pooled["gold_p"] == pytest.approx(ttest_1samp([0.5, 0.5, 0, 0, 0, 0], 0).pvalue)


def test_models_are_compared_on_their_drops_and_not_their_accuracy():
    both = pd.concat(
        [scores("strong", SAE=[1, 1, 1, 1], v=[0, 1, 1, 1]), scores("weak", SAE=[1, 0, 0, 0], v=[1, 0, 0, 0])]
    )
    table = between_models(pair_with_standard(both)).set_index("variety")
    assert table.loc["v", ["model", "against", "drop"]].tolist() == ["weak", "strong", -25]


def test_the_correlation_is_spearmans():
    drops = np.random.default_rng(0).normal(np.arange(6) / 10, 1, (40, 6))
    paired = pd.DataFrame(drops).rename_axis(index="item", columns="variety").stack().reset_index(name="drop")
    rho, low, high = rank_correlation(paired, "drop", pd.Series([1, 1, 2, 3, 4, 4]), 0)
    assert rho == pytest.approx(spearmanr(drops.mean(0), [1, 1, 2, 3, 4, 4]).statistic) and low < rho <= high


@pytest.mark.parametrize(
    ("reply", "benchmark", "form", "expected"),
    [
        ("The answer is A. No, the answer is C", "mmlu", "choice", "C"),
        ("The Answer Is C", "mmlu", "choice", None),
        ("The answer is E", "mmlu", "choice", None),
        ("The answer is E", "arc", "choice", "E"),
        ("I pick B", "hellaswag", "ending", "B"),
        ("It takes 4, then 9. The answer is clear.", "gsm8k", "number", 4),
        ("It takes -1,000.5", "gsm8k", "number", None),
    ],
)
def test_the_authors_extraction(reply, benchmark, form, expected):
    assert authors_answer(reply, benchmark, form) == expected


def test_an_interval_for_a_difference_of_probabilities_stays_within_one():
    # With two items the t interval is 0.17 ± 12.71 × 0.15.
    assert probability_difference([0.02, 0.32])[:3] == pytest.approx((0.17, -1, 1))


@pytest.mark.parametrize("n", [38, 100, 300])
@pytest.mark.parametrize("varieties", [1, 4, 38])
@pytest.mark.parametrize(("share_lost", "flips"), [(1, 1), (1, 0.25), (0.75, 0.5), (0.5, 0.5)])
def test_the_pooled_interval_covers_when_few_items_are_fragile(n, varieties, share_lost, flips):
    """4% of items are fragile. `share_lost` of those can be lost, the others gained, in `flips` of the varieties."""
    random = np.random.default_rng(0)
    size = (2000, n)
    directions = (random.random(size) < 0.04) * np.where(random.random(size) < share_lost, 1, -1)
    samples = directions * random.binomial(varieties, flips, size) / varieties
    truth = 0.04 * (2 * share_lost - 1) * flips
    # An interval depends only on how often each value occurs, and most samples repeat another.
    distinct, counts = np.unique(np.sort(samples), axis=0, return_counts=True)
    covers = [found.low <= truth <= found.high for found in map(accuracy_difference, distinct)]
    assert np.average(covers, weights=counts) >= 0.94


def test_one_changed_answer_does_not_narrow_the_interval():
    still, one = accuracy_difference([0] * 38), accuracy_difference([0.25] + [0] * 37)
    assert one.high - one.low >= still.high - still.low >= 2 * 0.049


@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.booleans()), min_size=1, max_size=20))
def test_damage_and_language_add_up_to_the_drop(rows):
    standard, rewritten, damaged = zip(*rows, strict=True)
    paired = pair_with_standard(scores("m", SAE=standard, v=rewritten))
    parts = split_by_damage(paired.assign(damage=np.where(damaged, "a number", "")), ["variety"]).set_index("part")
    lost = sum(before - after for before, after, is_damaged in rows if is_damaged)
    assert parts.loc["damaged items", "drop"] == pytest.approx(100 * lost / len(rows))
    assert parts["drop"].iloc[1:].sum() == pytest.approx(100 * (sum(standard) - sum(rewritten)) / len(rows))


def test_the_items_needed_find_the_gap_four_times_in_five():
    n = items_needed(pd.Series([1] * 7 + [-1] * 3 + [0] * 90))
    samples = np.random.default_rng(0).choice([1, -1, 0], (500, n), p=[0.07, 0.03, 0.9])
    assert np.mean([accuracy_difference(sample).low > 0 for sample in samples]) == pytest.approx(0.8, abs=0.06)
