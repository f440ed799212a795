import numpy as np
import planting


def test_a_model_that_links_at_chance_decides_no_claim_of_fintagging():
    plants = planting.plants("fintagging")
    outcome = planting.tested_claims("fintagging")["retrieval_limits"].test(
        plants["choices"](np.random.default_rng(0), 0, 0.1)
    )
    assert outcome.low > 0 and outcome.verdict == "inconclusive"
