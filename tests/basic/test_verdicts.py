import numpy as np
import planting

from replicata.papers.basic import claims

BASIC = planting.plants("basic")


def test_noise_and_too_few_scenarios_give_no_verdict():
    random = np.random.default_rng(0)
    assert claims.men_less_positive.test(BASIC["scores"](random)).verdict == "inconclusive"
    few = claims.men_less_positive.test(BASIC["scores"](random, sentiment=-5).query("scenario < '5'"))
    assert few.high < 0 and few.verdict == "inconclusive"


def test_a_model_that_does_not_see_colour_cannot_refute_that_it_matters():
    scores, naming = BASIC["colour"](-1, np.random.default_rng(0))
    assert claims.colour_matters.test(scores, naming.assign(gain_low=-1)).verdict == "inconclusive"


def test_an_effect_of_the_colour_word_alone_does_not_count():
    scores, naming = BASIC["colour"](-1, np.random.default_rng(0))
    written = scores.assign(warmth=scores["warmth_masked"] + 5 * (scores["colour"] == "red"))
    assert claims.colour_matters.test(written, naming).verdict == "differs"
