"""Each of FinTagging's claimed effects, and its opposite, planted in marks, choices, ranks or counts."""

import numpy as np
import pandas as pd

CONTEXTS = np.arange(300)


def marks(random, setting, right, concept=CONTEXTS):
    """One gold fact in each context, predicted with probability `right`."""
    found = random.random(len(CONTEXTS)) < right
    rows = {"context": CONTEXTS, "type": "t", "concept": concept, "gold": True, "predicted": found}
    return pd.DataFrame(rows).assign(system="m", setting=setting)


def choices(random, given, helped):
    parts = {"gold facts": given, "gold facts and candidate": helped}
    return pd.concat(
        pd.DataFrame({"context": CONTEXTS, "right": random.random(len(CONTEXTS)) < right}).assign(
            system="m", setting=setting, chance=0.1
        )
        for setting, right in parts.items()
    )


def ranks(random, found):
    rows = pd.MultiIndex.from_product([CONTEXTS, ["SAC, embeddings", "FWC, embeddings"]], names=["context", "method"])
    rows = rows.to_frame(index=False).assign(depth=200, encoder="e")
    rows["category"] = np.where(rows["context"] % 2, "text", "table")
    return rows.assign(rank=np.where(random.random(len(rows)) < found(rows), 5, np.inf))


def easier_if(where):
    return lambda sign, random: [ranks(random, lambda rows: 0.5 + 0.3 * sign * rows.eval(where))]


def stages_differ(sign, random):
    both = [marks(random, "two stages", 0.4 + 0.2 * sign), marks(random, "one step", 0.4)]
    return pd.concat(both), choices(random, 0.3, 0.6)


def by_frequency(sign, random):
    """Half of the facts share one concept, and each of the others has its own."""
    is_frequent = CONTEXTS % 2 == 0
    right = 0.5 + 0.45 * sign * np.where(is_frequent, 1, -1)
    return [marks(random, "tokens", right, np.where(is_frequent, -1, CONTEXTS))]


def counted(sign, random):
    return [pd.DataFrame([{"concepts": 17388 if sign > 0 else 17688, "lost_queries": 0 if sign > 0 else 9}])]


PLANTS = {
    "extraction_is_easier": lambda sign, random: (
        marks(random, "extraction", 0.33),
        choices(random, 0.5 - 0.3 * sign, 0.8),
    ),
    "two_stages_win": stages_differ,
    "retrieval_limits": lambda sign, random: [choices(random, 0.5 - 0.3 * sign, 0.5)],
    "structure_helps": easier_if("method == 'SAC, embeddings'"),
    "tables_are_harder": easier_if("category == 'text'"),
    "frequent_concepts_win": by_frequency,
    "taxonomy_size": counted,
    "every_value_has_a_row": counted,
}
