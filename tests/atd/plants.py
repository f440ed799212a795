"""Each of Adaptive Text Dreamer's claimed effects, and its opposite, planted in episodes."""

import numpy as np
import pandas as pd

VARIANTS = ["neither branch", "state only", "imagination only", "reversed attention", "plain addition", "depth 1"]


def scores(random, atd, chance=0.05, mlp=0.4):
    """Three seeds of 900 episodes, in which every variant of ATD succeeds in 40%."""
    episodes = pd.DataFrame({"episode": np.arange(900), "path": np.arange(900) // 3, "split": "val_unseen"})
    shares = dict.fromkeys(VARIANTS, 0.4) | {"ATD": atd, "five random hops": chance, "MLP": mlp}
    rows = pd.concat(
        episodes.assign(agent=name, seed=seed, sr=random.random(len(episodes)) < share)
        for name, share in shares.items()
        for seed in range(3)
    )
    return rows.assign(ne=np.where(rows["sr"], 1, 8))


def weights(contrast):
    return pd.DataFrame({"layer": [1, 2], "contrast": [1, contrast]})


NAMES = ["branches_help", "imagination_adds", "state_adds", "sgca_beats_addition", "depth_helps"]
AT_CHANCE = {"chance": lambda random: [scores(random, 0.6, chance=0.6)]}
PLANTS = dict.fromkeys(NAMES, lambda sign, random: [scores(random, 0.4 + 0.2 * sign)]) | {
    "state_is_the_query": lambda sign, random: [scores(random, 0.4 + 0.2 * sign), weights(3)]
}
SPOILED = dict.fromkeys(NAMES, AT_CHANCE) | {
    "branches_help": AT_CHANCE | {"below control": lambda random: [scores(random, 0.6, mlp=0.7)]},
    "state_is_the_query": {
        "chance": lambda random: [scores(random, 0.6, chance=0.6), weights(3)],
        "constant": lambda random: [scores(random, 0.6), weights(1.05)],
    },
}
