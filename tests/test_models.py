import json
import os
import shutil
import sqlite3
import subprocess
import sys
from unittest.mock import Mock, create_autospec

import numpy as np
import pytest
import tiny_models
import torch
import transformers
from PIL import Image
from tiny_models import MINILM, SMOLLM, SMOLVLM

from replicata import ContextError, InputError, MissingError, ReplicataError
from replicata.models import cpu_kernels, generation, load_model, loading, weights
from replicata.models.prompts import ask_about
from replicata.models.spec import ModelSpec

QUESTIONS = ["Name a fruit.", "In one word, what is the opposite of cold? Think about the weather in summer."]


@pytest.fixture(scope="module")
def smol():
    return load_model(SMOLLM, dtype="float32")


@pytest.fixture(scope="module")
def plain():
    """The same model, called directly and one request at a time."""
    model = transformers.AutoModelForCausalLM.from_pretrained(SMOLLM, dtype=torch.float32)
    return model, transformers.AutoTokenizer.from_pretrained(SMOLLM)


@pytest.fixture
def pictures():
    noise = np.random.default_rng(0).integers(0, 256, (20, 4, 4, 3), dtype=np.uint8)
    return [ask_about(Image.fromarray(pixels), "the person" + " is" * (at % 3)) for at, pixels in enumerate(noise)]


def test_batched_replies_equal_transformers_own(smol, plain):
    model, tokenizer = plain
    for question, reply in zip(QUESTIONS, smol.generate(QUESTIONS, max_new_tokens=12), strict=True):
        inputs = tokenizer.apply_chat_template(
            [{"role": "user", "content": question}], add_generation_prompt=True, return_tensors="pt"
        )
        written = model.generate(**inputs, max_new_tokens=12, do_sample=False)[0, inputs["input_ids"].shape[1] :]
        assert reply.text == tokenizer.decode(written, skip_special_tokens=True)
        assert reply.truncated == (tokenizer.eos_token_id not in written)


def test_scores_equal_transformers_loss(smol, plain):
    model, tokenizer = plain
    context, choices = "Water freezes at", [" zero degrees Celsius", " noon"]
    for choice, score in zip(choices, smol.score([(context, choices)])[0], strict=True):
        tokens = tokenizer(context + choice, return_tensors="pt").input_ids
        labels, start = tokens.clone(), len(tokenizer.encode(context))
        labels[:, :start] = -100
        assert score == pytest.approx(-model(tokens, labels=labels).loss.item() * (tokens.shape[1] - start), abs=1e-3)


def test_top_logprobs_equal_transformers_logits(smol, plain):
    model, tokenizer = plain
    [steps] = smol.top_logprobs([("One, two,", " three, four")], k=3)
    values, tokens = model(**tokenizer("One, two,", return_tensors="pt")).logits[0, -1].log_softmax(-1).topk(3)
    assert len(steps) == 3
    assert steps[0] == pytest.approx(dict(zip(tokens.tolist(), values.tolist(), strict=True)), abs=1e-3)


def test_a_sequence_to_sequence_model_scores_and_generates():
    name, question = "google/flan-t5-small", "Translate to German: Good morning"
    model, tokenizer = (
        transformers.AutoModelForSeq2SeqLM.from_pretrained(name),
        transformers.AutoTokenizer.from_pretrained(name),
    )
    inputs, labels = (
        tokenizer(question, return_tensors="pt"),
        tokenizer("Guten Morgen", add_special_tokens=False, return_tensors="pt").input_ids,
    )
    ours = load_model(name, dtype="float32")
    expected = -model(**inputs, labels=labels).loss.item() * labels.shape[1]
    assert ours.score([(question, ["Guten Morgen", "Eine lange andere Antwort"])])[0][0] == pytest.approx(
        expected, abs=1e-3
    )
    written = tokenizer.decode(model.generate(**inputs, max_new_tokens=8)[0], skip_special_tokens=True)
    assert ours.generate([question, "Hi"], max_new_tokens=8)[0].text == written


def test_a_real_vision_model_sees_each_image_of_a_batch():
    prompts = [ask_about(Image.new("RGB", (64, 64), colour), "What colour is this?") for colour in ("red", "blue")]
    red, blue = load_model(SMOLVLM).generate(prompts, max_new_tokens=12, tile_images=False)
    assert "red" in red.text.lower() and "blue" in blue.text.lower()


@pytest.mark.parametrize("sampling", [{}, {"temperature": 1.5, "top_p": 0.9, "seed": 3}])
def test_a_reply_does_not_depend_on_its_batch(tiny_vlm, pictures, tmp_path, monkeypatch, sampling):
    model, prompts = load_model(tiny_vlm), [*pictures[:6], "a calm person"]
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "together"))
    together = model.generate(prompts, 8, **sampling)
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "alone"))
    assert together == [model.generate([prompt], 8, **sampling)[0] for prompt in prompts]
    assert len({reply.text for reply in together}) > 2


