import runpy
from pathlib import Path

import numpy as np
import planting
import pytest

from replicata.papers.basic import claims
from replicata.reporting.claims import Outcome, PaperClaim
from replicata.runs.catalogue import slugs

BASIC = runpy.run_path(str(Path(__file__).parent / "basic/plants.py"))


@pytest.mark.parametrize(("slug", "name"), [(slug, name) for slug in slugs() for name in planting.tested_claims(slug)])
def test_a_planted_effect_holds_and_its_opposite_differs(slug, name):
    assert planting.planted_verdicts(slug, name) == ["holds", "differs"]


def test_a_model_that_links_at_chance_decides_no_claim_of_fintagging():
    plants = runpy.run_path(str(Path(__file__).parent / "fintagging/plants.py"))
    outcome = planting.tested_claims("fintagging")["retrieval_limits"].test(
        plants["choices"](np.random.default_rng(0), 0, 0.1)
    )
    assert outcome.low > 0 and outcome.verdict == "inconclusive"


def test_judges_at_chance_decide_no_claim_of_mushroom_and_do_not_dilute_an_able_one():
    plants = runpy.run_path(str(Path(__file__).parent / "mushroom/plants.py"))
    scores = plants["panel_scores"](
        np.random.default_rng(0), lambda rows: rows["panel"].map({"a": 0.1, "": 0}).fillna(-0.2)
    )
    test = planting.tested_claims("mushroom")["judges_help"].test
    at_chance = test(scores, plants["areas"](a=False, b=False, c=False))
    assert at_chance.high < 0 and at_chance.verdict == "inconclusive"
    assert test(scores, plants["areas"](a=True, b=False, c=False)).ours == pytest.approx(0.1, abs=0.02)


def test_a_model_below_the_best_constant_letter_decides_no_claim_of_steerbench():
    plants = runpy.run_path(str(Path(__file__).parent / "steerbench/plants.py"))
    answers = plants["answers"](np.random.default_rng(0), in_topic=0.23, vanilla=0.1)
    outcome = planting.tested_claims("steerbench")["demonstrations_help"].test(answers)
    assert outcome.low > 0 and outcome.verdict == "inconclusive"


def test_a_refiner_that_is_no_better_than_copying_decides_no_claim_of_kgst():
    plants = runpy.run_path(str(Path(__file__).parent / "kgst/plants.py"))
    scores = plants["scores"](np.random.default_rng(0), {"direct": 0.2, "nearest formula": 0.65})
    outcome = planting.tested_claims("kgst")["beats_direct"].test(scores)
    assert outcome.low > 0 and outcome.verdict == "inconclusive"


def test_a_generator_or_judger_at_chance_decides_no_claim_of_backtrack():
    plants = runpy.run_path(str(Path(__file__).parent / "backtrack/plants.py"))
    random = np.random.default_rng(0)
    guessing = plants["steps"](random, 0.9, chance=0.6)
    undiscerning = plants["steps"](random, 0.9).assign(doubt_gold=0.5, doubt_wrong=0.5)
    for steps in guessing, undiscerning:
        outcome = planting.tested_claims("backtrack")["more_steps_right"].test(steps)
        assert outcome.low > 0 and outcome.verdict == "inconclusive"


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


@pytest.mark.parametrize(
    ("basis", "stand_in", "run_is_substitute", "expected"),
    [
        ("measured", False, False, False),
        ("measured", False, True, True),
        ("measured", True, False, True),
        ("reanalysed", False, False, True),
        ("recomputed", False, True, False),
    ],
)
def test_what_counts_as_a_substitute(basis, stand_in, run_is_substitute, expected):
    row = PaperClaim("", "", "").row(Outcome(1, 0.5, 2, "holds", "scope", basis, stand_in), run_is_substitute)
    assert row.scope == ("substitute: scope" if expected else "scope")


def test_an_atd_at_chance_decides_no_claim():
    plants = runpy.run_path(str(Path(__file__).parent / "atd/plants.py"))
    outcome = planting.tested_claims("atd")["state_adds"].test(plants["scores"](np.random.default_rng(0), 0.6, 0.6))
    assert outcome.low > 0 and outcome.verdict == "inconclusive"


def test_what_is_true_of_a_dub_by_construction_gets_no_verdict():
    plants = runpy.run_path(str(Path(__file__).parent / "dubs2st/plants.py"))
    tested, random = planting.tested_claims("dubs2st"), np.random.default_rng(0)
    assert "duration" not in tested
    assert tested["keeps_the_voice"].test(*plants["voices"](1, random, has_speaker_model=False)) is None
    assert tested["adaptation_helps"].test(*plants["paces"](1, random, corpus="asterisk")) is None
