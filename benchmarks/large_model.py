"""A model of three billion weights on a CPU: its speed, memory and agreement. Each arm runs in a process of its own.

speed    reads and answers 96 GSM8K problems
letters  scores the letters of 200 ARC items, and counts how often bfloat16 picks float32's
busy     writes a little, alone and then beside one busy process

Reading is the time in forward passes over prompts, and writing is all the rest. Every prompt token counts as read,
even where a shared prefix is computed once. Loading is not timed, and the response cache is empty.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from imitated_bfloat16 import imitated_instructions

# Taken before replicata is imported, whose defaults must not reach the other arms.
ENVIRONMENT = dict(os.environ)
ARMS = {
    "before": "the default of the checkout that --before names",
    "transformers": "plain transformers in the processor's faster dtype, in batches of 32 sorted by length",
    "float32": "this checkout's default",
    "bfloat16": "this checkout with `dtype: bfloat16`",
    "no-instructions": "the same, with oneDNN kept from the processor's bfloat16 instructions",
    "imitated": "bfloat16's arithmetic on a processor without the instructions: its results, and not its speed",
}
CLOCKS = {"wall": time.perf_counter, "processor": time.process_time}
WORKLOAD = ("mode", "model", "items", "max_new_tokens", "clock")
MODES = {
    "speed": {"items": 96, "max_new_tokens": 128, "arms": ["bfloat16", "no-instructions", "before", "transformers"]},
    "letters": {"items": 200, "arms": ["bfloat16", "float32"]},
    "busy": {"items": 16, "max_new_tokens": 24, "arms": ["bfloat16"]},
}


@contextmanager
def timed(model: Any, clock: str) -> Iterator[dict[str, float]]:
    """The seconds that the block spends reading and writing."""
    now, seconds, starts = CLOCKS[clock], {"reading": 0.0}, []

    def after(_: Any, __: Any, given: dict[str, Any], ___: Any) -> None:
        seconds["reading"] += (now() - starts.pop()) * (given["input_ids"].shape[1] > 1)

    model.register_forward_pre_hook(lambda *_: starts.append(now()))
    model.register_forward_hook(after, with_kwargs=True)
    started = now()
    yield seconds
    seconds["writing"] = now() - started - seconds["reading"]


def with_transformers(job: dict[str, Any]) -> dict[str, Any]:
    import torch
    import transformers

    # Without the instructions, PyTorch's bfloat16 is several times slower than its float32.
    dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    tokenizer = transformers.AutoTokenizer.from_pretrained(job["model"], padding_side="left")
    model = transformers.AutoModelForCausalLM.from_pretrained(job["model"], dtype=dtype)
    texts = tokenizer.apply_chat_template(
        job["asked"], add_generation_prompt=True, enable_thinking=False, tokenize=False
    )
    texts, read, written = sorted(texts, key=len), 0, 0
    model.generate(**tokenizer("Hello", return_tensors="pt"), max_new_tokens=1)
    with timed(model, job["clock"]) as seconds:
        for start in range(0, len(texts), 32):
            inputs = tokenizer(texts[start : start + 32], padding=True, add_special_tokens=False, return_tensors="pt")
            output = model.generate(**inputs, max_new_tokens=job["max_new_tokens"], do_sample=False)
            read += inputs["attention_mask"].sum().item()
            written += (
                ((output[:, inputs["input_ids"].shape[1] :] == tokenizer.eos_token_id).cumsum(1) == 0).sum().item()
            )
    return {"dtype": str(model.dtype).removeprefix("torch."), "read": read, "written": written, "seconds": seconds}


def with_replicata(job: dict[str, Any]) -> dict[str, Any]:
    import replicata
    from replicata.locations import afresh
    from replicata.models.asking import askers

    if Path(replicata.__file__).parents[1] != Path(job["checkout"]):
        raise SystemExit(f"{job['checkout']} is not a checkout of replicata.")
    dtype = None if job["arm"] in ("before", "float32") else "bfloat16"
    with afresh(), imitated_instructions() if job["arm"] == "imitated" else nullcontext():
        [asker] = askers([{"name": job["model"], "dtype": dtype, "thinking": False}])
        with timed(asker._backend.network.model, job["clock"]) as seconds:
            if job["mode"] == "letters":
                found = {"scores": asker.score(job["asked"])}
            else:
                replies = asker.model.generate(job["asked"], job["max_new_tokens"])
                found = {
                    "read": sum(reply.prompt_tokens for reply in replies),
                    "written": sum(reply.new_tokens for reply in replies),
                    "replies": [reply.text for reply in replies],
                }
    return {"dtype": asker.model.dtype, "seconds": seconds, **found}


def run_here(job: dict[str, Any]) -> dict[str, Any]:
    result = (with_transformers if job["arm"] == "transformers" else with_replicata)(job)
    import torch

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    machine = {"processor": torch.cpu.get_capabilities().get("cpu_name"), "threads": torch.get_num_threads()}
    return machine | {"peak_gb": round(peak / 1e9, 2)} | result


@contextmanager
def busy_process() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as process:
        try:
            yield
        finally:
            process.kill()


def run_apart(arguments: argparse.Namespace, arm: str, asked: list[Any], is_busy: bool = False) -> dict[str, Any]:
    """One arm's result, which is also appended to the results file."""
    checkout = str((arguments.before if arm == "before" else Path(__file__).parents[1]).resolve())
    job = {name: getattr(arguments, name) for name in WORKLOAD}
    job |= {"arm": arm, "checkout": checkout, "is_busy": is_busy}
    settings = ENVIRONMENT | {"PYTHONPATH": checkout, "CUDA_VISIBLE_DEVICES": ""}
    if arm == "no-instructions":
        # The last instruction set before bfloat16. Float32 keeps the width that it has in the other arms.
        settings.setdefault("ONEDNN_MAX_CPU_ISA", "AVX512_CORE_VNNI")
    with busy_process() if is_busy else nullcontext():
        command, given = [sys.executable, __file__, "--arm-on-stdin"], json.dumps(job | {"asked": asked})
        printed = subprocess.check_output(command, input=given, text=True, env=settings)
    result = job | json.loads(printed.splitlines()[-1])
    with arguments.results.open("a") as file:
        print(json.dumps(result), file=file)
    return result


