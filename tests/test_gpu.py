"""These need a CUDA GPU, and skip without one. They use random weights, so they need no model hub."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
import torch
import transformers
from tiny_models import WORDS
from tokenizers import Tokenizer, models, pre_tokenizers

from replicata.models import backends, load_model, weights

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
PROMPTS = [" ".join(WORDS[start:]) for start in range(12)]
REQUESTS = [(prompt, [" kind", " rude person"]) for prompt in PROMPTS]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("llama")
    backend = Tokenizer(models.WordLevel({word: at for at, word in enumerate(["</s>", *WORDS])}, unk_token="</s>"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="</s>").save_pretrained(path)
    size = {
        "hidden_size": 64,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
    }
    torch.manual_seed(0)
    transformers.LlamaForCausalLM(
        transformers.LlamaConfig(vocab_size=17, initializer_range=0.3, eos_token_id=0, **size)
    ).save_pretrained(path)
    return path


def answers(folder):
    model = load_model(folder, dtype="float32")
    return sum(model.score(REQUESTS), []), model.generate(PROMPTS, 8), model.generate(PROMPTS, 8, temperature=1)


def test_the_gpu_agrees_with_the_cpu_in_float32(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("REPLICATA_CACHE", str(tmp_path / "gpu"))
    scores, *replies = answers(folder)
    monkeypatch.setenv("REPLICATA_CACHE", str(tmp_path / "cpu"))
    monkeypatch.setattr(backends, "device", lambda: "cpu")
    expected, *expected_replies = answers(folder)
    assert scores == pytest.approx(expected, abs=1e-3) and replies == expected_replies


def test_the_default_is_bfloat16_on_a_named_card(folder):
    model = load_model(folder)
    scores = sum(model.score(REQUESTS), [])
    loaded = model._backend.network.model
    assert (loaded.dtype, loaded.device.type) == (torch.bfloat16, "cuda") and weights.gpu_names()
    assert scores == pytest.approx(answers(folder)[0], abs=0.5)


@pytest.mark.skipif(find_spec("jax") is None, reason="needs JAX, which bm25s starts where it is installed")
def test_the_retriever_leaves_the_gpus_memory_to_the_models():
    script = "import replicata.papers.fintagging.retrieval, jax; print(jax.devices()[0].memory_stats()['pool_bytes'])"
    others = {name: value for name, value in os.environ.items() if not name.startswith("XLA_")}
    assert int(subprocess.check_output([sys.executable, "-c", script], env=others)) < 1e9
