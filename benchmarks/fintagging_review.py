"""How the review's checks of arithmetic do on real filings.

It lists the strong findings on 32 unaltered annual reports, 20 of them with their linkbases. It then plants errors of
accounting in five of those, by seed, and counts the ones that the check for their kind flags. No tagger is needed.
"""

import argparse
from collections.abc import Iterator

import pandas as pd

from replicata.data import fetch
from replicata.papers.fintagging.accounting import STRONG
from replicata.papers.fintagging.corpus import authors_keys, training_keys
from replicata.papers.fintagging.facts import Filing, read_filing
from replicata.papers.fintagging.linkbase import read_linkbase
from replicata.papers.fintagging.planting import plant_accounting
from replicata.papers.fintagging.reading import Reading
from replicata.papers.fintagging.review import arithmetic_flags

SPOILT = ["axta", "irdm", "nftn", "nweg", "rddt"]
KINDS = ["balance", "shares", "footing", "footing", "footing", "negative", "negative", "negative"]


def planted(filing: Filing, arcs: pd.DataFrame, seed: int) -> Iterator[tuple[str, bool, bool, bool]]:
    """For each error, with and without the linkbase: whether it is flagged, and whether strongly."""
    spoilt, errors = plant_accounting(filing, arcs, KINDS, seed)
    reading = Reading(spoilt)
    for linkbase in arcs, None:
        weights = {(flag.check, flag.fact): flag.weight for flag in arithmetic_flags(reading, linkbase)}
        for kind, fact in errors.itertuples(index=False):
            yield kind, linkbase is not None, (kind, fact) in weights, weights.get((kind, fact), 0) >= STRONG


def main(companies: list[str], seeds: int) -> None:
    rows = []
    for company in companies:
        key = training_keys()[company]
        filing = read_filing(fetch(key), company)
        arcs = read_linkbase(fetch(key.replace(".htm", "_cal.xml"))) if company in authors_keys() else None
        flags = list(arithmetic_flags(Reading(filing), arcs))
        strong = {(flag.check, flag.cause): flag for flag in flags if flag.weight >= STRONG}
        print(f"{company}: {len(strong)} strong findings, and {len(flags)} flags in all", flush=True)
        for flag in strong.values():
            print(f"  {flag.check}, {filing.facts['concept'][flag.fact]}: {flag.reason}")
        if company in SPOILT:
            rows += [row for seed in range(seeds) for row in planted(filing, arcs, seed)]
    if rows:
        table = pd.DataFrame(rows, columns=["error", "linkbase", "flagged", "strong"]).assign(planted=1)
        print(table.groupby(["error", "linkbase"]).sum().to_string())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--companies", nargs="+", default=list(training_keys()))
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    main(arguments.companies, arguments.seeds)
