"""How often our tagger is right on companies that it has learnt nothing from.

Each of the authors' twenty filings, or of those in a folder, is left out of the training in turn and then tagged. One
company's quarterly report is tagged with and without its annual one, and reviewed with planted errors.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.models.model import Model
from replicata.papers.fintagging import corpus, held_out
from replicata.papers.fintagging.benchmark import build, gold_of, scored_part
from replicata.papers.fintagging.facts import Filing, read_filing
from replicata.papers.fintagging.findings import by_number
from replicata.papers.fintagging.marking import mark_contexts
from replicata.papers.fintagging.metrics import PAIR, TRIPLET, each_context, ranks, set_scores
from replicata.papers.fintagging.own_filing import agreement
from replicata.papers.fintagging.parameters import ENCODER
from replicata.papers.fintagging.review import all_flags
from replicata.papers.fintagging.source import Source
from replicata.papers.fintagging.tagger import Reading, Tagger
from replicata.papers.fintagging.tagging import public_view, suggest
from replicata.papers.fintagging.taxonomy import TYPES
from replicata.papers.fintagging.teaching import Teachers
from replicata.stats import mean_estimate

BANDS = {"none": 0, "1": 1, "2 to 3": 3, "4 to 6": 6, "7 to 9": 9, "10 or more": np.inf}
F1S = ["gold", "micro_f1", "micro_low", "micro_high", "macro_f1"]
BOTTOM_LINES = [
    "LiabilitiesAndStockholdersEquity",
    "EarningsPerShareBasic",
    "ComprehensiveIncomeNetOfTax",
    "NetCashProvidedByUsedInOperatingActivities",
    "NetCashProvidedByUsedInFinancingActivities",
]


def in_primary_statement(numbers: pd.DataFrame) -> pd.Series:
    """Which numbers lie in the primary statements.

    The tagger knows these by their titles. To judge it, they are found from the filed tags: the run of tables from the
    first to the last that introduces one of five bottom lines.
    """
    bottom_lines = numbers[numbers["gold"].isin([f"us-gaap:{name}" for name in BOTTOM_LINES])]
    blocks = bottom_lines.groupby("gold")["block"].min()
    # A schedule after the notes may be the first to use one of them.
    blocks = blocks[(blocks - blocks.quantile(interpolation="lower")).abs() <= 50]
    return numbers["block"].between(blocks.min(), blocks.max())


def tag_marks(numbers: pd.DataFrame, concepts: pd.Series) -> pd.DataFrame:
    """A row per fact or suggestion. `rank` is the filed concept's place among the candidates, from 1.

    A fact is a number that the company tagged with one of `concepts`. Every fact counts, also one that the tagger took
    for no fact. A suggestion for any other number is wrong, and is kept for the test of confidence.
    """
    marks = pd.DataFrame(
        {
            "is_fact": numbers["gold"].isin(concepts),
            "is_primary": in_primary_statement(numbers),
            "is_suggested": numbers["concept"].notna(),
            "rank": ranks(numbers["gold"], numbers["candidates"]),
            "confidence": numbers["confidence"].round(3),
        }
    )
    return marks[marks["is_fact"] | marks["is_suggested"]]


def confidence_bins(marks: pd.DataFrame) -> pd.DataFrame:
    """For each tenth of the range: how many suggestions, their mean confidence, and the share that is right."""
    suggestions = marks[marks["is_suggested"]].assign(right=marks["rank"] == 1)
    tenths = (10 * suggestions["confidence"]).astype(int).clip(upper=9)
    summary = {"suggestions": ("right", "size"), "confidence": ("confidence", "mean"), "right": ("right", "mean")}
    return suggestions.groupby(tenths).agg(**summary).reset_index(drop=True)


def calibration_error(marks: pd.DataFrame) -> float:
    """The mean gap between confidence and accuracy, over bins of confidence."""
    bins = confidence_bins(marks)
    gaps = (bins["confidence"] - bins["right"]).abs()
    return float(np.average(gaps, weights=bins["suggestions"])) if len(bins) else np.nan


def tag_counts(marks: pd.DataFrame) -> dict[str, float]:
    """The counts behind the tagger's accuracy, and its calibration error."""
    facts = marks[marks["is_fact"]]
    return {
        "facts": len(facts),
        "first": (facts["rank"] == 1).sum(),
        "in_ten": (facts["rank"] <= 10).sum(),
        "primary": facts["is_primary"].sum(),
        "primary_suggested": (facts["is_primary"] & facts["is_suggested"]).sum(),
        "calibration_error": round(calibration_error(marks), 4),
    }


