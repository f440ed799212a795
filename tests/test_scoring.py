"""The prefix tree against one unpadded forward pass per request."""

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from replicata.models import loading, prefix_tree, scoring
from replicata.models.cpu_kernels import prepack_bfloat16
from replicata.models.network import Network


class Digits:
    """A tokenizer in which each digit is a token."""

    bos_token_id = eos_token_id = 0
    model_max_length = 128

    def __call__(self, texts, **_):
        return {"input_ids": [[int(digit) for digit in text] for text in texts]}


def tiny(family, **options):
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 4, "num_attention_heads": 2}
    ids = {"pad_token_id": 0, "bos_token_id": 0, "eos_token_id": 0}
    experts = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 8} if family == "qwen3_moe" else {}
    heads = {} if family in ("gpt2", "gpt_neox", "bloom") else {"num_key_value_heads": 1, "head_dim": 16}
    config = transformers.AutoConfig.for_model(
        family, vocab_size=10, initializer_range=0.3, **sizes, **ids, **experts, **heads, **options
    )
    torch.manual_seed(0)
    return Network(family, transformers.AutoModelForCausalLM.from_config(config).eval(), Digits(), None)


def alone(network, context, continuation):
    tokens = torch.tensor([[int(digit) for digit in (context or "0") + continuation]])
    with torch.no_grad():
        logprobs = network.model(tokens).logits[0].log_softmax(-1)
    return sum(logprobs[at - 1, tokens[0, at]].item() for at in range(len(context or "0"), tokens.shape[1]))


REQUESTS = [
    (shared + question, choice)
    for shared in ("", "987654321987")
    for question in ("", "12", "123", "1245", "3")
    for choice in ("3", "345", "346", "45678912")
]


def assert_agrees(network, requests=REQUESTS):
    scores = dict(pair for batch in scoring.score(network, requests) for pair in batch)
    assert [scores[at] for at in range(len(requests))] == pytest.approx(
        [alone(network, *r) for r in requests], abs=1e-3
    )


@pytest.mark.parametrize("family", prefix_tree.FAMILIES)
def test_every_packed_family_scores_as_it_does_alone(family, monkeypatch):
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 7)
    monkeypatch.setattr(scoring, "forward_padded", None)
    assert_agrees(tiny(family))


@pytest.mark.parametrize(("family", "options"), [("bloom", {}), ("mistral", {"sliding_window": 4})])
def test_other_models_take_the_padded_path(family, options, monkeypatch):
    monkeypatch.setattr(scoring, "forward_packed", None)
    assert_agrees(tiny(family, **options))


@pytest.mark.usefixtures("bfloat16_path")
@pytest.mark.parametrize("family", prefix_tree.FAMILIES)
def test_every_packed_family_scores_in_bfloat16_about_as_transformers_does(family, monkeypatch):
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 4)
    network, plain = tiny(family), tiny(family)
    prepack_bfloat16(network.model.bfloat16())
    plain.model.bfloat16().float()
    requests = [("987654321", choice) for choice in "123"]
    scores = dict(pair for batch in scoring.score(loading.verify_fast_path(network), requests) for pair in batch)
    assert network.fast_path_ok
    assert [scores[at] for at in range(3)] == pytest.approx([alone(plain, *each) for each in requests], abs=0.2)


@pytest.mark.usefixtures("bfloat16_path")
def test_logits_that_bfloat16_would_tie_stay_apart():
    model = tiny("llama").model.bfloat16()
    model.lm_head.weight.data[:2] = 0.5
    model.lm_head.weight.data[1, 0] += 1 / 64
    logits = prepack_bfloat16(model).lm_head(torch.ones(1, 32, dtype=torch.bfloat16))
    assert logits[0, :2].tolist() == [16, 16 + 1 / 64]


def test_blocks_and_packs_of_one(monkeypatch):
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 1)
    monkeypatch.setattr(scoring, "BLOCK", 9)
    assert_agrees(tiny("llama"))


sequences = st.lists(st.integers(0, 2), min_size=1, max_size=5)


@given(st.lists(st.tuples(sequences, sequences), min_size=1, max_size=8))
def test_the_tree_has_one_node_per_distinct_prefix_and_each_sees_its_own(pairs):
    tree = prefix_tree.build_tree(pairs)
    seen = [tuple(np.array(tree.tokens)[row]) for row in prefix_tree.ancestor_mask(tree.depths)]
    assert sorted(seen) == sorted({tuple((a + b)[:end]) for a, b in pairs for end in range(1, len(a + b))})
    for node, targets in tree.targets.items():
        for request, token in targets:
            assert (*seen[node], token) == tuple(sum(pairs[request], []))[: len(seen[node]) + 1]
