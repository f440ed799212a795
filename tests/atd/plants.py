"""Each of Adaptive Text Dreamer's claimed effects, and its opposite, planted in episodes."""

import numpy as np
import pandas as pd

OTHERS = ["neither branch", "state only", "imagination only", "reversed attention", "plain addition", "depth 1", "MLP"]


def scores(random, atd, chance=0.05):
    """Three seeds of 900 episodes, in which every trained agent but ATD succeeds in 40%."""
    episodes = pd.DataFrame({"episode": np.arange(900), "path": np.arange(900) // 3, "split": "val_unseen"})
    shares = dict.fromkeys(OTHERS, 0.4) | {"ATD": atd, "five random hops": chance}
    return pd.concat(
        episodes.assign(agent=name, seed=seed, sr=random.random(len(episodes)) < share)
        for name, share in shares.items()
        for seed in range(3)
    )


PLANTS = dict.fromkeys(
    ["branches_help", "imagination_adds", "state_adds", "state_is_the_query", "sgca_beats_addition", "depth_helps"],
    lambda sign, random: [scores(random, 0.4 + 0.15 * sign)],
)
