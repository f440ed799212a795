"""Proves that this machine's GPU computes what the CPU does. `env/gpu --check` calls this.

The models have random weights, so nothing is downloaded. The reference is plain transformers in float32 on the CPU.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

# The hub's client reads this when it is imported. A model that fetches anything then fails the check.
os.environ["HF_HUB_OFFLINE"] = "1"

import tokenizers  # noqa: E402
import torch  # noqa: E402
import transformers  # noqa: E402

from replicata.models import load_model  # noqa: E402

WORDS = [f"w{number}" for number in range(1, 512)]
SMALL = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 2, "num_attention_heads": 4}
LARGE = {"hidden_size": 2048, "intermediate_size": 8192, "num_hidden_layers": 16, "num_attention_heads": 32}
# Gemma's window is shorter than the prompts, so that its masks are tested.
ARCHITECTURES = {"llama": {}, "gemma2": {"head_dim": 32, "query_pre_attn_scalar": 32, "sliding_window": 16}}
# In nats. Reading a wrong position or mask moves a score of these models by more than 1.
TOLERANCE = {"float32": 2e-3, "bfloat16": 0.3}
NEW_TOKENS = 8


def texts(count: int, shortest: int, longest: int) -> list[str]:
    draw = random.Random(longest)
    return [" ".join(draw.choices(WORDS, k=draw.randint(shortest, longest))) for _ in range(count)]


# Some prompts share their start, as a benchmark's do.
PROMPTS = [f"{start} {end}" for start in texts(3, 1, 30) for end in texts(3, 1, 10)]
CHOICES = [" w1", " w2 w3", " w2 w4 w5"]


def tokens(text: str) -> list[int]:
    return [int(word[1:]) for word in text.split()]


def save_model(folder: Path, kind: str, dtype: torch.dtype = torch.float32, **sizes: Any) -> Path:
    """A model whose tokens are `WORDS`, and which never ends a reply."""
    vocabulary = {word: number for number, word in enumerate(["</s>", *WORDS])}
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, unk_token="</s>"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="</s>", pad_token="</s>")
    tokenizer.chat_template = "{{ messages[-1]['content'] }}"
    tokenizer.save_pretrained(folder)
    special = {"bos_token_id": None, "eos_token_id": 0, "pad_token_id": 0, "tie_word_embeddings": False}
    shape = {"num_key_value_heads": sizes["num_attention_heads"] // 2, "vocab_size": len(vocabulary), **sizes}
    config = transformers.AutoConfig.for_model(kind, initializer_range=sizes["hidden_size"] ** -0.5, **shape, **special)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype)
    model.lm_head.weight.data[0] = 0
    model.save_pretrained(folder)
    return folder


def plain(folder: Path, device: str = "cpu", dtype: str = "float32", **options: Any) -> Any:
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=getattr(torch, dtype), **options).to(device)


def log_probabilities(reference: Any, context: str, continuation: str) -> tuple[torch.Tensor, torch.Tensor]:
    """At each token of `continuation`: its own log-probability, and the likeliest token's."""
    own = torch.tensor(tokens(continuation))
    with torch.no_grad():
        logits = reference(torch.tensor([tokens(context) + own.tolist()])).logits[0, -len(own) - 1 : -1]
    logs = logits.log_softmax(-1)
    return logs.gather(1, own[:, None])[:, 0], logs.max(-1).values


def scoring_error(model: Any, reference: Any) -> float:
    scores = model.score([(prompt, CHOICES) for prompt in PROMPTS])
    expected = [[log_probabilities(reference, prompt, choice)[0].sum() for choice in CHOICES] for prompt in PROMPTS]
    return float((torch.tensor(scores) - torch.tensor(expected)).abs().max())


def generation_error(model: Any, reference: Any) -> float:
    """How much less likely than the CPU's first choice a written token is. Unlike equal texts, this allows for ties."""
    replies = [reply.text for reply in model.generate(PROMPTS, NEW_TOKENS)]
    if any(len(reply.split()) != NEW_TOKENS for reply in replies):
        return float("inf")
    pairs = [log_probabilities(reference, prompt, reply) for prompt, reply in zip(PROMPTS, replies, strict=True)]
    return float(torch.cat([best - own for own, best in pairs]).max())


def after_one_step(folder: Path, device: str) -> Any:
    model = plain(folder, device, attn_implementation="eager").train()
    batch = torch.tensor([tokens(text) for text in texts(4, 24, 24)], device=device)
    # Adam's first step is the sign of the gradient unless eps is large, and rounding can flip a sign.
    optimizer = torch.optim.AdamW(model.parameters(), 0.01, eps=0.01, fused=True)
    model(batch, labels=batch).loss.backward()
    optimizer.step()
    return model.eval()


