"""Each of FinTagging's claimed effects, and its opposite, planted in marks, choices, ranks or counts."""

import numpy as np
import pandas as pd

from replicata.papers.fintagging.metrics import TRIPLET, matched

CONTEXTS = np.arange(300)


def marks(random, setting, right, concept=CONTEXTS):
    """One gold fact in each context, predicted with probability `right`."""
    found = random.random(len(CONTEXTS)) < right
    rows = {"context": CONTEXTS, "value": CONTEXTS, "type": "t", "concept": concept, "gold": True, "predicted": found}
    return pd.DataFrame(rows).assign(system="m", setting=setting, on="benchmark")


def choices(random, given, helped):
    parts = {"gold facts": given, "gold candidate": helped}
    fact = {"context": CONTEXTS, "unit": CONTEXTS, "value": 1, "concept": "A", "first": "B", "offered": 10}
    rows = pd.concat(
        pd.DataFrame(fact | {"task": task, "right": random.random(len(CONTEXTS)) < right})
        for task, right in parts.items()
    )
    return rows.assign(system="m", on="benchmark", replicata=np.where(rows["right"], "A", "C"))


def ranks(random, found):
    rows = pd.MultiIndex.from_product([CONTEXTS, ["SAC, embeddings", "FWC, embeddings"]], names=["context", "method"])
    rows = rows.to_frame(index=False).assign(depth=200, encoder="e")
    rows["category"] = np.where(rows["context"] % 2, "text", "table")
    return rows.assign(rank=np.where(random.random(len(rows)) < found(rows), 5, np.inf))


def easier_if(where, *more):
    return lambda sign, random: [ranks(random, lambda rows: 0.5 + 0.3 * sign * rows.eval(where)), *more]


def at_chance_unless(where, *more):
    return lambda random: [ranks(random, lambda rows: np.where(rows.eval(where), 0.5, 200 / 17388)), *more]


def stages(random, two=0.6, unranked=0.1, helped=0.6):
    settings = {"two stages": two, "one step": 0.4, "no reranking": unranked}
    return pd.concat(marks(random, *each) for each in settings.items()), choices(random, 0.05, helped)


def by_frequency(sign, random):
    """Half of the facts have one of fifteen frequent concepts, and each of the others has its own."""
    is_frequent = CONTEXTS % 2 == 1
    right = 0.5 + 0.3 * sign * np.where(is_frequent, 1, -1)
    rows = marks(random, "supervised", right, np.where(is_frequent, -(CONTEXTS % 30), CONTEXTS))
    return [rows.assign(examples=np.where(is_frequent, 50, 2))]


def names_only(*concepts):
    """A token tagger that finds every fact, and gives it one of these concepts at random."""

    def spoil(random):
        gold = pd.DataFrame({"context": CONTEXTS, "value": "1", "type": "t"})
        gold["concept"] = np.where(CONTEXTS % 5 < 2, "Revenues", CONTEXTS.astype(str))
        predicted = gold.assign(concept=random.choice(concepts, len(gold)))
        rows = matched(gold, predicted, TRIPLET)
        return [rows.assign(system="m", examples=np.where(rows["concept"] == "Revenues", 50, 2))]

    return spoil


PLANTS = {
    "extraction_is_easier": lambda sign, random: (
        marks(random, "extraction", 0.33),
        choices(random, 0.5 - 0.3 * sign, 0.8),
    ),
    "two_stages_win": lambda sign, random: stages(random, two=0.4 + 0.2 * sign),
    "retrieval_limits": lambda sign, random: [choices(random, 0.5 - 0.3 * sign, 0.5)],
    "structure_helps": easier_if("method == 'SAC, embeddings'", pd.DataFrame()),
    "tables_are_harder": easier_if("category == 'text'"),
    "frequent_concepts_win": by_frequency,
    "taxonomy_size": lambda sign, random: [pd.DataFrame({"concepts": [17388 if sign > 0 else 17688]})],
}

SPOILED = {
    "extraction_is_easier": {
        "chance": lambda random: (marks(random, "extraction", 0.6), choices(random, 0.05, 0.1)),
        "constant": lambda random: (marks(random, "extraction", 0.6).assign(value=1), choices(random, 0.05, 0.8)),
    },
    "two_stages_win": {
        "chance": lambda random: stages(random, helped=0.1),
        "below control": lambda random: stages(random, unranked=0.8),
    },
    "retrieval_limits": {"chance": lambda random: [choices(random, 0, 0.1)]},
    "structure_helps": {"chance": at_chance_unless("method == 'SAC, embeddings'", pd.DataFrame())},
    "tables_are_harder": {"chance": at_chance_unless("category == 'text'")},
    "frequent_concepts_win": {"constant": names_only("Revenues"), "chance": names_only(*["Revenues"] * 9, "Assets")},
}