def rates(result: dict[str, Any]) -> tuple[float, float]:
    return result["read"] / result["seconds"]["reading"], result["written"] / result["seconds"]["writing"]


def summary(result: dict[str, Any]) -> str:
    name = f"{result['arm']} ({result['dtype']}, {result['threads']} threads)"
    spent = f"{result['seconds']['reading'] + result['seconds']['writing']:.0f} s, {result['peak_gb']:.1f} GB"
    if "scores" in result:
        return f"{name}: {spent}"
    reading, writing = rates(result)
    done = f"reads {result['read']:,} tokens at {reading:.1f}/s, writes {result['written']:,} at {writing:.1f}/s"
    return f"{name}: {done}; {spent}"


def latest_results(arguments: argparse.Namespace) -> dict[str, dict[str, Any]]:
    """Each arm's last result for this workload, so that arms which were run on their own are compared too."""
    results = map(json.loads, arguments.results.read_text().splitlines())
    return {each["arm"]: each for each in results if all(each[name] == getattr(arguments, name) for name in WORKLOAD)}


def sample(benchmark: str, size: int) -> Any:
    from replicata.papers.transenv.benchmarks import read_benchmark
    from replicata.stats import subsample

    return subsample(read_benchmark(benchmark), size, seed=0)


def problems(size: int) -> list[Any]:
    # Replies in prose are three times as long, and would take the slower arms an hour each.
    system = 'Write only the calculations, one on each line, with no words. Then write "The answer is" and the number.'
    return [
        [{"role": "system", "content": system}, {"role": "user", "content": question}]
        for question in sample("gsm8k", size)["question"]
    ]


