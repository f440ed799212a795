"""How the review does on real filings.

It lists the strong findings of every check on 32 unaltered annual reports, 20 of them with their linkbases. It also
plants errors of accounting in five of those, by seed, and counts the ones that the check for their kind flags. No
tagger is needed, except with --quarter.
"""

import argparse
import random
from collections.abc import Iterable, Iterator

import pandas as pd

from replicata.data import fetch
from replicata.models import load_model
from replicata.papers.fintagging.corpus import QUARTERLY, authors_keys, training_keys
from replicata.papers.fintagging.facts import Filing, read_filing
from replicata.papers.fintagging.findings import STRONG, Flag
from replicata.papers.fintagging.quarterly import plant_accounting
from replicata.papers.fintagging.review import arithmetic_flags, flags_on_facts
from replicata.papers.fintagging.sums import read_linkbase
from replicata.papers.fintagging.tagger import Reading
from replicata.papers.fintagging.tagging import ENCODER, location
from replicata.papers.fintagging.taxonomy import read_taxonomy
from replicata.papers.fintagging.teaching import Teachers

SPOILT = ["axta", "irdm", "nftn", "nweg", "rddt"]
KINDS = ["balance", "shares", "footing", "footing", "footing"]


def groups() -> dict[str, str]:
    """Each company's group. The five that are drawn depend on the seed alone."""
    others = sorted(training_keys().keys() - set(SPOILT))
    random.Random(0).shuffle(others)
    return dict.fromkeys(SPOILT, "spoilt") | dict.fromkeys(others[:5], "drawn") | dict.fromkeys(others[5:], "other")


def print_strong(filing: Filing, flags: Iterable[Flag]) -> int:
    """Prints the strongest flag of each strong finding, and counts them."""
    ascending = sorted(flags, key=lambda flag: flag.weight)
    strong = {(flag.check, flag.cause): flag for flag in ascending if flag.weight >= STRONG}
    print(f"{filing.name}: {len(strong)} strong findings", flush=True)
    for flag in strong.values():
        fact, [place] = filing.facts.loc[flag.fact], location(filing.facts.loc[[flag.fact]])
        print(f"  {flag.check}, {fact['concept']}, {fact['text']} in {place} (id {fact['id']}): {flag.reason}")
    return len(strong)


def planted(filing: Filing, arcs: pd.DataFrame, seed: int) -> Iterator[tuple[str, bool, bool, bool]]:
    """For each error, with and without the linkbase: whether it is flagged, and whether strongly."""
    spoilt, errors = plant_accounting(filing, arcs, KINDS, seed)
    reading = Reading(spoilt)
    for linkbase in arcs, None:
        weights = {(flag.check, flag.fact): flag.weight for flag in arithmetic_flags(reading, linkbase)}
        for kind, fact in errors.itertuples(index=False):
            yield kind, linkbase is not None, (kind, fact) in weights, weights.get((kind, fact), 0) >= STRONG


def annual(companies: list[str], seeds: int) -> None:
    taxonomy, counts, rows = read_taxonomy(None), {}, []
    for company in companies:
        key = training_keys()[company]
        filing = read_filing(fetch(key), company)
        arcs = read_linkbase(fetch(key.replace(".htm", "_cal.xml"))) if company in authors_keys() else None
        counts[company] = print_strong(filing, flags_on_facts(None, Reading(filing), taxonomy, None, arcs))
        if company in SPOILT:
            rows += [row for seed in range(seeds) for row in planted(filing, arcs, seed)]
    print(pd.Series(counts).groupby(groups(), sort=False).agg(reports="size", strong="sum").to_string())
    if rows:
        table = pd.DataFrame(rows, columns=["error", "linkbase", "flagged", "strong"]).assign(planted=1)
        print(table.groupby(["error", "linkbase"]).sum().to_string())


def quarter() -> None:
    """The only report with an earlier one, which the `changed` check needs."""
    previous, filing = Reading(read_filing(fetch(training_keys()["aapl"]))), read_filing(fetch(QUARTERLY))
    tagger = Teachers(load_model(ENCODER)).tagger(previous=previous)
    flags = list(flags_on_facts(tagger, Reading(filing), tagger.taxonomy, previous, None))
    print_strong(filing, flags)
    for flag in {flag.cause: flag for flag in flags if flag.check == "changed"}.values():
        print(f"changed, weight {flag.weight}: {flag.suggestion} is now {filing.facts['concept'][flag.fact]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--companies", nargs="+", default=list(groups()))
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--quarter", action="store_true", help="review a 10-Q against its 10-K instead")
    arguments = parser.parse_args()
    if arguments.quarter:
        quarter()
    else:
        annual(arguments.companies, arguments.seeds)