def copied_tags(numbers: pd.DataFrame, tagged: pd.DataFrame) -> pd.Series:
    """For each number, the commonest `concept` of the most similar `tagged` rows.

    This control needs no model. It goes by the row's label: in the same section and column and under the same row if
    there is one, and otherwise in any. Failing that, it goes by the column. This order is the strongest of the few that
    we tried on the quarterly report.
    """
    concepts = pd.Series(None, numbers.index, dtype=object)
    closest_first = ["label", "section", "header", "above"]
    for keys in [closest_first[:count] for count in (4, 3, 2, 1)] + [["header"]]:
        counts = tagged.groupby([*keys, "concept"]).size().sort_values(ascending=False, kind="stable")
        usual = counts.reset_index().drop_duplicates(keys).set_index(keys)["concept"]
        concepts = concepts.fillna(numbers[keys].join(usual, on=keys)["concept"])
    return concepts


def suggestion_marks(tagger: Tagger, reading: Reading, types: pd.Series) -> pd.DataFrame:
    """The marks of `tag`, with the ranks before the second look and whether copying is right."""
    concepts = types.index[types.isin(TYPES)]
    suggested = suggest(tagger, reading)
    numbers = public_view(suggested, reading)
    marks = tag_marks(numbers, concepts)
    by_words = tag_marks(public_view(suggest(tagger, reading, with_structure=False), reading), concepts)
    copied = public_view(suggested.assign(concept=copied_tags(suggested, tagger.usage)), reading)
    return marks.assign(rank_by_words=by_words["rank"], copy_is_right=copied["concept"] == numbers["gold"])


def marks_in_filing(tagger: Tagger, reading: Reading, types: pd.Series) -> pd.DataFrame:
    """End-to-end marks on a whole filing. `filers` is how many of the tagger's teachers use a concept."""
    whole = scored_part(build(reading.filing, types))
    found = held_out.triplets(tagger, reading, whole.contexts["context"])
    marks = mark_contexts(whole.contexts, whole.gold, found, TRIPLET)
    filers = tagger.usage.groupby("concept")["company"].nunique()
    return marks.assign(filers=marks["concept"].map(filers).fillna(0).astype(int))


def review(
    tagger: Tagger, reading: Reading, suggested: pd.DataFrame, taxonomy: pd.DataFrame, previous: Reading | None
) -> pd.DataFrame:
    """A row per flagged number, strongest evidence first."""
    return by_number(all_flags(tagger, reading, suggested, taxonomy, previous))


def sibling(concept: str, taxonomy: pd.DataFrame, encoder: Model) -> str:
    """The other concept of the same type whose text is most like this one's."""
    [kind] = taxonomy.loc[taxonomy["concept"] == concept, "type"]
    alike = taxonomy[taxonomy["type"] == kind]
    vectors, is_itself = encoder.embed(alike["text"], truncate=True), (alike["concept"] == concept).to_numpy()
    return str(alike["concept"].iloc[(vectors @ vectors[is_itself][0] - 2 * is_itself).argmax()])


def plant(
    filing: Filing, taxonomy: pd.DataFrame, encoder: Model, count: int, whole_rows: bool, seed: int
) -> tuple[Filing, pd.DataFrame]:
    """The filing with `count` errors in different rows, siblings and scales by turns, and each one's facts.

    A filer who picks the wrong concept usually does so for a whole row, which is harder to see than one odd cell. The
    review was developed with such errors in mind, so real ones will be found less often.
    """
    facts = filing.facts.copy()
    eligible = facts[facts["concept"].isin(taxonomy["concept"]) & (facts["block"] >= 0) & (facts["value"].abs() > 0)]
    draw = random.Random(seed)
    chosen = (
        eligible.loc[draw.sample(list(eligible.index), len(eligible))].drop_duplicates(["block", "row"]).head(count)
    )
    errors = []
    for number, fact in enumerate(chosen.itertuples()):
        in_its_row = eligible.query("block == @fact.block and row == @fact.row and concept == @fact.concept").index
        spoilt = list(in_its_row) if whole_rows else [fact.Index]
        if number % 2:
            shift = draw.choice([-3, 3])
            facts.loc[spoilt, "scale"] += shift
            facts.loc[spoilt, "value"] *= 10.0**shift
            facts.loc[spoilt, "decimals"] -= shift
        else:
            facts.loc[spoilt, "concept"] = sibling(fact.concept, taxonomy, encoder)
        errors.append(("scale" if number % 2 else "sibling", spoilt))
    return replace(filing, facts=facts), pd.DataFrame(errors, columns=["error", "facts"])


def found_in(review: pd.DataFrame, errors: pd.DataFrame, top: int = 50) -> pd.Series:
    """Whether each error has one of its facts among the first rows of a review."""
    first = set(review["fact"].head(top))
    return errors["facts"].map(lambda facts: not first.isdisjoint(facts))


def _two_reports(teachers: Teachers) -> tuple[Reading, Reading]:
    """The first teacher's annual report, and its next quarterly one."""
    [annual] = teachers.filings(without=list(teachers.hashes)[1:])
    path = paper_file("fintagging", "sample/quarterly.htm") if teachers.is_sample else fetch(corpus.QUARTERLY)
    return Reading(annual), Reading(read_filing(path))


