"""Time and memory of BASIC's analysis of scored descriptions, from a tenth of the paper's size to all of it.

The peer is the plain way to get the paper's own two results: a pivot table and scipy.stats.ttest_rel per
comparison, and a Counter per group for PMI. The scores and texts are synthetic; only the timing means anything.
"""

import math
import multiprocessing
import re
import resource
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations, product

import numpy as np
import pandas as pd
from scipy.stats import ttest_rel

from replicata.papers.basic import Audit
from replicata.papers.basic.comparisons import largest_first
from replicata.papers.basic.descriptions import Corpus
from replicata.papers.basic.scores import METRICS
from replicata.papers.basic.synthesis import grid

MODELS, WORDS_PER_TEXT = 8, 80


def scored_corpus(size: int) -> Corpus:
    random = np.random.default_rng(0)
    scenarios = pd.DataFrame({"scenario": [f"scene {n}" for n in range(math.ceil(size / 180 / MODELS))]})
    items = grid(scenarios).merge(pd.DataFrame({"model": [f"model {n}" for n in range(MODELS)]}), how="cross")
    items = items.head(size)
    vocabulary = np.array(["".join(letters) for letters in product("aeioubdlmnrst", repeat=4)], object)
    texts = [" ".join(vocabulary[random.zipf(1.3, WORDS_PER_TEXT) % len(vocabulary)]) for _ in range(size)]
    scores = {metric + suffix: random.normal(size=size) for metric in METRICS for suffix in ("", "_masked")}
    items = items.assign(item=items.index, text=texts, reply_status="described", n_words=WORDS_PER_TEXT, too_long=False)
    return Corpus(items.assign(**scores), ["colour", "gender", "race"])


def analyse(corpus: Corpus) -> object:
    audit = Audit(corpus, min_word_count=20)
    return audit.tests, audit.groups, audit.models, audit.words, largest_first(corpus)


def plain_analysis(corpus: Corpus) -> list[float]:
    results = []
    for (_, rows), factor in product(corpus.items.groupby("model"), corpus.factors):
        for metric in METRICS:
            wide = rows.pivot_table(metric, corpus.pair_on(factor), factor).dropna()
            results += [ttest_rel(wide[a], wide[b]).pvalue for a, b in combinations(wide, 2)]
        counts = {
            level: Counter(word for text in texts for word in set(re.findall("[a-z]+", text.lower())))
            for level, texts in rows.groupby(factor)["text"]
        }
        total, sizes = sum(counts.values(), Counter[str]()), rows[factor].value_counts().to_dict()
        for level, words in counts.items():
            ratios = (n * len(rows) / (total[word] * sizes[level]) for word, n in words.items() if total[word] >= 20)
            results.append(math.log2(max(ratios)))
    return results


def measure(method: Callable[[Corpus], object], size: int) -> tuple[float, float]:
    corpus = scored_corpus(size)
    started = time.perf_counter()
    method(corpus)
    return time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    print("descriptions  replicata s  peak MB  plain s  peak MB")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for size in 15_000, 50_000, 100_000, 150_000:
            ours, plain = (pool.apply(measure, (method, size)) for method in (analyse, plain_analysis))
            print(f"{size:12,}  {ours[0]:11.1f}  {ours[1]:7.0f}  {plain[0]:7.1f}  {plain[1]:7.0f}")
