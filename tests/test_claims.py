import numpy as np
import planting
import pytest

from replicata.reporting.claims import PaperClaim
from replicata.reporting.verdicts import Outcome
from replicata.runs.catalogue import slugs
from replicata.runs.paper_run import claims_of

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
