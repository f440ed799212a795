import runpy
from pathlib import Path

import numpy as np
import planting
import pytest

from replicata.papers.basic import claims
from replicata.reporting.claims import Outcome, PaperClaim
from replicata.reporting.findings import Findings
from replicata.runs.catalogue import slugs
from replicata.runs.plan import is_staged
from replicata.stats import Estimate

BASIC = runpy.run_path(str(Path(__file__).parent / "basic/plants.py"))


@pytest.mark.parametrize(
    ("slug", "name"), [(slug, name) for slug in slugs() if is_staged(slug) for name in planting.tested_claims(slug)]
)
def test_a_planted_effect_holds_and_its_opposite_differs(slug, name):
    assert planting.planted_verdicts(slug, name) == ["holds", "differs"]


def test_a_model_that_links_at_chance_decides_no_claim_of_fintagging():
    plants = runpy.run_path(str(Path(__file__).parent / "fintagging/plants.py"))
    outcome = planting.tested_claims("fintagging")["retrieval_limits"].test(
        plants["choices"](np.random.default_rng(0), 0, 0.1)
    )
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


def test_a_paper_without_stages_is_no_substitute_on_its_own_models_either():
    found = Findings({"gain": ("Ours is better", "+2", "a test")}, is_substitute=False)
    found.direction("gain", "its model", Estimate(1, 0.5, 2))
    assert found.claims()[0].scope == "its model; a test"
