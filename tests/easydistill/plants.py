"""Each of EasyDistill's claimed effects, and its opposite, planted in scores."""

import numpy as np
import pandas as pd

ROWS = np.arange(60)


def scores(random, lower):
    """Three seeds of each arm at a KL of 0.5, but for those that are `lower` by so much."""
    parts = [("untrained", 0)] + [
        (arm, seed) for arm in ("black-box", "misaligned", "forward", "reverse", "dpo") for seed in range(3)
    ]
    rows = pd.DataFrame({"row": ROWS, "tokens": 1 + ROWS % 7, "student": "s", "steps": 150})
    return pd.concat(
        (
            rows.assign(model=arm, seed=seed, kl=0.5 - lower.get(arm, 0) + random.normal(0, 0.05, len(ROWS)))
            for arm, seed in parts
        ),
        ignore_index=True,
    )


def closer(arm):
    return lambda sign, random: [scores(random, {arm: 0.1 * sign})]


def followed(random, trained, constant=0.1):
    shares = {"untrained": 0.6, "forward": trained, 'always "Yes."': constant}
    return pd.concat(
        pd.DataFrame(
            {
                "model": name,
                "is_trained": name == "forward",
                "row": range(400),
                "strict_prompt": random.random(400) < share,
            }
        )
        for name, share in shares.items()
    )


PLANTS = {
    "black_box_teaches": closer("black-box"),
    "forward_teaches": closer("forward"),
    "reverse_teaches": closer("reverse"),
    "dpo_teaches": closer("dpo"),
    "logits_add": closer("forward"),
    "released_loss_adds": closer("misaligned"),
    "follows_better": lambda sign, random: [followed(random, 0.6 + 0.25 * sign)],
}
