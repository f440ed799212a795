"""Trans-EnV's rewriters.

With no arguments: the rules on all of ARC in 38 varieties, parsing and loading spaCy included. No other rewriter
installs beside this one, so the peer is the floor that any parser-based one has: spaCy parsing each rewrite once.
With --transformer MODEL: the language-model rewriter on the sample's questions, for features that the rules find there.
"""

import argparse
import time
from collections import Counter

from replicata.models import load_model
from replicata.papers.transenv.benchmarks import read_benchmark
from replicata.papers.transenv.llm_rewriter import LlmRewriter
from replicata.papers.transenv.loop import Draft, rewrite_all
from replicata.papers.transenv.own_items import read_items
from replicata.papers.transenv.parsing import parse
from replicata.papers.transenv.rewriting import sweep
from replicata.papers.transenv.rule_rewriter import RuleRewriter
from replicata.papers.transenv.steps import SAMPLE
from replicata.papers.transenv.varieties import Variety, paper_varieties

FEATURES = (26, 170, "MISSING ARTICLE")


def time_rules() -> None:
    items = read_benchmark("arc")
    started = time.perf_counter()
    variants = sweep(items, paper_varieties(), RuleRewriter(0), 0)
    seconds, changed = time.perf_counter() - started, variants[variants["changed"]]
    rate = len(changed) / seconds
    print(f"rules: {len(changed):,} of {len(variants):,} changed in {seconds:.1f} s, {rate:,.0f} a second")
    started = time.perf_counter()
    parsed = sum(1 for _ in parse(list(changed["text"].sample(2000, random_state=0))))
    print(f"spaCy alone, parsing each rewrite once: {parsed / (time.perf_counter() - started):,.0f} a second")


def try_model(name: str, dtype: str | None, max_new_tokens: int) -> None:
    items, model = read_items(SAMPLE), load_model(name, dtype=dtype)
    singles = [Variety(str(feature), str(feature), (feature,)) for feature in FEATURES]
    qualifying = sweep(items, singles, RuleRewriter(0), 0).query("changed").groupby("variety").head(2).merge(items)
    by_name = {variety.name: variety for variety in singles}
    drafts = [Draft(row.question, by_name[row.variety], row.options) for row in qualifying.itertuples()]
    started = time.perf_counter()
    rewrite_all(drafts, LlmRewriter(model, model, 0, max_new_tokens), 0)
    outcomes = ["accepted" if d.steps else d.rejected[0]["reason"] if d.rejected else "no edit offered" for d in drafts]
    for draft, outcome in zip(drafts, outcomes, strict=True):
        offered = draft.rejected[0]["text"] if draft.rejected else draft.text
        print(f"{draft.variety.name}: {outcome}\n  {draft.original}\n  {offered}")
    print(f"{len(drafts)} attempts in {time.perf_counter() - started:.0f} s: {dict(Counter(outcomes))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--transformer")
    parser.add_argument("--dtype")
    parser.add_argument("--max-new-tokens", type=int, default=400)
    arguments = parser.parse_args()
    if arguments.transformer:
        try_model(arguments.transformer, arguments.dtype, arguments.max_new_tokens)
    else:
        time_rules()
