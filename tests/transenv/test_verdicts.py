import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from replicata.papers.transenv import claims

plants = runpy.run_path(str(Path(__file__).with_name("plants.py")))
paired, ranked = plants["paired"], plants["ranked"]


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


def test_a_part_of_the_study_decides_nothing():
    rows = paired(np.random.default_rng(0), lambda rows: 0.5 * (rows["group"] != "dialects"))
    found = [verdict(claims.learners_cost_more, rows[rows["item"].astype(int) < size]) for size in (119, 120)]
    assert found == ["untested", "holds"]


def test_the_slope_is_one_for_the_published_accuracies_and_zero_for_equal_ones():
    [same], [flat] = (ranked(sign, np.random.default_rng(0)) for sign in (1, 0))
    assert claims.ranking_as_released.test(same).ours == pytest.approx(1, abs=0.25)
    assert verdict(claims.ranking_as_released, flat) == "inconclusive"
    assert verdict(claims.ranking_when_repaired, flat) == "differs"


def test_levels_are_compared_within_a_first_language():
    rows = paired(np.random.default_rng(0), lambda rows: 0.4 * (rows["variety"].str[:2] != "ar"))
    assert verdict(claims.level_a_costs_more, rows.query("group == 'level A' or variety == 'ar-B'")) == "inconclusive"
