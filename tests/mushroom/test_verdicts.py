import numpy as np
import planting
import pytest


def test_judges_at_chance_decide_no_claim_of_mushroom_and_do_not_dilute_an_able_one():
    plants = planting.plants("mushroom")
    scores = plants["panel_scores"](
        np.random.default_rng(0), lambda rows: rows["panel"].map({"a": 0.1, "": 0}).fillna(-0.2)
    )
    test = planting.tested_claims("mushroom")["judges_help"].test
    at_chance = test(scores, plants["areas"](a=False, b=False, c=False))
    assert at_chance.high < 0 and at_chance.verdict == "inconclusive"
    assert test(scores, plants["areas"](a=True, b=False, c=False)).ours == pytest.approx(0.1, abs=0.02)
