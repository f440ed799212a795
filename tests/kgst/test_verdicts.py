import numpy as np
import planting


def test_a_refiner_that_is_no_better_than_copying_decides_no_claim_of_kgst():
    plants = planting.plants("kgst")
    scores = plants["scores"](np.random.default_rng(0), {"direct": 0.2, "nearest formula": 0.65})
    claim = planting.tested_claims("kgst")["beats_direct"]
    row = claim.row(claim.test(scores), True)
    assert row.low > 0 and row.verdict == "untested" and "KGST is not above chance" in row.scope
