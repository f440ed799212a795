"""Scoring by likelihood: replicata against lm-eval, on the same model, dtype and requests, with a cold cache.

Needs `pip install ".[benchmark]"`. Loading the model is not timed on either side. lm-eval runs at every batch size
named, and its best time counts. The share of peak is the rate of scoring's own matrix products, over its whole time,
against the best rate of one large product in this run. The exit status is 1 if any score differs by more than 1e-3.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd
import torch
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

from replicata.locations import afresh
from replicata.models import load_model
from replicata.models.asking import askers
from replicata.models.weights import device
from replicata.papers.steerbench.benchmark import released, whole_topics
from replicata.papers.steerbench.prompts import build_prompts
from replicata.papers.transenv.benchmarks import read_benchmark
from replicata.papers.transenv.protocols import likelihood_requests
from replicata.papers.transenv.rewriting import sweep
from replicata.papers.transenv.rule_rewriter import RuleRewriter
from replicata.papers.transenv.variants import originals
from replicata.papers.transenv.varieties import paper_varieties
from replicata.stats import subsample

Requests = list[tuple[str, str]]


def requests_of(variants: pd.DataFrame, items: pd.DataFrame) -> Requests:
    return [pair for variant in variants.merge(items).itertuples() for pair in likelihood_requests(variant)]


def workloads(size: int) -> dict[str, Requests]:
    arc = read_benchmark("arc")
    items, fewer = (subsample(arc, limit, seed=0) for limit in (size, max(1, size // 10)))
    examples = arc.drop(items.index).head(5)
    shown = [likelihood_requests(row)[row.gold] for row in examples.assign(text=examples["question"]).itertuples()]
    demonstrations = "".join(f"{question}{answer}\n\n" for question, answer in shown)
    varieties = sweep(fewer, paper_varieties(), RuleRewriter(0), 0)
    return {
        "arc": requests_of(originals(items), items),
        "five-shot": [(demonstrations + context, choice) for context, choice in requests_of(originals(fewer), fewer)],
        "sweep": requests_of(pd.concat([originals(fewer), varieties]), fewer),
    }


def steering_workload(model: str, topics: int) -> Requests:
    """STEER-BENCH's in_topic prompts for whole topics, both sides."""
    benchmark, [asker] = released(), askers([model])
    items = whole_topics(benchmark.items, 1, seed=0)
    items = items[items["cluster"].isin(items["cluster"].unique()[:topics])]
    prompts = build_prompts(benchmark, items, ["in_topic"], lambda text: asker.fits(text, 3), 12, seed=0)["prompt"]
    return [(context, gap + letter) for context, gap in map(asker.context, prompts) for letter in "ABCD"]


@contextmanager
def forward_clock(network: Any) -> Iterator[list[float]]:
    """Start times, negated, and end times of the network's forward passes."""
    stamps: list[float] = []
    before = network.register_forward_pre_hook(lambda *_: stamps.append(-time.perf_counter()))
    after = network.register_forward_hook(lambda *_: stamps.append(time.perf_counter()))
    yield stamps
    before.remove()
    after.remove()


def time_ours(model: Any, requests: Requests) -> tuple[float, float, list[float]]:
    with afresh(), forward_clock(model._backend.network.model) as stamps:
        started = time.perf_counter()
        scores = model.score((context, [choice]) for context, choice in requests)
        return time.perf_counter() - started, sum(stamps), [score for [score] in scores]


def operations(model: Any, requests: Requests) -> float:
    """The floating-point operations in the model's matrix products with its weights."""
    counts = []

    def count(layer: Any, _: Any, output: torch.Tensor) -> None:
        counts.append(2 * layer.weight.numel() * output.shape[:-1].numel())

    kinds = torch.nn.Linear | transformers.pytorch_utils.Conv1D
    hooks = [
        each.register_forward_hook(count) for each in model._backend.network.model.modules() if isinstance(each, kinds)
    ]
    time_ours(model, requests)
    for hook in hooks:
        hook.remove()
    return sum(counts)


def peak(size: int = 2048, repeats: int = 8) -> float:
    """The best rate of a square float32 product, in operations a second, by either of PyTorch's kernels."""
    rows, weight = torch.randn(2, size, size, device=device())
    inputs = [rows, rows.to_mkldnn()] if device() == "cpu" and torch.backends.mkldnn.is_available() else [rows]
    timings = []
    for given in inputs * repeats:
        started = time.perf_counter()
        torch.nn.functional.linear(given, weight).to_dense()[0, 0].item()
        timings.append(time.perf_counter() - started)
    return 2 * size**3 / min(timings)


def time_peer(peer: Any, requests: Requests, batch_size: int) -> tuple[float, list[float]]:
    peer.batch_size_per_gpu = batch_size
    instances = [Instance("loglikelihood", {}, request, number) for number, request in enumerate(requests)]
    started = time.perf_counter()
    scores = peer.loglikelihood(instances, disable_tqdm=True)
    return time.perf_counter() - started, [score for score, _ in scores]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--items", type=int, default=100, help="ARC items; five-shot and the sweep take a tenth")
    parser.add_argument("--batch-sizes", type=int, nargs="+", default=[4, 8, 16])
    parser.add_argument("--topics", type=int, help="time STEER-BENCH's in_topic on this many whole topics instead")
    parser.add_argument("--repeats", type=int, default=3, help="runs of replicata and of the peak; the best counts")
    arguments = parser.parse_args()
    topics = arguments.topics
    work = {"in_topic": steering_workload(arguments.model, topics)} if topics else workloads(arguments.items)
    ours, peer = load_model(arguments.model, dtype="float32"), HFLM(arguments.model, dtype="float32", device=device())
    if peer.backend == "seq2seq":
        # lm-eval ties flan-t5's output layer to its embeddings under transformers 5, which ruins the model.
        peer._model = transformers.AutoModelForSeq2SeqLM.from_pretrained(arguments.model).to(device()).eval()
    warm_up = next(iter(work.values()))[:4]
    time_ours(ours, warm_up)
    with patch.object(torch.backends.mkldnn, "is_available", lambda: False):
        time_ours(untuned := load_model(arguments.model, dtype="float32"), warm_up)
    time_peer(peer, warm_up, 4)
    rows = []
    for name, requests in work.items():
        theirs = {size: time_peer(peer, requests, size) for size in arguments.batch_sizes}
        tuned, default, peaks = [], [], []
        for _ in range(arguments.repeats):
            peaks.append(peak())
            tuned.append(time_ours(ours, requests))
            default.append(time_ours(untuned, requests)[0])
        seconds, forward, scores = min(tuned)
        at_peak = operations(ours, requests) / max(peaks)
        best, peer_scores = min(theirs.values())
        rows.append(
            {
                "workload": name,
                "requests": len(requests),
                **{f"lm-eval s, batch {size}": timing for size, (timing, _) in theirs.items()},
                "replicata s": seconds,
                "ratio": best / seconds,
                "peak GFLOPS": max(peaks) / 1e9,
                "% of peak": 100 * at_peak / seconds,
                "% with default kernels": 100 * at_peak / min(default),
                "% outside forward": 100 * (1 - forward / seconds),
                "largest gap": np.abs(np.subtract(scores, peer_scores)).max(),
            }
        )
    print(pd.DataFrame(rows).to_string(index=False, float_format="{:.3g}".format))
    return int(max(row["largest gap"] for row in rows) > 1e-3)


if __name__ == "__main__":
    sys.exit(main())
