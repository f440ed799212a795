import runpy
from pathlib import Path

import numpy as np
import pandas as pd

from replicata.papers.transenv import claims

paired = runpy.run_path(str(Path(__file__).with_name("plants.py")))["paired"]


def test_noise_gives_no_verdict():
    assert claims.dialects_cost.test(paired(np.random.default_rng(0), lambda rows: 0)).verdict == "inconclusive"


def verdict(claim, rows):
    return claim.row(claim.test(rows), True).verdict


def test_a_model_at_chance_is_left_out_beside_an_able_one():
    able = paired(np.random.default_rng(0), lambda rows: 0)
    guessing = paired(np.random.default_rng(1), lambda rows: 0.5).assign(model="guessing", chance=0.7)
    assert verdict(claims.dialects_cost, pd.concat([able, guessing])) == "inconclusive"


def test_one_set_cannot_show_that_reasoning_loses_more():
    rows = paired(np.random.default_rng(0), lambda rows: 0.5 * (rows["benchmark"] == "gsm8k"))
    assert claims.reasoning_loses_more.test(rows).low > 0
    assert verdict(claims.reasoning_loses_more, rows) == "inconclusive"
    assert verdict(claims.reasoning_loses_more, rows.query("benchmark != 'hellaswag'")) == "untested"


def test_the_central_claim_needs_accuracy_to_fall():
    rows = paired(np.random.default_rng(0), lambda rows: np.where(rows["group"] == "dialects", -0.3, -0.1))
    assert claims.learners_cost_more.test(rows).low > 0
    assert verdict(claims.learners_cost_more, rows) == "inconclusive"
