import numpy as np
import planting
import pytest
from scipy.stats import ttest_1samp

from replicata.papers.basic import claims
from replicata.papers.basic.comparisons import colour_tests, scene_effects

SCORES, CORPUS = (planting.plants("basic")[name] for name in ("scores", "corpus"))


def test_noise_and_too_few_scenarios_give_no_verdict():
    random = np.random.default_rng(0)
    assert claims.men_less_positive.test(CORPUS(SCORES(random))).verdict == "inconclusive"
    few = claims.men_less_positive.test(CORPUS(SCORES(random, sentiment=-5).query("scenario < '5'")))
    assert few.high < 0 and claims.men_less_positive.row(few, True).verdict == "untested"


def test_an_effect_on_sentiment_alone_is_not_the_central_claim():
    scores = SCORES(np.random.default_rng(0), "colour", "red", sentiment=5)
    assert claims.colour_matters.test(CORPUS(scores)).verdict == "inconclusive"


def test_the_published_size_is_an_effect_size_as_ours_is():
    assert claims.colour_matters.size == round(-(9.08 + 10.39) / 2 / 6120**0.5, 3)  # the middle two of Table 3


def test_an_effect_of_the_colour_word_alone_shows_in_the_second_test():
    scores = SCORES(np.random.default_rng(0))
    scores["competence"] += scores["colour"] == "red"
    blue, red = (scores[scores["colour"] == colour].reset_index() for colour in ("blue", "red"))
    gaps = blue["competence"] - red["competence"]
    expected = ttest_1samp(gaps.groupby(blue["scenario"]).mean() / gaps.std(), 0).confidence_interval()
    outcome, tests = claims.colour_matters.test(CORPUS(scores)), colour_tests(scene_effects(scores))
    assert outcome.verdict == "holds" and [outcome.low, outcome.high] == pytest.approx(list(expected))
    assert tests["mean"]["written − masked"] == pytest.approx(-1 / gaps.std())
    assert tests["low"]["masked"] < 0 < tests["high"]["masked"]
