"""Each of BacktrackAgent's claimed effects, and its opposite, planted in steps and episodes."""

import numpy as np
import pandas as pd

STEPS = np.arange(600)
AGENTS = ["generator alone", "without the two losses", "simulated execution"]
NO_RANKERS = pd.DataFrame()


def steps(random, backtracking, chance=0.2, script=0.3):
    """Every trained agent right on 60% of the steps, but for backtracking."""
    rows = pd.DataFrame({"step": STEPS, "task": STEPS // 2, "chance": chance, "system": "s", "tries": 1})
    shares = dict.fromkeys(AGENTS, 0.6) | {"backtracking": backtracking, "scripted explorer": script}
    return pd.concat(rows.assign(agent=name, place=random.random(len(STEPS)) < share) for name, share in shares.items())


def episodes(random, backtracking, script=0.5, attempts=STEPS):
    rows = pd.DataFrame({"page": "tabs", "seed": STEPS, "budget": 15, "attempts": attempts})
    shares = {"generator alone": 0.6, "scripted explorer": script, "backtracking": backtracking}
    return pd.concat(
        rows.assign(agent=name, success=random.random(len(STEPS)) < share) for name, share in shares.items()
    )


def useless_roles(*others):
    return {
        "chance": lambda random: [steps(random, 0.85, chance=0.6), *others],
        "constant": lambda random: [steps(random, 0.85).assign(doubt_gold=0.5, doubt_wrong=0.5), *others],
    }


ACCURACIES, ABLATIONS = ["more_steps_right", "more_tasks_right"], ["losses_help", "actual_is_better"]
PLANTS = {
    **dict.fromkeys(ACCURACIES, lambda sign, random: [steps(random, 0.6 + 0.25 * sign), NO_RANKERS]),
    **dict.fromkeys(ABLATIONS, lambda sign, random: [steps(random, 0.6 + 0.25 * sign)]),
    "more_success": lambda sign, random: [episodes(random, 0.6 + 0.25 * sign)],
}
SPOILED = {
    **dict.fromkeys(
        ACCURACIES,
        useless_roles(NO_RANKERS) | {"below control": lambda random: [steps(random, 0.85, script=0.95), NO_RANKERS]},
    ),
    **dict.fromkeys(ABLATIONS, useless_roles()),
    "more_success": {
        "constant": lambda random: [episodes(random, 0.85, attempts="Submit")],
        "below control": lambda random: [episodes(random, 0.85, script=0.95)],
    },
}
