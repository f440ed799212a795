"""How the review does on filings that were not used to write its checks.

It lists the strong findings of each unaltered filing. It then plants errors of accounting by seed, and counts those
among the top 20 findings: under the check for that kind of error, and under any check. The five filings were drawn by
`random.Random(0).sample` from the authors' twenty, before the checks were written. The tagger that helps
with the review learns from none of the twenty.
"""

import argparse

import pandas as pd

from replicata.data import fetch
from replicata.models import load_model
from replicata.papers.fintagging.corpus import authors_keys
from replicata.papers.fintagging.facts import read_filing
from replicata.papers.fintagging.findings import by_cause
from replicata.papers.fintagging.linkbase import read_linkbase
from replicata.papers.fintagging.planting import plant_accounting
from replicata.papers.fintagging.reading import Reading
from replicata.papers.fintagging.review import all_flags
from replicata.papers.fintagging.tagging import ENCODER, suggest
from replicata.papers.fintagging.teachers import Teachers

HELD_OUT = ["axta", "irdm", "nftn", "nweg", "rddt"]
KINDS = ["balance", "shares", "footing", "footing", "footing", "negative", "negative", "negative"]


def main(companies: list[str], seeds: int) -> None:
    teachers = Teachers(load_model(ENCODER))
    tagger, taxonomy = teachers.tagger(without=teachers.in_subsets), teachers.taxonomy
    rows, counts = [], []
    for company in companies:
        key = authors_keys()[company]
        reading = Reading(read_filing(fetch(key), company))
        arcs = read_linkbase(fetch(key.replace(".htm", "_cal.xml")))
        suggested = suggest(tagger, reading)
        findings = by_cause(all_flags(tagger, reading, suggested, taxonomy, None, arcs))
        counts.append(len(strong := findings.query("evidence == 'strong'")))
        print(f"{company}: {len(strong)} strong findings of {len(findings)}", flush=True)
        for each in strong.itertuples():
            print(f"  {each.check}, {each.statement}, {each.location}, {each.label}, {each.filed}: {each.reason}")
        for seed in range(seeds):
            spoilt, errors = plant_accounting(reading.filing, arcs, KINDS, seed)
            for linkbase in arcs, None:
                top = by_cause(all_flags(tagger, Reading(spoilt), suggested, taxonomy, None, linkbase)).head(20)
                for kind, fact in errors.itertuples(index=False):
                    checks = {each.check for each in top.itertuples() if fact in each.facts}
                    rows.append((kind, linkbase is not None, kind in checks, bool(checks)))
    print(f"The median is {pd.Series(counts).median():g} strong findings.")
    if rows:
        table = pd.DataFrame(rows, columns=["error", "linkbase", "by its check", "by any check"]).assign(planted=1)
        print(table.groupby(["error", "linkbase"]).sum().to_string())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--companies", nargs="+", default=HELD_OUT)
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    main(arguments.companies, arguments.seeds)
