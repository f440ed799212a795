"""Each of Dub-S2ST's claimed effects, and its opposite, planted in dubs."""

import numpy as np
import pandas as pd

COUNT = 100
PHRASES = pd.DataFrame({"clip": np.arange(COUNT), "speaker": "heard in training", "candidates": 500, "right": True})


def systems(column, random, means, **fixed):
    """Rows for each system, whose values in one column lie around its mean."""
    return pd.concat(
        PHRASES.assign(system=name, **fixed, **{column: random.normal(mean, 0.05, COUNT)})
        for name, mean in means.items()
    )


def content(sign, random):
    shares = {"Dub-S2ST": 0.5 + 0.3 * sign, "given another phrase's source": 0.5}
    return [pd.concat(PHRASES.assign(system=name, exact=random.random(COUNT) < each) for name, each in shares.items())]


def voices(sign, random, has_speaker_model=True):
    means = {"Dub-S2ST": 0.3 + 0.1 * sign, "Dub-S2ST, single voice": 0.3}
    return [systems("sim", random, means, has_speaker_model=has_speaker_model)]


def steps(sign, random):
    rows = systems("unit_error", random, {1: 0.3 + 0.1 * sign, 16: 0.3}, asked_ratio=1)
    return [rows.assign(nfe=rows["system"], is_default=rows["system"] == 16)]


def paces(sign, random, corpus="cvss"):
    """Four syllables on both sides, so a dub's speed is off by as much as its length."""
    means = {"as in the paper": 1.3 - 0.2 * sign, "no speed adaptation": 1.3}
    rows = systems("ratio", random, means, corpus=corpus, source_text="la la la la", heard="la la la la")
    return [rows.assign(source_samples=16_000, dub_samples=16_000 * rows["ratio"])]


def speeds(sign, random):
    syllables = random.normal(5, 1, COUNT)
    units = 0.4 + 0.05 * sign * (syllables - 5) + random.normal(0, 0.05, COUNT)
    return [pd.DataFrame({"syllable_speed": syllables, "unit_speed": units, "clips": "clips"})]


PLANTS = {
    "translates": content,
    "keeps_the_voice": voices,
    "steps_help": steps,
    "masked_only_helps": lambda sign, random: [
        systems("unit_error", random, {"loss on all positions": 0.3 + 0.1 * sign, "as in the paper": 0.3})
    ],
    "adaptation_helps": paces,
    "units_track_speed": speeds,
}
