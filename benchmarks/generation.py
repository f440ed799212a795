"""Greedy generation on GSM8K: replicata against lm-eval, on the same model, dtype, prompts and stop strings.

Needs `pip install ".[benchmark]"`. Loading is not timed, the cache is cold, and lm-eval's best batch size counts.
"""

import argparse
import os
import tempfile
import time

from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

from replicata.models import load_model
from replicata.models.weights import device
from replicata.papers.transenv.benchmarks import read_benchmark
from replicata.papers.transenv.protocols import chat_prompt
from replicata.stats import subsample

STOP = ["Question:", "<|im_end|>"]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--items", type=int, default=32)
    parser.add_argument("--max-new-tokens", type=int, default=192)
    parser.add_argument("--batch-sizes", type=int, nargs="+", default=[16, 32])
    arguments = parser.parse_args()
    items = subsample(read_benchmark("gsm8k"), arguments.items, seed=0)
    chats = [chat_prompt(item) for item in items.assign(text=items["question"]).itertuples()]

    with tempfile.TemporaryDirectory() as os.environ["REPLICATA_CACHE"]:
        model = load_model(arguments.model, dtype="float32")
        model.generate(["warm-up"], 2)
        started = time.perf_counter()
        replies = model.generate(chats, arguments.max_new_tokens, stop=STOP)
        seconds = time.perf_counter() - started
    print(f"replicata: {seconds:.1f} s for {sum(reply.new_tokens for reply in replies):,} new tokens")

    peer = HFLM(arguments.model, dtype="float32", device=device())
    settings = {"until": STOP, "max_gen_toks": arguments.max_new_tokens, "do_sample": False}
    instances = [
        Instance("generate_until", {}, (peer.apply_chat_template(chat), settings), at) for at, chat in enumerate(chats)
    ]
    for peer.batch_size_per_gpu in arguments.batch_sizes:
        started = time.perf_counter()
        texts = peer.generate_until(instances, disable_tqdm=True)
        theirs = time.perf_counter() - started
        same = sum(reply.text == text for reply, text in zip(replies, texts, strict=True))
        print(
            f"lm-eval, batch {peer.batch_size}: {theirs:.1f} s ({theirs / seconds:.1f}x); "
            f"{same} of {len(texts)} replies equal"
        )
