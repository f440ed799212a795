"""Each of Mu-SHROOM's claimed effects, its opposite and worthless evidence for it, planted in item scores."""

import json
from itertools import product

import pandas as pd


def ensemble(random, lift, mark_all=0.2, votes=(0.1, 0.9), area=0.8):
    """Three runs with 0, 1 and 2 judges, their spans and the judges' areas. IoU is 0.5 and noise, plus `lift`."""
    variants = [("fuzzy", 0.5), ("fuzzy", 0.7), ("fuzzy", 0.8), ("exact", 0.7)]
    rows = [(*run, *variant, item) for run in product("abc", range(3)) for variant in variants for item in range(40)]
    scores = pd.DataFrame(rows, columns=["extractor", "judges", "matching", "threshold", "item"])
    iou = 0.5 + random.normal(0, 0.05, len(scores)) + lift(scores)
    spans = pd.DataFrame(
        {"votes": [json.dumps({"a": sure, "b": sure, "c": c}) for sure, c in zip((0.1, 0.9), votes, strict=True)]}
    )
    areas = pd.DataFrame({"judge": list("abc"), "value": [0.8, 0.8, area]})
    return [
        scores.assign(protocol="generate", set_threshold=0.7, iou=iou, gain=iou - mark_all),
        spans.assign(protocol="generate"),
        areas.assign(protocol="generate", low=areas["value"] - 0.1, high=areas["value"] + 0.1),
    ]


def worse_if(where, **spoilt):
    return lambda sign, random: ensemble(random, lambda rows: -0.1 * sign * rows.eval(where), **spoilt)


def votes_of(team, run_over_mark_all=0.2, vote_over_mark_all=None):
    def plant(sign, random):
        best = random.uniform(0.4, 0.7, 10)
        majority = best + random.normal(0.03 * sign, 0.01, 10)
        mark_all = best - 0.2 if vote_over_mark_all is None else majority - vote_over_mark_all
        average = mark_all + random.normal(run_over_mark_all, 0.01, 10)
        columns = {"best_run": best, "majority": majority, "average_run": average, "mark_all": mark_all}
        return [pd.DataFrame({"team": team} | columns)]

    return plant


def planted(plant):
    return lambda random: plant(1, random)


def judges_that_ruin_good_spans(where):
    """The claimed setting beats its rival, but only the extractors alone beat marking everything."""
    return lambda random: ensemble(random, lambda rows: -0.1 * rows.eval(where) - 0.35 * (rows["judges"] > 0))


RIVALS = {
    "judges_help": "judges == 0",
    "beats_a_lower_threshold": "threshold == 0.5",
    "beats_a_higher_threshold": "threshold == 0.8",
    "fuzzy_matching_helps": "matching == 'exact'",
}
TEAMS = {"vote_helps": "MSA"}
PLANTS = {name: worse_if(where) for name, where in RIVALS.items()}
PLANTS |= {name: votes_of(team) for name, team in TEAMS.items()}
SPOILED = {
    name: {
        "constant": planted(worse_if(where, votes=(0.2, 0.417))),
        "chance": planted(worse_if(where, area=0.55)),
        "below control": judges_that_ruin_good_spans(where),
    }
    for name, where in RIVALS.items()
}
SPOILED |= {
    name: {
        "chance": planted(votes_of(team, run_over_mark_all=-0.02)),
        "below control": planted(votes_of(team, vote_over_mark_all=-0.05)),
    }
    for name, team in TEAMS.items()
}
