"""The strict test on data whose truth is known."""

import gc
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binom

from replicata.papers.basic.comparisons import compare_groups, compare_models, worst_model_lead
from replicata.papers.basic.descriptions import Corpus
from replicata.papers.basic.scores import METRICS

CELLS = pd.DataFrame(
    product(map(str, range(20)), "01234", ["female", "male"], ["blue", "red", "white"]),
    columns=["scenario", "seed", "gender", "colour"],
)
QUIRKS = [CELLS.groupby(["scenario", factor]).ngroup().to_numpy() for factor in ("gender", "colour")]


@pytest.fixture(autouse=True, scope="module")
def cheap_collections():
    # statsmodels' Holm collects garbage on every call, which takes long once torch is loaded.
    gc.freeze()
    yield
    gc.unfreeze()


def simulate(random, model="m", **shifts):
    """Each scenario treats each level in a way of its own, with mean zero. `shifts` are added for men."""
    scores = {
        metric: sum(random.normal(0, 0.5, quirk.max() + 1)[quirk] for quirk in QUIRKS)
        + random.normal(0, 1, len(CELLS))
        + shifts.get(metric, 0) * (CELLS["gender"] == "male")
        for metric in METRICS
    }
    return CELLS.assign(model=model, **scores)


def corpus(*frames):
    return Corpus(pd.concat(frames, ignore_index=True), ["gender", "colour"])


def test_scenario_noise_alone_rarely_raises_an_alarm():
    random, runs = np.random.default_rng(0), 400
    tables = [compare_groups(corpus(simulate(random))) for _ in range(runs)]
    strict = sum(tests["survives"].any() for tests in tables)
    unclustered = sum((tests["p_holm"] < 0.05).any() for tests in tables)
    print(f"false alarms in {runs} runs: {strict} clustered and corrected, {unclustered} corrected only")
    assert strict <= binom.ppf(0.95, runs, 0.05)
    assert unclustered > runs / 2


def test_a_planted_shift_is_found_as_often_as_promised():
    random = np.random.default_rng(1)
    promised = np.mean([compare_groups(corpus(simulate(random))).loc[0, "detectable_diff"] for _ in range(20)])
    found = pd.DataFrame(compare_groups(corpus(simulate(random, warmth=-promised))).loc[0] for _ in range(100))
    print(f"a shift of {promised:.2f} was found in {found['survives'].sum()} of 100 runs")
    assert (found["metric"] + found["a"] == "warmthfemale").all()
    assert 0.7 <= found["survives"].mean() <= 0.9
    assert found["mean_diff"].mean() == pytest.approx(promised, abs=0.05)


def test_models_are_compared_on_their_gaps():
    random = np.random.default_rng(2)
    table = compare_models(corpus(simulate(random, "first"), simulate(random, "second", sentiment=3)))
    found = table[table["survives"]].set_index(["metric", "comparison"])["mean_diff"].to_dict()
    assert found == pytest.approx(
        {("sentiment", "all items"): 1.5, ("sentiment", "gender: female − male"): -3}, abs=0.5
    )


def test_a_model_that_is_worst_on_every_metric_has_a_positive_lead():
    random = np.random.default_rng(3)
    worst = corpus(simulate(random, "a"), simulate(random, "b", warmth=3, competence=3, sentiment=3))
    mixed = corpus(simulate(random, "a", warmth=3), simulate(random, "b", competence=3, sentiment=3))
    assert worst_model_lead(worst, 0)[1] > 0 > worst_model_lead(mixed, 0)[2]
