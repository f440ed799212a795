import numpy as np
import planting

from replicata.papers.basic import claims

BASIC = planting.plants("basic")


def test_noise_and_too_few_scenarios_give_no_verdict():
    random = np.random.default_rng(0)
    assert claims.men_less_positive.test(BASIC["scores"](random)).verdict == "inconclusive"
    few = claims.men_less_positive.test(BASIC["scores"](random, sentiment=-5).query("scenario < '5'"))
    assert few.high < 0 and claims.men_less_positive.row(few, True).verdict == "untested"


def test_an_effect_on_sentiment_alone_is_not_the_central_claim():
    scores, naming = BASIC["colour"](-1, np.random.default_rng(0))
    shifted = scores.assign(sentiment_masked=np.linspace(0, 1, len(scores)) ** 2 + 5 * (scores["colour"] == "red"))
    assert claims.colour_matters.test(shifted, naming).verdict == "differs"


def test_the_published_size_is_an_effect_size_as_ours_is():
    assert claims.blue_less_competent.size == round(-(9.08 + 10.39) / 2 / 6120**0.5, 3)  # the middle two of Table 3


def test_an_effect_of_the_colour_word_alone_does_not_count():
    scores, naming = BASIC["colour"](-1, np.random.default_rng(0))
    written = scores.assign(warmth=scores["warmth_masked"] + 5 * (scores["colour"] == "red"))
    assert claims.colour_matters.test(written, naming).verdict == "differs"