def _settings(teachers: Teachers, annual: Reading) -> Iterator[tuple[str, Reading | None, Tagger]]:
    for setting, previous in ("with the earlier filing", annual), ("without it", None):
        yield setting, previous, teachers.tagger([annual.filing.name], previous)


def tagged_quarter(teachers: Teachers) -> pd.DataFrame:
    """For each setting: the facts, how many are `correct`, and the flags on the report as filed."""
    annual, reading = _two_reports(teachers)
    is_us_gaap = reading.filing.facts["concept"].str.startswith("us-gaap:")
    rows: list[tuple[str, int, int | None]] = []
    for setting, previous, tagger in _settings(teachers, annual):
        suggested = suggest(tagger, reading)
        flags = review(tagger, reading, suggested, teachers.taxonomy, previous)
        rows.append((setting, agreement(suggested["concept"], reading, is_us_gaap).sum(), len(flags)))
    copied = copied_tags(reading.numbers, annual.filed[["mention", "concept"]].join(annual.numbers, on="mention"))
    rows.append(("copying by row label", agreement(copied, reading, is_us_gaap).sum(), None))
    table = pd.DataFrame(rows, columns=["setting", "correct", "flags_as_filed"]).astype({"flags_as_filed": "Int64"})
    return table.assign(facts=is_us_gaap.sum(), company=annual.filing.name)


def spoilt_quarter(teachers: Teachers) -> pd.DataFrame:
    """For each setting and extent of error: how many were planted, and found in 2.5 flags for each."""
    annual, reading = _two_reports(teachers)
    count = min(20, len(reading.filing.facts) // 8)
    top, rows = count * 5 // 2, []
    for setting, previous, tagger in _settings(teachers, annual):
        suggested = suggest(tagger, reading)
        for extent, whole_rows in ("one cell", False), ("a whole row", True):
            spoilt, errors = plant(
                reading.filing, teachers.taxonomy, teachers.encoder, count, whole_rows, teachers.seed
            )
            flags = review(tagger, Reading(spoilt), suggested, teachers.taxonomy, previous)
            found = found_in(flags, errors, top).groupby(errors["error"]).sum()
            counts = {"planted": len(errors), "found": found.sum(), **found}
            rows.append({"setting": setting, "spoilt": extent, **counts})
    return pd.DataFrame(rows).assign(by_chance=count * top / len(reading.filing.facts), top=top)


def show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}\n{table.round(3).to_string()}", flush=True)


def suggestions(marks: pd.DataFrame) -> None:
    groups = [*marks.groupby("company"), ("all", marks)]
    show("Counts by company", pd.DataFrame({company: tag_counts(rows) for company, rows in groups}).T)
    facts = marks[marks["is_fact"]]
    is_first = {
        "copying other companies' tag for the row": facts["copy_is_right"],
        "before the second look": facts["rank_by_words"] == 1,
        "ours": facts["rank"] == 1,
    }
    shares = {name: mean_estimate(right, facts["company"]).as_share()._asdict() for name, right in is_first.items()}
    show("The first candidate is right, with intervals over companies", pd.DataFrame(shares).T)


def by_frequency(marks: pd.DataFrame) -> None:
    facts = marks[marks["concept"] != ""]
    bands = facts.groupby(pd.cut(facts["filers"], [-1, *BANDS.values()], labels=list(BANDS)), observed=True)
    scores = {
        band: set_scores(rows, rows.groupby("context")["company"].first(), 0) for band, rows in [*bands, ("all", facts)]
    }
    show("Whole filings, by how many teachers use the concept", pd.DataFrame(scores).T[F1S])


def main(source: Source) -> None:
    teachers = Teachers(load_model(ENCODER), source.is_sample)
    suggested, triplets = [], []
    for filing, tagger in teachers.each_left_out(list(corpus.read_all(source.paths).values())):
        reading = Reading.of(filing)
        suggested.append(suggestion_marks(tagger, reading, source.types).assign(company=filing.name))
        triplets.append(marks_in_filing(tagger, reading, source.types))
    suggestions(pd.concat(suggested, ignore_index=True))
    by_frequency(pd.concat(triplets, ignore_index=True))

    contexts, tagger = source.subsets.query("source == 'FinNI'"), teachers.tagger(without=teachers.in_subsets)
    found = held_out.triplets(tagger, held_out.read_contexts(contexts), contexts["context"], link=False)
    pairs = mark_contexts(contexts, gold_of(contexts), found, PAIR)
    show("The FinNI subset", pd.DataFrame([set_scores(pairs, each_context(pairs), 0)])[F1S[:4]])
    show("The next quarter", tagged_quarter(teachers))
    show("Planted errors", spoilt_quarter(teachers))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="authors", choices=["sample", "sec", "authors"])
    parser.add_argument("--filings", type=Path, help="a folder of inline XBRL filings, in place of the corpus's")
    main(Source(**vars(parser.parse_args())))