def compared(replies: list[str], others: list[str]) -> str:
    import pandas as pd

    from replicata.answers import parse_number
    from replicata.runs.replaying import ROUNDED, same_rows

    new, old = (
        pd.DataFrame({"reply": each, "answer": [str(parse_number(t)) for t in each]}) for each in (replies, others)
    )
    equal, alike = (new == old).sum(), same_rows(old, new, ROUNDED).sum()
    return (
        f"of {len(new)} replies, {equal['reply']} are equal, {equal['answer']} give its answer, and {alike} pass verify"
    )


def speed(arguments: argparse.Namespace) -> None:
    for arm in arguments.arms:
        print(summary(run_apart(arguments, arm, problems(arguments.items))), flush=True)
    results = latest_results(arguments)
    if before := results.pop("before", None):
        for arm, result in results.items():
            reading, writing = (new / old for new, old in zip(rates(result), rates(before), strict=True))
            equal = f"; {compared(result['replies'], before['replies'])}" if "replies" in result else ""
            print(f"{arm} against before: reads {reading:.2f} and writes {writing:.2f} times as fast{equal}")


def letters(arguments: argparse.Namespace) -> None:
    items, asked, picks = sample("arc", arguments.items), [], {}
    for item in items.itertuples():
        lines = [f"{letter}. {option}" for letter, option in zip(ascii_uppercase, item.options, strict=False)]
        question = "\n".join([item.question, *lines, "Answer with the letter of the right option only."])
        asked.append((question, list(ascii_uppercase[: len(lines)])))
    for arm in arguments.arms:
        print(summary(run_apart(arguments, arm, asked)), flush=True)
    results = latest_results(arguments)
    for arm, result in results.items():
        picks[arm] = [row.index(max(row)) for row in result["scores"]]
        print(f"{arm}: {(items['gold'] == picks[arm]).sum()} of {len(items)} right")
    for arm in picks.keys() - {"float32"} if "float32" in picks else ():
        same = sum(a == b for a, b in zip(picks[arm], picks["float32"], strict=True))
        rows = zip(results[arm]["scores"], results["float32"]["scores"], strict=True)
        gap = max(abs(a - b) for pair in rows for a, b in zip(*pair, strict=True))
        print(f"{arm} picks float32's letter on {same} of {len(items)}; scores differ by at most {gap:.2g}")


def busy(arguments: argparse.Namespace) -> None:
    for arm in arguments.arms:
        alone, beside = (run_apart(arguments, arm, problems(arguments.items), is_busy) for is_busy in (False, True))
        print(f"Alone, {summary(alone)}\nBeside a busy process, {summary(beside)}")
        print(f"{arm} writes {rates(alone)[1] / rates(beside)[1]:.2f} times more slowly there", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=MODES, nargs="?", default="speed")
    parser.add_argument("--arms", nargs="+", choices=ARMS, help="; ".join(map(": ".join, ARMS.items())))
    parser.add_argument("--before", type=Path, help="as made by `git worktree add ../before 7a70d95`")
    parser.add_argument("--results", type=Path, default="large_model.jsonl", help="gets a line as each arm ends")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM3-3B")
    parser.add_argument(
        "--clock", choices=CLOCKS, default="wall", help="`processor` suits one thread beside other work"
    )
    parser.add_argument("--items", type=int)
    parser.add_argument("--max-new-tokens", type=int)
    parser.set_defaults(**MODES[parser.parse_args().mode])
    arguments = parser.parse_args()
    if "before" in arguments.arms and not (arguments.before and (arguments.before / "replicata").is_dir()):
        parser.error("The arm `before` needs --before, with a checkout of replicata.")
    if arguments.mode == "letters" and "transformers" in arguments.arms:
        parser.error("The arm `transformers` does not score letters.")
    {"speed": speed, "letters": letters, "busy": busy}[arguments.mode](arguments)


if __name__ == "__main__":
    if sys.argv[1:] == ["--arm-on-stdin"]:
        print(json.dumps(run_here(json.load(sys.stdin))))
    else:
        main()
