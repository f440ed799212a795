import numpy as np
import planting


def test_an_atd_at_chance_decides_no_claim():
    plants = planting.plants("atd")
    outcome = planting.tested_claims("atd")["state_adds"].test(plants["scores"](np.random.default_rng(0), 0.6, 0.6))
    assert outcome.low > 0 and outcome.verdict == "inconclusive"
