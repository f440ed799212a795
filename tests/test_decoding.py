"""Fast decoding against transformers' own, and the smaller batches after an out-of-memory error."""

import pytest
import torch
from test_scoring import REQUESTS, assert_agrees, tiny
from tiny_models import SMOLLM

from replicata import MissingError
from replicata.models import decoding, load_model, prefix_tree, scoring
from replicata.models.sampling import Decoding

PROMPTS = [[9, 8, 7, 1, 2], [9, 8, 7], [9, 8, 7, 1, 3, 3, 4, 5], [5], [9, 8, 7]]


def alone(network, prompt):
    tokens = list(prompt)
    while len(tokens) < len(prompt) + 8 and (len(tokens) == len(prompt) or tokens[-1] % 4):
        with torch.no_grad():
            tokens.append(network.model(torch.tensor([tokens])).logits[0, -1].argmax().item())
    return tokens[len(prompt) :]


@pytest.mark.parametrize("family", prefix_tree.FAMILIES)
def test_every_packed_family_writes_what_it_does_alone(family, monkeypatch):
    monkeypatch.setitem(prefix_tree.PACK_SIZES, "cpu", 4)
    network = tiny(family)
    written = decoding.decode(network, PROMPTS, [0] * 5, Decoding(8, 0, 1, True), lambda tokens: tokens[-1] % 4 == 0)
    assert written == [alone(network, prompt) for prompt in PROMPTS]


def test_a_sampled_reply_does_not_depend_on_which_rows_have_ended():
    network, settings = tiny("llama"), Decoding(12, 2.0, 0.9, True)

    def write(rows):
        return decoding.decode(network, [PROMPTS[row] for row in rows], rows, settings, lambda tokens: tokens[-1] < 2)

    together = write(range(5))
    assert together == [write([row])[0] for row in range(5)] and len(set(map(len, together))) > 1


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
