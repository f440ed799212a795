"""Adapters, checkpoints, templates and objects in memory, as people have them."""

import json
import shutil
import weakref

import peft
import pytest
import torch
import transformers as tf
from old_cache import store_old_reply
from test_scoring import REQUESTS, tiny
from tiny_models import SMOLLM, save_llama, save_t5

from replicata import InputError, MissingError, ReplicataError
from replicata.answers import parse_choice
from replicata.locations import afresh
from replicata.models import Model, decoding, load_model, loading, prefix_tree, scoring
from replicata.models.asking import askers
from replicata.models.cpu_kernels import optimize_for_inference, upcast_on_the_fly, use_onednn_linear
from replicata.models.prompts import Chat, as_messages
from replicata.models.runtime import Runtime
from replicata.models.spec import ModelSpec
from replicata.training.pretrained import pretrained

QUESTION = [("Water freezes at", [" zero degrees", " noon"])]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return save_llama(tmp_path_factory.mktemp("base"))


def scores(model, **options):
    return load_model(model, **options).score(QUESTION)[0]


def with_lora(name, **options):
    torch.manual_seed(1)
    config = peft.LoraConfig(r=2, target_modules="all-linear", **options)
    adapted = peft.get_peft_model(tf.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32), config)
    for path, weight in adapted.named_parameters():
        if "lora_B" in path:
            weight.data.normal_(std=0.05)
    return adapted


def merged_scores(adapted):
    """By transformers' own loss."""
    model, tokenizer = adapted.merge_and_unload(), tf.AutoTokenizer.from_pretrained(SMOLLM)
    [(context, choices)], found = QUESTION, []
    for choice in choices:
        tokens, start = tokenizer(context + choice, return_tensors="pt").input_ids, len(tokenizer.encode(context))
        labels = tokens.masked_fill(torch.arange(tokens.shape[1]) < start, -100)
        found.append(-model(tokens, labels=labels).loss.item() * (tokens.shape[1] - start))
    return found


@pytest.mark.parametrize("min_weights", [10**9, 1], ids=["float32", "kept in bfloat16"])
def test_an_adapter_scores_as_the_merged_model_does(tmp_path, monkeypatch, fresh_home, min_weights):
    monkeypatch.setattr(loading, "UPCAST_MIN_WEIGHTS", min_weights)
    (adapted := with_lora(SMOLLM)).save_pretrained(tmp_path / "lora")
    model, expected = load_model(tmp_path / "lora", dtype="float32"), merged_scores(adapted)
    assert model.score(QUESTION)[0] == pytest.approx(expected, abs=1e-3)
    assert scores(SMOLLM) != pytest.approx(expected, abs=0.05)
    is_bfloat16 = model._backend.network.model.lm_head.weight.dtype == torch.bfloat16
    assert is_bfloat16 == (min_weights == 1 and not torch.cuda.is_available())


@pytest.mark.skipif(torch.cuda.is_available(), reason="the setting is for CPUs")
def test_spare_memory_widens_the_weights_and_the_batches_and_changes_no_reply(monkeypatch, fresh_home):
    monkeypatch.setattr(loading, "UPCAST_MIN_WEIGHTS", 1)
    found = []
    for gigabytes in "8", "13":
        monkeypatch.setenv("REPLICATA_MEMORY_GB", gigabytes)
        model = load_model(SMOLLM)
        with afresh():
            [reply] = model.generate(["Name a colour."], 6)
        weights = model._backend.network.model
        found.append((reply.text, weights.lm_head.weight.dtype, decoding.kv_cache_budget(weights)))
    # A token's keys and values are 2 x 30 layers x 3 heads x 64 numbers, of 4 bytes each.
    budgets = [int(room // 46080) for room in (9e8, 9e8 + 5e9 / 10)]
    assert found == [(found[0][0], torch.bfloat16, budgets[0]), (found[0][0], torch.float32, budgets[1])]
    monkeypatch.setenv("REPLICATA_MEMORY_GB", "18 GB")
    with pytest.raises(InputError, match="whole number"):
        decoding.kv_cache_budget(weights)


def test_an_adapter_with_added_tokens_and_its_own_tokenizer(base, tmp_path):
    tokenizer, model = tf.AutoTokenizer.from_pretrained(base), tf.AutoModelForCausalLM.from_pretrained(base)
    tokenizer.add_tokens(["<new>"])
    model.resize_token_embeddings(len(tokenizer))
    adapted = peft.get_peft_model(model, peft.LoraConfig(init_lora_weights=False, use_dora=True))
    adapted.save_pretrained(tmp_path, save_embedding_layers=True)
    tokenizer.save_pretrained(tmp_path)
    assert scores(tmp_path, dtype="float32") == pytest.approx(merged_scores(adapted), abs=1e-3)
    assert pretrained(ModelSpec(str(tmp_path)), "AutoModelForCausalLM").config.vocab_size == len(tokenizer)


def test_an_adapters_identity_includes_its_base_and_a_lost_base_is_named(tmp_path):
    with_lora(save_llama(tmp_path / "base")).save_pretrained(tmp_path / "lora")
    before = scores(tmp_path / "lora")
    save_llama(tmp_path / "base", seed=1)
    assert scores(tmp_path / "lora") != before
    shutil.rmtree(tmp_path / "base")
    with pytest.raises(MissingError, match="is an adapter, and needs the base model"):
        load_model(tmp_path / "lora")


def test_a_trainers_checkpoint_takes_the_tokenizer_beside_it(base, tmp_path):
    arguments = tf.TrainingArguments(tmp_path, max_steps=1, save_steps=1, use_cpu=True, report_to=[])
    rows = [{"input_ids": [5, 6, 7], "labels": [5, 6, 7]}]
    tf.Trainer(model := tf.AutoModelForCausalLM.from_pretrained(base), arguments, train_dataset=rows).train()
    with pytest.raises(InputError, match="such as checkpoint-1"):
        load_model(tmp_path)
    (tokenizer := tf.AutoTokenizer.from_pretrained(base)).save_pretrained(tmp_path)
    assert scores(tmp_path / "checkpoint-1", dtype="float32") == pytest.approx(
        scores(model, tokenizer=tokenizer), abs=1e-3
    )


@pytest.mark.parametrize("save", [save_t5, save_llama])
def test_a_folder_without_a_tokenizer_is_refused(save, tmp_path):
    for file in save(tmp_path).glob("tokenizer*"):
        file.unlink()
    with pytest.raises(MissingError, match="no tokenizer files"):
        load_model(tmp_path)


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.safetensors", "cut short", "cannot load"),
        ("config.json", '{"model_type": "unheard-of"}', "cannot load"),
        ("chat_template.jinja", "{% if %}", "chat template"),
    ],
)
def test_every_model_is_checked_before_any_works(base, tmp_path, fresh_home, file, content, message):
    (shutil.copytree(base, tmp_path / "broken") / file).write_text(content)
    specs = [ModelSpec(str(base)), ModelSpec(str(tmp_path / "broken"))]
    first = Model(Runtime(unchecked=specs).bind(specs[0]))
    with pytest.raises(ReplicataError, match=message):
        first.score(QUESTION)
    assert "network" not in vars(first._backend)