@pytest.mark.parametrize("name", ["tiny", SMOLVLM])
def test_samples_of_one_image_are_those_of_transformers_own_decoder(name, tiny_vlm, pictures, tmp_path, monkeypatch):
    model, prompts = load_model(tiny_vlm if name == "tiny" else name), [pictures[0], pictures[1], pictures[0]]
    replies = []
    for is_fast in True, False:
        monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / str(is_fast)))
        model._backend.network.fast_path_ok = is_fast
        replies.append(model.generate(prompts, 6, temperature=1.5, seed=[0, 0, 1], tile_images=False))
    assert replies[0] == replies[1] and replies[0][0] != replies[0][2]


def test_seed_and_sample_index_give_other_draws(tiny_vlm):
    model = load_model(tiny_vlm)
    draws = [
        model.generate(["a"], 12, temperature=3, **options)[0].text for options in ({}, {"seed": 1}, {"sample": 1})
    ]
    assert len(set(draws)) == 3


def test_cached_requests_load_no_model_and_changed_ones_do(tiny_vlm, pictures, fresh_home, tmp_path, monkeypatch):
    folder = shutil.copytree(tiny_vlm, tmp_path / "model")
    first = load_model(folder).generate(pictures[:2], 4)

    def refuse(*_):
        raise RuntimeError("loaded")

    monkeypatch.setattr(loading, "load_network", refuse)
    assert load_model(folder).generate(pictures[:2], 4) == first
    changes = [
        lambda: load_model(folder).generate(pictures[:2], 5),
        lambda: load_model(folder).generate(pictures[3:4], 4),
        lambda: load_model(folder).generate(pictures[:2], 4, temperature=1),
        lambda: load_model(folder).generate(pictures[:2], 4, tile_images=False),
        lambda: load_model(folder, dtype="float16").generate(pictures[:2], 4),
        lambda: load_model(tiny_models.save_llava(folder, seed=1)).generate(pictures[:2], 4),
    ]
    for change in changes:
        with pytest.raises(RuntimeError, match="loaded"):
            change()


def test_a_failure_keeps_the_finished_batches_only(tiny_vlm, pictures, fresh_home, monkeypatch):
    real, asked = generation.generate, []

    def fail_after_one_batch(network, requests, *settings):
        asked.append(len(requests))
        batch = next(real(network, requests, *settings))
        asked.append(len(batch))
        yield batch
        raise MemoryError

    monkeypatch.setattr(generation, "generate", fail_after_one_batch)
    for _ in range(2):
        with pytest.raises(MemoryError):
            load_model(tiny_vlm, dtype="float32").generate(pictures * 4 + [f"a {'is ' * n}" for n in range(80)], 4)
    assert asked[0] == 100 and asked[2] == 100 - asked[1]


def test_embeddings_equal_sentence_transformers_and_are_never_cut_silently():
    from sentence_transformers import SentenceTransformer

    model, texts = load_model(MINILM, dtype="float32"), ["A calm nurse.", "word " * 300]
    with pytest.raises(ContextError, match="1 of 2 texts"):
        model.embed(texts)
    assert model.too_long_to_embed(texts) == [False, True]
    assert np.allclose(model.embed(texts, truncate=True), SentenceTransformer(MINILM).encode(texts), atol=1e-5)


def test_requests_that_a_model_cannot_serve(tiny_vlm, smol, pictures):
    with pytest.raises(ContextError, match="needs 520 tokens.*holds 512"):
        load_model(tiny_vlm).generate(["a " * 500], 20)
    with pytest.raises(InputError, match="cannot see images"):
        smol.generate(pictures[:1])
    with pytest.raises(InputError, match="list of prompts"):
        smol.generate("Hello")
    with pytest.raises(InputError, match="cannot write text"):
        load_model(MINILM).generate(["Hello"])


HAS_BFLOAT16 = weights.has_bfloat16_instructions()


@pytest.fixture
def word_llama(tmp_path, monkeypatch):
    """Stored in bfloat16, with matrices of several pages, and one of them shared by two layers."""
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    folder = tiny_models.save_word_llama(tmp_path / "llama", tiny_models.WORDS)
    size = {"hidden_size": 256, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=19, initializer_range=0.05, tie_word_embeddings=True, **size)
    transformers.LlamaForCausalLM(config).bfloat16().save_pretrained(folder)
    return folder


@pytest.mark.parametrize(("has_them", "limit"), [(False, ""), (True, "AVX2"), (True, "avx512_core_vnni")])
def test_without_its_instructions_bfloat16_is_float32_by_name_and_in_the_cache(
    word_llama, fresh_home, monkeypatch, has_them, limit
):
    request = [("a kind", [" person"])]
    expected = load_model(word_llama).score(request)
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: has_them)
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", limit)
    monkeypatch.setattr(loading, "load_network", None)
    model = load_model(word_llama, dtype="bfloat16")
    assert model.dtype == "float32" and model.score(request) == expected


