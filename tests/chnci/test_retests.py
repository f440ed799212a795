"""Matching for size, and the margin around repeating the last hour, on planted data."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multinomial

from replicata.papers.chnci.claims import matched_areas, matched_gap, matched_pairs, within_margin


@given(st.lists(st.tuples(st.integers(50, 150), st.booleans()), min_size=1, max_size=12))
def test_pairs_are_close_in_size_use_no_incident_twice_and_leave_no_pair_behind(incidents):
    sizes, bullying = map(pd.Series, zip(*incidents, strict=True))
    pairs = matched_pairs(sizes, bullying).to_numpy().tolist()
    used = [incident for pair in pairs for incident in pair]
    assert len(used) == len(set(used)) and all(bullying[a] and not bullying[b] for a, b in pairs)
    assert all(0.8 <= sizes[a] / sizes[b] <= 1.25 for a, b in pairs)
    left = sizes.drop(used)
    assert not any(0.8 <= a / b <= 1.25 for a in left[bullying] for b in left[~bullying])


def test_a_score_that_only_measures_size_loses_its_gap():
    random = np.random.default_rng(0)
    bullying = pd.Series([True, False] * 150)
    sizes = np.exp(random.normal(6, 0.7, 300) + bullying)
    flags = sizes > sizes.median()
    assert flags[bullying].mean() - flags[~bullying].mean() > 0.4
    gap = matched_gap(flags, matched_pairs(sizes, bullying))
    assert gap.low < 0 < gap.high and abs(gap.value) < 0.1


def test_the_matched_area_counts_pairs_and_a_tie_as_half():
    counts = pd.DataFrame({"incident": range(6), "comments": [100, 100, 200, 200, 400, 400]})
    counts = counts.assign(offensive=[9, 1, 9, 1, 5, 5], hour=pd.Timestamp(2025, 3, 1))
    areas = matched_areas(counts, pd.Series([True, False] * 3)).set_index("score")["area"]
    assert areas[["offensive share", "volume alone"]].tolist() == pytest.approx([2.5 / 3, 0.5])


def test_the_exact_coverage_of_the_gaps_interval_on_twelve_pairs():
    pairs = pd.DataFrame({"bullying": range(12), "normal": range(12, 24)})
    outcomes = [(higher, lower, 12 - higher - lower) for higher in range(13) for lower in range(13 - higher)]
    gaps = [matched_gap(pd.Series([*np.repeat([1, -1, 0], each), *[0] * 12]), pairs) for each in outcomes]
    for chances in (0.1, 0.1, 0.8), (0.5, 0.5, 0), (0.4, 0.1, 0.5), (0.8, 0.2, 0), (0.7, 0.02, 0.28):
        covers = [gap.low <= chances[0] - chances[1] <= gap.high for gap in gaps]
        assert multinomial.pmf(outcomes, 12, chances)[covers].sum() >= 0.92, chances


@pytest.mark.parametrize(("excess", "least", "most"), [(0, 0.95, 1), (0.3, 0, 0.1), (-0.3, 0, 0.1)])
def test_a_forecaster_at_the_edge_of_the_margin_is_seldom_called_within_it(excess, least, most):
    random = np.random.default_rng(0)
    studies = [pd.DataFrame({"repeat last hour": 3.0, "net": random.normal(3 + excess, 0.5, 88)}) for _ in range(100)]
    assert least <= np.mean([within_margin(mae).at["net", "within_margin"] for mae in studies]) <= most
