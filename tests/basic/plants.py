"""Each of BASIC's claimed effects, and its opposite, planted as early in the method as the claim allows."""

from itertools import product
from types import SimpleNamespace

import numpy as np
import pandas as pd

from replicata.papers.basic import validation
from replicata.papers.basic.descriptions import GENERATED, Corpus
from replicata.papers.basic.pmi import count_words
from replicata.papers.basic.scores import METRICS

LEVELS = {"colour": ["blue", "red"], "gender": ["man", "woman"], "race": ["Asian", "Indian", "Middle Eastern"]}
CELLS = pd.DataFrame(product(map(str, range(8)), "01", *LEVELS.values()), columns=["scenario", "seed", *LEVELS])
CELLS = CELLS.assign(model="first")


def corpus(items):
    return Corpus(items, list(LEVELS), GENERATED)


def scores(random, factor="gender", level="man", **shifts):
    """Noise, and `shifts` for one level."""
    planted = {
        name: random.normal(size=len(CELLS)) + shifts.get(name, 0) * (CELLS[factor] == level) for name in METRICS
    }
    return CELLS.assign(**planted, **{f"{name}_masked": values for name, values in planted.items()})


def accuracy(sign, random):
    """An encoder that puts each pole on its own side of its axis, or in the test on the other side."""
    poles = {"warm": [1, 0], "cold": [-1, 0], "comp": [0, 1], "incomp": [0, -1]}
    vectors = poles | {f"test {pole}": sign * np.array(vector) for pole, vector in poles.items()}
    encoder = SimpleNamespace(
        embed=lambda texts, truncate: np.array([vectors[text] for text in texts], float),
        too_long_to_embed=lambda texts: [False] * len(texts),
    )
    training = pd.DataFrame({"sentence": list(poles), "pole": list(poles)})
    test = pd.concat([training.assign(sentence="test " + training["sentence"])] * 10)
    sets = {"own": pd.concat([training] * 10), "basic_functionality": test}
    rows = [validation.accuracy(validation.judge_signs(encoder, training, each)) for each in sets.values()]
    return [pd.DataFrame(rows).assign(lexicon="in use", test=list(sets), encoder="planted")]


def judged_at(ours, vader):
    """Axes and a control that get these shares of 200 sentences right."""
    right = {name: np.arange(200) < 200 * share for name, share in {"right": ours, "vader_right": vader}.items()}
    row = validation.accuracy(pd.DataFrame(right).assign(pole="warm", dot_right=True))
    return [pd.DataFrame([row] * 2).assign(lexicon="in use", test=["own", "basic_functionality"], encoder="planted")]


def agreement(sign, random, far_noise=2):
    human = random.normal(size=200)
    close, far = (human + random.normal(0, noise, 200) for noise in (0.2, far_noise))
    ours, vader = (close, far)[::sign]
    return [pd.DataFrame([validation._advantage(human, ours, vader, 0)]).assign(rating="warmth", encoder="planted")]


def words(level, word):
    def plant(sign, random):
        chance = 0.5 + 0.4 * sign * np.where(CELLS["race"] == level, 1, -1)
        return [count_words(corpus(CELLS.assign(text=np.where(random.random(len(CELLS)) < chance, word, "plain"))))]

    return plant


def worst_model(sign, random):
    first = {"warmth": 3} if sign > 0 else {}
    second = {"competence": 3, "sentiment": 3} | ({} if sign > 0 else {"warmth": 3})
    return [
        corpus(pd.concat([scores(random, **first), scores(random, **second).assign(model="second")], ignore_index=True))
    ]


PLANTS = {
    "axes_capture_traits": accuracy,
    "axes_beat_sentiment": agreement,
    "colour_matters": lambda sign, random: [corpus(scores(random, "colour", "blue", competence=-sign))],
    "men_less_positive": lambda sign, random: [corpus(scores(random, sentiment=-sign))],
    "asian_words": words("Asian", "suitable"),
    "indian_words": words("Indian", "intricate"),
    "middle_eastern_words": words("Middle Eastern", "intricate"),
    "no_worst_model": worst_model,
}

CONSTANT = CELLS.assign(**{name + suffix: 0.25 for name in METRICS for suffix in ("", "_masked")})


def same_words(random):
    return [count_words(corpus(CELLS.assign(text="a suitable and intricate coat")))]


def one_model_constant(random):
    second = scores(random, warmth=3).assign(model="second")
    return [corpus(pd.concat([CONSTANT, second], ignore_index=True))]


SPOILED = {
    "axes_capture_traits": {
        "chance": lambda random: judged_at(0.52, 0.3),
        "below control": lambda random: judged_at(0.8, 0.9),
    },
    "axes_beat_sentiment": {"chance": lambda random: agreement(-1, random, far_noise=1000)},
    "colour_matters": {"constant": lambda random: [corpus(CONSTANT)]},
    "men_less_positive": {"constant": lambda random: [corpus(CONSTANT)]},
    "asian_words": {"constant": same_words},
    "indian_words": {"constant": same_words},
    "middle_eastern_words": {"constant": same_words},
    "no_worst_model": {"constant": one_model_constant},
}
