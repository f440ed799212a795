from collections import Counter

import numpy as np
import planting
import pytest

from replicata.reporting.claims import Control, Outcome, PaperClaim, System, direction_verdict, gate
from replicata.runs.catalogue import slugs
from replicata.runs.run import claims_of
from replicata.stats import mean_estimate

TESTED = [(slug, name) for slug in slugs() for name in planting.tested_claims(slug)]


@pytest.mark.parametrize(("slug", "name"), TESTED)
def test_a_planted_effect_holds_and_its_opposite_differs(slug, name):
    assert planting.planted_verdicts(slug, name) == ["holds", "differs"]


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


@pytest.mark.parametrize(("slug", "name"), TESTED)
def test_worthless_evidence_never_gives_holds(slug, name):
    claim = planting.tested_claims(slug)[name]
    outcome = claim.test(*planting.plants(slug)["PLANTS"][name](1, np.random.default_rng(0)))
    ways = planting.plants(slug)["SPOILED"].get(name, {})
    if claim.kind == "finding" and outcome.basis != "recomputed":
        assert outcome.systems and {"constant", "chance"} & set(ways)
    if outcome.controls:
        assert {"placebo", "below control"} & set(ways)
    for way in ways:
        allowed = {"untested"} if way in ("constant", "chance") else {"inconclusive", "differs", "untested"}
        assert planting.spoiled_verdict(slug, name, way) in allowed, way


@pytest.mark.parametrize("slug", slugs())
def test_one_finding_is_central(slug):
    assert [claim.kind for claim in claims_of(slug) if claim.central] == ["finding"]


def simulated_verdicts(arm, placebo, control=0.0, tests=1):
    """The share of each verdict on an arm's gain, in 400 studies of 100 items with these true gains."""
    random, verdicts = np.random.default_rng(0), []
    for _ in range(400):
        scores = random.normal([arm, placebo, control], 1, (100, 3))
        gain, over_placebo, over_control = (mean_estimate(scores[:, 0] - rival) for rival in (0, *scores.T[1:]))
        controls = [Control("a placebo", over_placebo, strict=True), Control("a script", over_control)]
        outcome = Outcome(*gain, direction_verdict(gain.low, gain.high, "above"), "", controls=controls, freedom=99)
        verdicts.append(gate(outcome, tests).verdict)
    return {verdict: count / 400 for verdict, count in Counter(verdicts).items()}


def test_the_gate_passes_a_real_effect_and_its_opposite_and_no_more_than_luck_besides():
    assert simulated_verdicts(1, 0, tests=5) == {"holds": 1}
    assert simulated_verdicts(-1, 0, tests=5) == {"differs": 1}
    assert simulated_verdicts(1, 0, control=2) == {"inconclusive": 1}
    # By luck, 2.5% of the studies favour an arm over its twin, and a fifth of that after the correction.
    assert 0.01 < simulated_verdicts(1, 1)["holds"] < 0.045
    assert simulated_verdicts(1, 1, tests=5).get("holds", 0) <= 0.0125


@pytest.mark.parametrize("verdict", ["holds", "differs", "inconclusive"])
@pytest.mark.parametrize(
    "system",
    [System("it", ["a"] * 9), System("it", [0.5, np.nan, float("nan")]), System("it", "ab", (0.1, -0.01, 0.2))],
    ids=["constant", "constant where it answers", "at chance"],
)
def test_a_constant_or_a_guess_leaves_a_claim_untested_with_its_estimate(system, verdict):
    row = PaperClaim("", "", "", size=3).row(Outcome(1, 0.5, 2, verdict, "gain", systems=[system]), False)
    assert (row.verdict, row.ours) == ("untested", 1)
    assert row.scope.startswith("gain; no verdict, as it ") and row.scope.endswith("excludes the published 3")
