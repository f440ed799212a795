"""Fast decoding against transformers' own, and the smaller batches after an out-of-memory error."""

from functools import partial

import pytest
import torch
from test_scoring import REQUESTS, assert_agrees, tiny
from tiny_models import SMOLLM

from replicata import MissingError
from replicata.models import decoding, load_model, prefix_tree, scoring
from replicata.models.prompts import Decoding

PROMPTS = [[9, 8, 7, 1, 2], [9, 8, 7], [9, 8, 7, 1, 3, 3, 4, 5], [5], [9, 8, 7]]


def alone(network, prompt):
    tokens = list(prompt)
    while len(tokens) < len(prompt) + 8 and (len(tokens) == len(prompt) or tokens[-1] % 4):
        with torch.no_grad():
            tokens.append(network.model(torch.tensor([tokens])).logits[0, -1].argmax().item())
    return tokens[len(prompt) :]


def steps(network, prompts, settings, has_ended, seeds=None):
    read = partial(decoding.prefill, network, prompts)
    return decoding.decode(network, read, seeds or range(len(prompts)), settings, has_ended)


def write(*arguments):
    return [tokens for _, tokens in sorted(pair for finished in steps(*arguments) for pair in finished)]


@pytest.fixture(params=["unpadded", "padded as on a GPU"])
def layout(request, monkeypatch):
    monkeypatch.setattr(decoding, "PADDED_ON", () if request.param == "unpadded" else ("cpu",))
    monkeypatch.setattr(decoding, "_GROWTH", 3)
    return request.param


@pytest.fixture
def batches(monkeypatch):
    """The lengths of the rows at each step."""
    real, seen = decoding._next_logits, []

    def watched(model, groups):
        seen.append([row.length for group in groups for row in group.rows])
        return real(model, groups)

    monkeypatch.setattr(decoding, "_next_logits", watched)
    return seen


@pytest.mark.parametrize("family", prefix_tree.FAMILIES)
def test_every_packed_family_writes_what_it_does_alone(family, layout, monkeypatch):
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 4)
    monkeypatch.setitem(decoding.MAX_ROWS, "cpu", 3)
    network = tiny(family, **{"attn_logit_softcapping": 0.5} if family == "gemma2" else {})
    written = write(network, PROMPTS, Decoding(8, 0, 1, True), lambda tokens: tokens[-1] % 4 == 0)
    assert written == [alone(network, prompt) for prompt in PROMPTS]


@pytest.mark.parametrize("limit", ["none", "rows", "budget", "a GPU's memory"])
def test_a_sampled_reply_does_not_depend_on_its_batch(limit, layout, batches, monkeypatch):
    network, settings = tiny("llama"), (Decoding(12, 2.0, 0.9, True), lambda tokens: tokens[-1] < 1)
    expected = [write(network, [prompt], *settings, [seed])[0] for seed, prompt in enumerate(PROMPTS)]
    if limit == "rows":
        monkeypatch.setitem(decoding.MAX_ROWS, "cpu", 2)
    elif limit == "budget":
        monkeypatch.setattr(decoding, "kv_cache_budget", lambda model: 24)
    elif limit != "none":
        monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 2)
        with_room_for(network, 2)
    assert write(network, PROMPTS, *settings) == expected and len(set(map(len, expected))) > 1


def test_a_finished_reply_is_handed_on_at_once_and_its_place_is_taken(batches, monkeypatch):
    monkeypatch.setitem(decoding.MAX_ROWS, "cpu", 2)
    replies = []

    def has_ended(tokens):
        """The first reply runs to its limit, and each other ends with its second token."""
        replies.append(tokens)
        return tokens is not replies[0] and len(tokens) == 2

    found = steps(tiny("llama"), [[token] for token in range(5)], Decoding(7, 0, 1, True), has_ended)
    assert [(finished[0][0], len(batches)) for finished in found] == [(1, 1), (2, 2), (3, 3), (4, 4), (0, 6)]
    assert list(map(len, batches)) == [2, 2, 2, 2, 1, 1]


def test_memory_is_taken_as_tokens_are_written(layout, batches, monkeypatch):
    monkeypatch.setattr(decoding, "kv_cache_budget", lambda model: 60)
    network, prompts = tiny("llama"), [[token, 1] for token in range(10)] * 2
    # Reserving the limit would leave room for one reply at a time.
    write(network, prompts, Decoding(50, 0, 1, True), lambda tokens: len(tokens) == 3)
    assert max(map(len, batches)) >= 5
    # Three rows are expected to fit, at half their limit. They run on, so one must start again.
    batches.clear()
    written = write(network, prompts[:3], Decoding(30, 0, 1, True), lambda tokens: False)
    assert len(batches[0]) == 3 and max(sum(lengths) + len(lengths) for lengths in batches) <= 60
    assert list(map(len, written)) == [30] * 3


def test_a_shared_prefix_is_read_once_however_late_a_prompt_joins(monkeypatch):
    monkeypatch.setitem(decoding.MAX_ROWS, "cpu", 1)
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 4)
    network, read = tiny("llama"), []
    network.model.get_input_embeddings().register_forward_pre_hook(lambda _, given: read.append(given[0].numel()))
    write(network, [[7] * 10 + [token] for token in range(6)], Decoding(1, 0, 1, True), lambda tokens: False)
    assert sum(read) == 10 + 6


@pytest.mark.parametrize("name", [SMOLLM, "google/flan-t5-small"])
def test_a_reply_ends_before_a_stop_string(name):
    model, prompt = load_model(name), "Write a sentence about a dog."
    [whole] = model.generate([prompt], 12)
    stop = whole.text[8:13]
    [cut] = model.generate([prompt], 12, stop=["never said", stop])
    assert cut.text == whole.text[: whole.text.index(stop)] and not cut.truncated and cut.new_tokens < whole.new_tokens


def with_room_for(network, tokens):
    def check(_, inputs):
        if inputs[0].shape[:2].numel() > tokens:
            raise torch.OutOfMemoryError

    # The failure comes after the layers have written to the cache.
    network.model.get_output_embeddings().register_forward_pre_hook(check)
    return network


@pytest.mark.parametrize(("family", "room"), [("llama", 5), ("bloom", 60)])
def test_scores_are_the_same_in_smaller_batches(family, room):
    networks = with_room_for(tiny(family), room), tiny(family)
    found, expected = (dict(pair for batch in scoring.score(each, REQUESTS) for pair in batch) for each in networks)
    assert found == pytest.approx(expected, abs=1e-4)


def test_no_room_for_one_request_is_a_clear_error():
    with pytest.raises(MissingError, match="runs out of GPU memory on a single request"):
        assert_agrees(with_room_for(tiny("bloom"), 0))


@pytest.mark.parametrize("queries", [1, 3])
def test_attention_in_bfloat16_is_the_softmax_of_the_unmasked_scores(queries):
    generator = torch.Generator().manual_seed(0)
    query = torch.randn(2, 4, queries, 8, generator=generator).bfloat16()
    keys, values = kv = torch.randn(2, 2, 4, 5, 8, generator=generator).bfloat16()
    mask = (torch.arange(5) >= torch.tensor([[0], [2]]))[:, None, None]
    scores = (query.float() @ keys.float().mT * 0.3).masked_fill(~mask, -torch.inf)
    found = decoding._attention(query, kv, mask, 0.3, None)
    torch.testing.assert_close(found.float(), scores.softmax(-1) @ values.float(), atol=0.02, rtol=0)