def test_a_loaded_model_is_scored_afresh_and_left_as_it_was(base):
    model = tf.AutoModelForCausalLM.from_pretrained(base).train()
    ours, settings = load_model(model), model.generation_config.to_dict()
    assert ours.score(QUESTION)[0] == pytest.approx(scores(base, dtype="float32"), abs=1e-3)
    assert ours.generate(["Hi"], 3) == load_model(base, dtype="float32").generate(["Hi"], 3)
    assert model.training and model.generation_config.to_dict() == settings
    model.lm_head.weight.data.zero_()
    assert ours.score([("a", [" b"])]) == [[pytest.approx(-torch.tensor(model.config.vocab_size).log().item())]]


def test_a_function_generates_and_is_cached_only_under_a_revision(fresh_home):
    asked = []

    def shout(prompts):
        asked.extend(prompts)
        return [prompt.upper() for prompt in prompts]

    for revision in None, None, "v1", "v1":
        assert [reply.text for reply in load_model(shout, revision=revision).generate(["a. b"], stop=["."])] == ["A"]
    assert len(asked) == 3
    with pytest.raises(MissingError, match="can only generate"):
        scores(shout)
    with pytest.raises(InputError, match="a list with a text for each"):
        load_model(str).generate(["a"])


def test_each_model_is_freed_after_its_turn(base, tmp_path, fresh_home):
    networks = []
    for asker in askers([base, save_llama(tmp_path / "other", seed=1)]):
        assert all(network() is None for network in networks)
        asker.score([("Which?", "AB")])
        networks.append(weakref.ref(asker.model._backend.network.model))
    assert len(networks) == 2


TURNS = "{% for m in messages %}[{{ m.role }}]{{ m.content }}<|im_end|>{% endfor %}"
PROMPTING = "{% if add_generation_prompt %}[assistant]OPENING{% endif %}"


def templated(base, folder, template):
    (shutil.copytree(base, folder / "model") / "chat_template.jinja").write_text(template)
    return folder / "model"


@pytest.mark.parametrize(
    ("template", "context", "gap"),
    [
        (
            "{% if messages[0].role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}"
            + TURNS,
            "[user]Be brief.\n\nWhich?<|im_end|>",
            "",
        ),
        ("{{ strftime_now('%d %B %Y') }}", "01 May 2025", ""),
        (PROMPTING.replace("OPENING", "<think>\n"), "[assistant]<think>\n\n</think>\n\n", ""),
        ("{{ 'direct' if enable_thinking is false else 'thinking' }}", "direct", ""),
        ("<|start|>assistant{# <|channel|> #}", "<|start|>assistant<|channel|>final<|message|>", ""),
        (
            "{% for m in messages %}{{ ' ' + m.content if m.role == 'assistant' else m.content + '[/INST]' }}"
            "{% endfor %}",
            "Be brief.[/INST]Which?[/INST]",
            " ",
        ),
    ],
    ids=["no system turn", "date", "opened block", "thinking switch", "channels", "leading space"],
)
def test_what_a_letter_is_scored_after(base, tmp_path, template, context, gap):
    [asker] = askers([{"name": str(templated(base, tmp_path, template)), "system_prompt": "Be brief."}])
    assert asker.context("Which?") == (context, gap)
    assert len(asker.model.generate(["Which?"], 2)) == 1


