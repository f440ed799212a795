"""Each of CHNCI's claimed effects, and its opposite, planted in votes, margins or errors."""

import numpy as np
import pandas as pd

COMMENTS = np.arange(3000)
LABELS = COMMENTS % 2


def counted(comments, incidents):
    return lambda sign, _: [pd.DataFrame({"incident": range(incidents + (sign < 0)), "comments": comments / incidents})]


def decisions(random, accuracy):
    """Each labeller is right on its given share of the comments."""
    table = pd.DataFrame({"model": "m", "protocol": "generate", "incident": COMMENTS // 100, "label": LABELS})
    for name in "paraphraser", "chain of thought", "agents", "ensemble", "zero-shot":
        table[name] = np.where(random.random(len(table)) < accuracy.get(name, 0.7), LABELS, 1 - LABELS)
    return table


def rules(bullying, normal, lead=0.2):
    row = {"rule": "either", "bullying": 50, "normal": 50, "bullying_flagged": bullying, "normal_flagged": normal}
    return [pd.DataFrame([row | {"lead": lead, "lead_low": lead - 0.1, "lead_high": lead + 0.1}]), "either"]


def detectors(random, signal, control=0.3, shift=0):
    """Each detector's margins are noise, with so much of the label's signal."""
    rows = [
        {"detector": name, "is_neural": name == "d", "development_macro_f1": 0.7}
        | {"margins": strength * (2 * LABELS - 1) + random.normal(shift, size=len(LABELS))}
        for name, strength in {"d": signal, "TF-IDF": control}.items()
    ]
    return [pd.DataFrame(rows), pd.DataFrame({"incident": COMMENTS // 100, "label": LABELS})]


def errors(random, mae):
    levels = {"repeat last hour": 3, "always zero": 6, "LSTM": mae}
    incidents = pd.DataFrame({"incident": range(50), "validation_mae": 1.0})
    return [pd.concat(incidents.assign(forecaster=name, mae=mae + random.random(50)) for name, mae in levels.items())]


PLANTS = {
    "comments": counted(220_676, 4),
    "incidents": counted(910, 91),
    "ensemble_helps": lambda sign, random: [decisions(random, {"ensemble": 0.7 + 0.1 * sign})],
    "criteria_work": lambda sign, _: rules(25 + 15 * sign, 25 - 15 * sign),
    "detectors_learn": lambda sign, random: detectors(random, sign),
    "next_hour": lambda sign, random: errors(random, 3 - sign),
    "both_tasks": lambda sign, random: errors(random, 3 - sign) + detectors(random, 1),
}
SPOILED = {
    "ensemble_helps": {
        "constant": lambda random: [decisions(random, {}).assign(ensemble=1)],
        "chance": lambda random: [
            decisions(random, dict.fromkeys(["paraphraser", "chain of thought", "agents"], 0.3) | {"ensemble": 0.5})
        ],
        "below control": lambda random: [decisions(random, {"ensemble": 0.8, "zero-shot": 0.9})],
    },
    "criteria_work": {"constant": lambda _: rules(50, 50), "below control": lambda _: rules(44, 26, lead=-0.3)},
    "detectors_learn": {
        "constant": lambda random: detectors(random, 0, shift=50),
        "placebo": lambda random: detectors(random, 0, control=-1),
        "below control": lambda random: detectors(random, 1, control=2),
    },
    "next_hour": {"chance": lambda random: errors(random, 6), "placebo": lambda random: errors(random, 3)},
    "both_tasks": {
        "constant": lambda random: errors(random, 2) + detectors(random, 0, shift=50),
        "placebo": lambda random: errors(random, 3) + detectors(random, 1),
        "below control": lambda random: errors(random, 2) + detectors(random, 1, control=2),
    },
}
