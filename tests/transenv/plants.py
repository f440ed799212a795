"""Each of Trans-EnV's claimed effects, and its opposite, planted in a model's marks or in a file's counts."""

import numpy as np
import pandas as pd

from replicata.papers.transenv.drops import pair_with_standard

DIALECTS, LANGUAGES = ["AusE", "SE", "IrE", "UAAVE"], ["fr", "de", "ru", "ar"]
GROUPS = dict.fromkeys(DIALECTS, "dialects") | {f"{code}-{at}": f"level {at}" for at in "AB" for code in LANGUAGES}
BENCHMARKS = np.array(["arc", "gsm8k", "mmlu", "hellaswag"])
STEPS = {name: step for names in (DIALECTS, LANGUAGES) for step, name in enumerate(names)}
DISTANCES = pd.DataFrame(
    [("dialects" if name in DIALECTS else "learners", name, STEPS[name.split("-")[0]]) for name in GROUPS],
    columns=["kind", "variety", "distance"],
)
# LLaMA-3.3-70B's row of the paper's ESL table, at level A.
PUBLISHED = {"ar-A": 70.2, "zh-A": 75.1, "fr-A": 86.1, "de-A": 79.6, "it-A": 87.9}
PUBLISHED |= {"ja-A": 79.9, "pt-A": 70.1, "ru-A": 73.7, "es-A": 71.2, "tr-A": 70.9}


def paired(random, loss):
    """A model that is right 60% of the time, less `loss(rows)` on the rewrites."""
    rows = pd.MultiIndex.from_product([range(600), ["SAE", *GROUPS]], names=["item", "variety"]).to_frame(index=False)
    rows = rows.assign(group=rows["variety"].map(GROUPS), benchmark=BENCHMARKS[rows["item"] % 4])
    rows = rows.assign(step=rows["variety"].str.split("-").str[0].map(STEPS))
    correct = random.random(len(rows)) < 0.6 - np.where(rows["variety"] == "SAE", 0, loss(rows))
    facts = {"model": "m", "protocol": "generate", "source": "ours", "rewriter": "rules", "damage": "", "chance": 0.25}
    return pair_with_standard(rows.assign(correct=correct, gold_probability=np.nan, **facts)).astype({"item": str})


def costs(where):
    return lambda sign, random: [paired(random, lambda rows: 0.3 * sign * rows.eval(where))]


def by_distance(sign, random):
    return paired(random, lambda rows: 0.1 * sign * rows["step"]), DISTANCES


def faulty(column, **names):
    return lambda sign, random: [pd.DataFrame([{"n": 100, column: 0 if sign > 0 else 5} | names])]


def ranked(sign, random):
    """Accuracies on GSM8K that differ between first languages as the published ones do, or the other way."""
    rows = pd.MultiIndex.from_product([range(600), ["SAE", *PUBLISHED]], names=["item", "variety"]).to_frame(
        index=False
    )
    correct = random.random(len(rows)) < 0.6 + sign * (rows["variety"].map(PUBLISHED).fillna(77) - 77) / 100
    facts = {"model": "m", "protocol": "generate", "source": "authors", "rewriter": "theirs", "chance": 0}
    rows = rows.assign(correct=correct, gold_probability=np.nan, benchmark="gsm8k", group="level A", **facts)
    return [pair_with_standard(rows)]


PLANTS = {
    "ranking_as_released": ranked,
    "ranking_when_repaired": ranked,
    "learners_cost_more_as_released": costs("group != 'dialects'"),
    "dialects_cost": costs("group == 'dialects'"),
    "learner_english_costs": costs("group != 'dialects'"),
    "learners_cost_more": costs("group != 'dialects'"),
    "level_a_costs_more": costs("group == 'level A'"),
    "reasoning_loses_more": costs("benchmark in ('gsm8k', 'hellaswag')"),
    "distant_dialects_cost_more": by_distance,
    "distant_languages_cost_more": by_distance,
    "dialect_gold_is_right": faulty("wrong_gold", stage="final", variety="IrE"),
    "learner_gold_is_right": faulty("wrong_gold", stage="final", variety="ar-A"),
    "blanks_survive": faulty("lost_blank", stage="cefr", benchmark="winogrande"),
}


def spoiled(plant, **columns):
    """The planted effect, in a model whose rows have these values."""

    def spoil(random):
        rows, *others = plant(1, random)
        return rows.assign(**columns), *others

    return spoil


SPOILED = {
    name: {"constant": spoiled(plant, answer="A"), "chance": spoiled(plant, chance=0.7)}
    for name, plant in PLANTS.items()
    if name not in ("dialect_gold_is_right", "learner_gold_is_right", "blanks_survive")
}
