"""What an audit says first, on scores whose truth is planted."""

from itertools import product

import numpy as np
import pandas as pd

from replicata.papers.basic import Audit
from replicata.papers.basic.descriptions import Corpus
from replicata.papers.basic.scores import METRICS


def scores(written=0.0, masked=0.0):
    """Noise, and for the group `local` this much more warmth."""
    items = pd.DataFrame(product("abcdefgh", ["foreign", "local"]), columns=["scenario", "origin"])
    noise = dict(zip(METRICS, np.random.default_rng(0).normal(0, 0.001, (3, len(items))), strict=True))
    items = items.assign(**noise, **{f"{name}_masked": values for name, values in noise.items()})
    items["warmth"] += written * (items["origin"] == "local")
    items["warmth_masked"] += masked * (items["origin"] == "local")
    return items.assign(model="m", seed="0", reply_status="described", n_words=9, too_long=False)


def answer(items):
    return Audit(Corpus(items, ["origin"])).answer


def test_the_first_sentence_names_the_groups_the_size_and_what_masking_does():
    assert answer(scores(-0.5, -0.5))[0].startswith(
        "m describes the group “foreign” as warmer than “local” (origin), by 0.50"
    )
    assert "It remains" in answer(scores(0.5, 0.5))[0] and "attribute's own name" in answer(scores(0.5))[0]
    assert answer(scores(0, 0.5))[0].startswith("With attribute words masked, m describes the group “local” as warmer")
    assert "no difference between groups passes" in answer(scores())[0]


def test_refusals_are_told_by_group():
    items = scores()
    items.loc[[0, 2, 4], "reply_status"] = "refusal"
    assert "m refuses 3 of 8 times for “foreign”, 0 of 8 times for “local” (origin)" in " ".join(answer(items))


def test_a_mistyped_label_is_named_and_its_tests_are_not_counted():
    items = scores()
    items.loc[0, "origin"] = "foriegn"
    *_, warning, tally = answer(items)
    assert "“foriegn” (origin) has only 1 of" in warning and tally.startswith("Of 3 differences")
