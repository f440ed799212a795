import numpy as np
import planting


def test_a_model_below_the_best_constant_letter_decides_no_claim_of_steerbench():
    plants = planting.plants("steerbench")
    answers = plants["answers"](np.random.default_rng(0), in_topic=0.23, vanilla=0.1)
    outcome = planting.tested_claims("steerbench")["demonstrations_help"].test(answers)
    assert outcome.low > 0 and outcome.verdict == "inconclusive"
