import numpy as np
import planting


def test_a_generator_or_judger_at_chance_decides_no_claim_of_backtrack():
    plants = planting.plants("backtrack")
    random = np.random.default_rng(0)
    guessing = plants["steps"](random, 0.9, chance=0.6)
    undiscerning = plants["steps"](random, 0.9).assign(doubt_gold=0.5, doubt_wrong=0.5)
    for steps in guessing, undiscerning:
        outcome = planting.tested_claims("backtrack")["more_steps_right"].test(steps)
        assert outcome.low > 0 and outcome.verdict == "inconclusive"
