"""Each of BacktrackAgent's claimed effects, and its opposite, planted in steps and episodes."""

import numpy as np
import pandas as pd

STEPS = np.arange(600)
AGENTS = ["generator alone", "backtracking", "without the two losses", "simulated execution"]


def steps(random, backtracking, chance=0.2):
    """Every agent right on 60% of the steps, but for backtracking."""
    rows = pd.DataFrame({"step": STEPS, "task": STEPS // 2, "chance": chance, "system": "s"})
    shares = dict.fromkeys(AGENTS, 0.6) | {"backtracking": backtracking}
    return pd.concat(rows.assign(agent=name, place=random.random(len(STEPS)) < share) for name, share in shares.items())


def episodes(random, backtracking):
    rows = pd.DataFrame({"page": "tabs", "seed": STEPS, "budget": 15})
    shares = {"generator alone": 0.6, "scripted explorer": 0.5, "backtracking": backtracking}
    return pd.concat(
        rows.assign(agent=name, success=random.random(len(STEPS)) < share) for name, share in shares.items()
    )


PLANTS = dict.fromkeys(
    ["more_steps_right", "more_tasks_right", "losses_help", "actual_is_better"],
    lambda sign, random: [steps(random, 0.6 + 0.25 * sign)],
) | {"more_success": lambda sign, random: [episodes(random, 0.6 + 0.25 * sign)]}