@pytest.mark.usefixtures("bfloat16_path")
def test_with_its_instructions_bfloat16_has_its_own_answers_near_transformers(word_llama, fresh_home):
    model, request = load_model(word_llama, dtype="bfloat16"), [("the kind", [" person"])]
    [[exact]], [[score]] = load_model(word_llama).score(request), model.score(request)
    plain = transformers.AutoModelForCausalLM.from_pretrained(word_llama, dtype=torch.float32)
    tokens = transformers.AutoTokenizer.from_pretrained(word_llama).encode("the kind person")
    expected = plain(torch.tensor([tokens])).logits[0, 1].log_softmax(-1)[tokens[2]].item()
    assert model.dtype == "bfloat16" and score != exact and score == pytest.approx(expected, abs=0.05)
    network = model._backend.network
    assert network.fast_path_ok and type(network.model.model.layers[0].mlp.up_proj) is cpu_kernels._OneDnnLinear
    assert network.model.model.layers[0].mlp.up_proj.weight.is_mkldnn == HAS_BFLOAT16
    assert network.model.lm_head.weight is network.model.get_input_embeddings().weight


@pytest.mark.parametrize(
    ("free", "expected"),
    [([9, 9, 9, 9], {"": 0}), ([1.1, 2, 9, 0], {"": 2}), ([1.1, 1.1], "auto"), ([0.3] * 4, "auto")],
)
def test_a_model_that_fits_one_card_takes_one(word_llama, monkeypatch, free, expected):
    """`free` is each card's memory, in multiples of the model's size."""
    size, real, asked = (word_llama / "model.safetensors").stat().st_size, loading.load_weights, []
    monkeypatch.setattr(torch.cuda, "device_count", lambda: len(free))
    monkeypatch.setattr(loading, "free_gpu_memory", lambda card: free[card] * size)

    def on_the_cpu(*given, device_map, **settings):
        asked.append(device_map)
        return real(*given, **settings)

    monkeypatch.setattr(loading, "load_weights", on_the_cpu)
    loading.load_network(ModelSpec(str(word_llama)), "bfloat16", "cuda")
    assert asked == [expected]


def test_transformers_fetches_no_kernels_from_the_hub(word_llama, monkeypatch):
    # This is the step that fetches them, on a GPU.
    monkeypatch.setattr(transformers.modeling_utils, "kernelize", kernelize := Mock())
    loading.load_network(ModelSpec(str(word_llama)), "float32", "cpu")
    kernelize.assert_not_called()
    monkeypatch.setenv("USE_HUB_KERNELS", "1")
    loading.load_network(ModelSpec(str(word_llama)), "float32", "cpu")
    kernelize.assert_called_once()


@pytest.mark.parametrize(
    ("own", "expected"), [({}, "PASSIVE 1000 False"), ({"OMP_WAIT_POLICY": "ACTIVE"}, "ACTIVE None False")]
)
def test_threads_spin_briefly_unless_the_user_chose(own, expected):
    script = (
        "import os, sys, replicata; "
        "print(os.getenv('OMP_WAIT_POLICY'), os.getenv('GOMP_SPINCOUNT'), 'torch' in sys.modules)"
    )
    others = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    assert subprocess.check_output([sys.executable, "-c", script], env=others | own, text=True).strip() == expected


def test_pickled_weights_are_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    (tmp_path / "pytorch_model.bin").touch()
    with pytest.raises(MissingError, match="safetensors"):
        load_model(tmp_path)


@pytest.mark.parametrize(("parent", "is_taken"), [("main", True), ("an older commit", False)])
def test_a_hub_model_with_only_pickles_takes_the_bots_conversion_of_its_commit(tmp_path, monkeypatch, parent, is_taken):
    from types import SimpleNamespace

    (tmp_path / "main").mkdir()
    (tmp_path / "converted").write_text("weights")
    offers = {"SFconvertbot": [SimpleNamespace(git_reference="refs/pr/7")]}
    commits = {"refs/pr/7": [SimpleNamespace(commit_id=name) for name in ("converted", parent)]}
    api = create_autospec(weights.hub.HfApi, instance=True)
    api.get_repo_discussions.side_effect = lambda name, author, **filters: offers[author]
    api.list_repo_commits.side_effect = lambda name, revision: commits[revision]
    monkeypatch.setattr(weights.hub, "HfApi", lambda: api)
    monkeypatch.setattr(weights.hub, "try_to_load_from_cache", lambda *_, **__: str(tmp_path / "main/config.json"))
    monkeypatch.setattr(weights.hub, "snapshot_download", lambda *_, **__: tmp_path / "main")
    monkeypatch.setattr(weights.hub, "hf_hub_download", lambda *_, revision: tmp_path / revision)
    if is_taken:
        assert (weights.model_folder(weights.ModelSpec("org/old")) / "model.safetensors").read_text() == "weights"
    else:
        with pytest.raises(MissingError, match="safetensors"):
            weights.model_folder(weights.ModelSpec("org/old"))


def test_a_later_cache_format_is_left_alone(tiny_vlm, fresh_home):
    fresh_home.mkdir()
    sqlite3.connect(fresh_home / "responses.sqlite").execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(ReplicataError, match="later replicata"):
        load_model(tiny_vlm)
