"""How the review does on real filings.

It lists the strong findings of every check on 32 unaltered annual reports, 20 of them with their linkbases. It also
plants errors of accounting in five of those, by seed, and counts the ones that the check for their kind flags. No
tagger is needed, except with --quarter.
"""

import argparse
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import pandas as pd

from replicata.data import fetch
from replicata.models import load_model
from replicata.papers.fintagging.accounting import Flag
from replicata.papers.fintagging.corpus import QUARTERLY, authors_keys, training_keys
from replicata.papers.fintagging.facts import Filing, read_filing
from replicata.papers.fintagging.findings import STRONG, location
from replicata.papers.fintagging.layout import Block
from replicata.papers.fintagging.parameters import ENCODER
from replicata.papers.fintagging.review import arithmetic_flags, flags_on_facts
from replicata.papers.fintagging.sums import read_linkbase
from replicata.papers.fintagging.tagger import Reading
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


def _retyped(filing: Filing, fact: int, text: str) -> Filing:
    """The filing with one fact shown, and valued, as `text`, which is as long as what it replaces."""
    old, facts, blocks = filing.facts.loc[fact], filing.facts.copy(), list(filing.blocks)
    rows = [list(row) for row in blocks[old["block"]].rows]
    cell = rows[old["row"]][old["cell"]]
    rows[old["row"]][old["cell"]] = cell._replace(text=cell.text[: old["start"]] + text + cell.text[old["end"] :])
    blocks[old["block"]] = Block(rows, blocks[old["block"]].is_table)
    ratio = float(text.replace(",", "")) / float(old["text"].replace(",", ""))
    facts.loc[fact, ["text", "value"]] = [text, old["value"] * ratio]
    return replace(filing, facts=facts, blocks=blocks)


def _places_for(kind: str, facts: pd.DataFrame, arcs: pd.DataFrame) -> pd.DataFrame:
    shown = facts[(facts["block"] >= 0) & (facts["value"] > 0)]
    is_plain = ~shown["context"].str.contains("=")
    is_long = shown["text"].str.fullmatch(r"[1-9][\d,.]{2,}")
    if kind == "footing":
        parts = arcs.merge(shown, left_on="part", right_on="concept").drop_duplicates(
            ["total", "part", "block", "context"]
        )
        counts = parts.groupby(["total", "block", "context"]).size()
        is_total = pd.MultiIndex.from_frame(shown[["concept", "block", "context"]]).isin(counts.index[counts > 1])
        return shown[is_total & is_long]
    if kind == "balance":
        return shown[(shown["concept"] == "us-gaap:LiabilitiesAndStockholdersEquity") & is_plain & is_long]
    limits = facts[facts["concept"] == "us-gaap:CommonStockSharesAuthorized"]
    return shown[(shown["concept"] == "us-gaap:CommonStockSharesIssued") & shown["context"].isin(limits["context"])]


def plant_accounting(filing: Filing, arcs: pd.DataFrame, kinds: list[str], seed: int) -> tuple[Filing, pd.DataFrame]:
    """The filing with an error of each of `kinds` that it has a place for, each in another block.

    An error of `footing` or `balance` changes a total on the page along with its tag, as a mistyped figure would. A
    total is one that the linkbase declares. An error of `shares` tags more shares as issued than are authorised.
    """
    draw, errors, used = random.Random(f"{seed} {filing.name}"), [], set[int]()
    # The rarest kinds choose first.
    for kind in sorted(kinds, key=lambda kind: kind != "balance"):
        places = _places_for(kind, filing.facts, arcs)
        if (places := places if kind == "shares" else places[~places["block"].isin(used)]).empty:
            continue
        old = places.loc[fact := draw.choice(list(places.index))]
        if kind in ("footing", "balance"):
            # The second digit moves by five.
            text = re.sub(r"^(\d\D?)(\d)", lambda found: f"{found[1]}{(int(found[2]) + 5) % 10}", old["text"])
            filing = _retyped(filing, fact, text)
        else:
            filing = replace(filing, facts=(facts := filing.facts.copy()))
            authorised = facts.query("concept == 'us-gaap:CommonStockSharesAuthorized' and context == @old.context")
            facts.loc[fact, "value"] = 1.5 * authorised["value"].max()
        used.add(old["block"])
        errors.append((kind, fact))
    return filing, pd.DataFrame(errors, columns=["error", "fact"])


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
