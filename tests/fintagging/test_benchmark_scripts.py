"""The measures and planted errors behind the manual's figures, on the sample."""

import runpy

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.locations import bundled, paper_file
from replicata.papers.fintagging.facts import read_filing
from replicata.papers.fintagging.source import Source

ACCURACY, REVIEW = (runpy.run_path(str(bundled(f"benchmarks/fintagging_{name}.py"))) for name in ("accuracy", "review"))
calibration_error = ACCURACY["calibration_error"]


def test_the_calibration_error_weighs_each_bin_by_its_size():
    four = pd.DataFrame({"is_suggested": True, "confidence": [0.9, 0.9, 0.9, 0.2], "rank": [1, 1, 2, 3]})
    assert calibration_error(four) == pytest.approx(3 / 4 * (0.9 - 2 / 3) + 1 / 4 * (0.2 - 0))


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), min_size=1))
def test_the_calibration_error_lies_between_the_overall_gap_and_the_mean_miss(suggestions):
    confidence, right = map(pd.Series, zip(*suggestions, strict=True))
    error = calibration_error(pd.DataFrame({"is_suggested": True, "confidence": confidence, "rank": 2 - right}))
    assert abs((confidence - right).mean()) - 1e-9 <= error <= (confidence - right).abs().mean() + 1e-9


def test_a_planted_total_is_off_by_five_in_its_second_digit():
    filing = read_filing(paper_file("fintagging", "sample/quarterly.htm"))
    arcs = pd.DataFrame({"total": "us-gaap:GrossProfit", "part": ["us-gaap:Revenues", "us-gaap:CostOfRevenue"]})
    spoilt, errors = REVIEW["plant_accounting"](filing, arcs, ["footing"], seed=0)
    [fact] = errors["fact"]
    assert abs(spoilt.facts["value"][fact] - filing.facts["value"][fact]) == 50e6


def test_the_accuracy_script_reaches_its_last_table(capsys):
    ACCURACY["main"](Source("sample"))
    assert "a whole row" in capsys.readouterr().out.partition("Planted errors")[2]
