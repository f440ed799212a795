import numpy as np
import planting


def test_a_refiner_that_is_no_better_than_copying_decides_no_claim_of_kgst():
    plants = planting.plants("kgst")
    scores = plants["scores"](np.random.default_rng(0), {"direct": 0.2, "nearest formula": 0.65})
    outcome = planting.tested_claims("kgst")["beats_direct"].test(scores)
    assert outcome.low > 0 and outcome.verdict == "inconclusive"
