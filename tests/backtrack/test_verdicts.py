import numpy as np
import planting
import pytest

from replicata.papers.backtrack import views
from replicata.papers.backtrack.claims import more_success


@pytest.mark.parametrize("name", ["more_steps_right", "more_tasks_right"])
def test_a_gain_is_shown_with_its_attempts_and_the_rankers_null_result(name):
    tuned = planting.plants("backtrack")["steps"](np.random.default_rng(0), 0.9)
    tuned["tries"] = np.where(tuned["agent"] == "backtracking", 1.5, 1)
    ranked = tuned.assign(system="rankers on apps", place=True)
    scope = planting.tested_claims("backtrack")[name].test(tuned, ranked).scope
    assert "1.50 attempts a step against 1" in scope and "for rankers on apps, it is 0.000" in scope


@pytest.mark.parametrize(("count", "verdict"), [(0, "untested"), (149, "untested"), (150, "holds")])
def test_a_first_piece_of_the_live_episodes_decides_nothing(count, verdict):
    live = planting.plants("backtrack")["episodes"](np.random.default_rng(0), 0.95).query("task < @count")
    assert more_success.row(more_success.test(live), True).verdict == verdict
    assert ("is not tested" in views.describe_live(live)) == (verdict == "untested")