def test_thinking_can_be_set_and_a_reply_cut_off_inside_it_has_no_answer(base, tmp_path):
    folder = templated(base, tmp_path, TURNS + PROMPTING.replace("OPENING", "<think>\n"))
    [thinking], [direct] = (load_model(folder, thinking=choice).generate(["Hi"], 3) for choice in (None, False))
    assert thinking.text.startswith("<think>") and not direct.text.startswith("<think>")
    assert parse_choice(thinking.text + " Maybe the answer is B. Wait, no, because", 4) is None


def test_special_tokens_around_reasoning_are_kept():
    tokenizer = tf.AutoTokenizer.from_pretrained(SMOLLM)
    tokenizer.add_tokens(["[THINK]", "[/THINK]"], special_tokens=True)
    written = Chat("m", tokenizer).decode_reply(tokenizer.encode("[THINK]A?[/THINK]C<|im_start|>"))
    assert written == "[THINK]A?[/THINK]C"


def test_generation_stops_at_the_tokenizers_end_token(tmp_path):
    folder = shutil.copytree(loading.model_folder(ModelSpec(SMOLLM)), tmp_path / "model")
    (folder / "generation_config.json").write_text(json.dumps({"eos_token_id": 0}))
    model, prompts = load_model(folder), ["What is the capital of France?"]
    [reply] = model.generate(prompts, 20)
    assert reply == load_model(SMOLLM).generate(prompts, 20)[0] and not reply.truncated
    # Its replies ran on in the first release, and the second marked its keys.
    with afresh():
        store_old_reply(model, "unmarked")
        store_old_reply(model, "marked", {"template": 2})
        store_old_reply(plain := load_model(SMOLLM), "unmarked")
        model._backend.answer = lambda *_: [
            [(0, b'{"text": "new", "truncated": false, "prompt_tokens": 1, "new_tokens": 1}')]
        ]
        replies = model.generate(["unmarked", "marked"]) + plain.generate(["unmarked"])
    assert [reply.text for reply in replies] == ["new", "old", "old"]


def test_the_template_that_ends_a_turn_with_another_token():
    tokenizer = tf.AutoTokenizer.from_pretrained(SMOLLM, eos_token="<|endoftext|>")
    chat = Chat("m", tokenizer)
    assert chat.end_tokens == set(tokenizer.convert_tokens_to_ids(["<|endoftext|>", "<|im_end|>"]))
    assert chat.prompt(as_messages("Hi")).endswith("<|im_start|>assistant\n")


@pytest.mark.parametrize("family", prefix_tree.FAMILIES)
def test_upcast_and_prepacked_weights_score_as_plain_ones_do(family, tmp_path):
    tiny(family).model.bfloat16().save_pretrained(tmp_path)
    found = []
    for dtype, prepare in [
        (torch.float32, lambda model: model),
        (torch.bfloat16, upcast_on_the_fly),
        (torch.float32, lambda model: optimize_for_inference(use_onednn_linear(model))),
    ]:
        network = tiny(family)
        network.model = prepare(tf.AutoModelForCausalLM.from_pretrained(tmp_path, dtype=dtype))
        assert loading.verify_fast_path(network).fast_path_ok and network.model.dtype == torch.float32
        found.append(dict(pair for batch in scoring.score(network, REQUESTS) for pair in batch))
    assert found[1:] == [pytest.approx(found[0], abs=1e-3)] * 2


@pytest.mark.parametrize("fault", ["disagrees", "fails"])
def test_a_fast_path_that_is_wrong_is_not_used(monkeypatch, fault):
    true = prefix_tree.ancestor_mask
    monkeypatch.setattr(
        prefix_tree, "ancestor_mask", (lambda depths: true(depths) | True) if fault == "disagrees" else None
    )
    with pytest.warns(UserWarning, match=f"fast path for llama {fault}"):
        network = loading.verify_fast_path(tiny("llama"))
    assert not prefix_tree.can_pack(network, 5)


def test_the_positions_to_read_are_not_a_tensor_that_accelerate_would_move():
    network, given = tiny("llama"), []
    network.model.register_forward_pre_hook(
        lambda _, __, named: given.append(named["logits_to_keep"]), with_kwargs=True
    )
    list(scoring.score(network, [("123", "45")]))
    assert given == [[2, 3]]


def test_offloading_is_announced_and_pytorchs_cache_counts_as_free(monkeypatch):
    model = tiny("llama").model
    model.hf_device_map = {"model": 0, "lm_head": "disk"}
    with pytest.warns(UserWarning, match="kept on the disk"):
        loading.warn_if_offloaded("m", model)
    for name, value in {"mem_get_info": (1, 80), "memory_reserved": 70, "memory_allocated": 20}.items():
        monkeypatch.setattr(torch.cuda, name, lambda _, value=value: value)
    assert decoding.free_gpu_memory("cuda") == 1 + 70 - 20