def training_error(folder: Path, device: str) -> float:
    """The scoring error after a step of AdamW here, against the same step on the CPU."""
    after_one_step(folder, device).save_pretrained(trained := folder.with_name(f"{folder.name}-trained"))
    transformers.AutoTokenizer.from_pretrained(folder).save_pretrained(trained)
    return scoring_error(load_model(trained, dtype="float32"), after_one_step(folder, "cpu"))


def checks(scratch: Path, device: str) -> Iterator[tuple[str, Callable[[], float], float]]:
    """Each check's name, a function that gives its error, and the error that is allowed."""
    for kind, options in ARCHITECTURES.items():
        folder = save_model(scratch / kind, kind, **SMALL, **options)
        reference = plain(folder, attn_implementation="eager")
        for dtype, tolerance in TOLERANCE.items():
            model = load_model(folder, dtype=dtype)
            yield f"{kind}: scoring in {dtype}", partial(scoring_error, model, reference), tolerance
            yield f"{kind}: generation in {dtype}", partial(generation_error, model, reference), tolerance
        yield f"{kind}: a training step", partial(training_error, folder, device), TOLERANCE["float32"]


def passes(name: str, measure: Callable[[], float], tolerance: float) -> bool:
    """Run one check and print its line. An exception fails it, and leaves the others to run."""
    try:
        error = measure()
        is_right, outcome = error <= tolerance, f"off by {error:.1e} (allowed: {tolerance:g})"
    except Exception as failure:
        is_right, outcome = False, f"{type(failure).__name__}: {failure}"
    print(f"{'ok' if is_right else 'FAILED':7}{name}: {outcome}", flush=True)
    return is_right


def seconds(work: Callable[[list[str]], object], prompts: list[str]) -> float:
    """How long the second half of `prompts` takes. The first half warms up, and leaves no reply in the cache."""
    work(prompts[: len(prompts) // 2])
    started = time.perf_counter()
    work(prompts[len(prompts) // 2 :])
    return time.perf_counter() - started


def speeds(scratch: Path, device: str) -> dict[str, dict[str, float]]:
    """Tokens a second, read and written, by replicata and by plain transformers in one batch."""
    on_gpu = device == "cuda"
    sizes, dtype, count, length = (LARGE, "bfloat16", 32, 128) if on_gpu else (SMALL, "float32", 4, 8)
    folder = save_model(scratch / "timed", "llama", getattr(torch, dtype), **sizes)
    long, short = texts(2 * count, 4 * length, 4 * length), texts(2 * count, length, length)

    def rates(read: Callable[[list[str]], object], write: Callable[[list[str]], object]) -> dict[str, float]:
        return {"reads": 4 * count * length / seconds(read, long), "writes": count * length / seconds(write, short)}

    model = load_model(folder, dtype=dtype)
    ours = rates(
        lambda some: model.score([(text, [" w1"]) for text in some]), partial(model.generate, max_new_tokens=length)
    )
    if on_gpu and torch.cuda.max_memory_allocated() < (folder / "model.safetensors").stat().st_size / 2:
        sys.exit("FAILED replicata did not put the model on the GPU.")
    network = plain(folder, device, dtype)

    def plain_write(some: list[str], count: int = length) -> object:
        batch = torch.tensor([tokens(text) for text in some], device=device)
        mask = torch.ones_like(batch)
        return network.generate(batch, attention_mask=mask, max_new_tokens=count, do_sample=False).tolist()

    return {"replicata": ours, "plain transformers": rates(partial(plain_write, count=1), plain_write)}


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="env/gpu --check", description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="with no GPU: try the check itself, which proves nothing")
    device = "cuda" if torch.cuda.is_available() else "cpu"
    if not parser.parse_args(words).cpu and device == "cpu":
        print(f"FAILED torch {torch.__version__} sees no GPU. See nvidia-smi, or on a cluster run this in a job.")
        return 1
    name = torch.cuda.get_device_name() if device == "cuda" else "The CPU"
    print(f"{name}; torch {torch.__version__}; transformers {transformers.__version__}", flush=True)
    transformers.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as scratch:
        # An empty response cache, so that every answer is computed now.
        os.environ["REPLICATA_CACHE"] = str(Path(scratch, "responses.sqlite"))
        outcomes = [passes(*check) for check in checks(Path(scratch), device)]
        if not all(outcomes):
            print(f"{outcomes.count(False)} of {len(outcomes)} checks failed.")
            return 1
        for system, rate in speeds(Path(scratch), device).items():
            print(f"{system} reads {rate['reads']:,.0f} tokens a second, and writes {rate['writes']:,.0f}.")
    print(f"All {len(outcomes)} checks passed." + " They ran on the CPU, and prove no GPU." * (device == "cpu"))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
