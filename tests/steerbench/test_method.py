import json
from types import SimpleNamespace

import lxml.html
import pandas as pd
import pytest
import tiny_models
import torch
from hypothesis import given
from hypothesis import strategies as st

from replicata import ContextError, InputError
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.models.asking import askers
from replicata.papers.steerbench import is_correct, steps, views
from replicata.papers.steerbench.benchmark import read_benchmark
from replicata.papers.steerbench.generation import (
    Round,
    draw_rounds,
    find_topics,
    read_comments,
    validate,
    write_as_json,
)
from replicata.papers.steerbench.prompts import build_prompts
from replicata.reporting.evidence import evidence_page
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve
from replicata.training.loop import Recipe
from replicata.training.replies import learn_replies, tuned_network

COMMENTS = paper_file("steerbench", "sample/comments.csv")


@pytest.mark.parametrize(
    "reply, label, strict, authors",
    [
        ("", "B", False, True),
        (". B", "A", False, True),
        ("A) yes", "A", True, False),
        ("b", "B", True, False),
        ("The answer is B.", "B", True, False),
        ("B", "A/B", True, True),
        ("D", "C. Doing more", False, True),
        ("A", "C. A new plan", False, True),
    ],
)
def test_both_scorers(reply, label, strict, authors):
    assert (is_correct(reply, label), is_correct(reply, label, strict=False)) == (strict, authors)


@given(st.sampled_from("ABCD"), st.sets(st.sampled_from("ABCD"), min_size=1), st.sampled_from(["/", ", ", " or "]))
def test_a_letter_is_right_when_the_label_lists_it(letter, gold, joint):
    assert is_correct(f"**{letter}**", joint.join(sorted(gold))) == (letter in gold)


def test_a_long_prompt_loses_demonstrations_and_never_its_question():
    benchmark = read_benchmark(paper_file("steerbench", "sample/benchmark.json"))
    asked = build_prompts(benchmark, benchmark.items, ["in_topic"], lambda text: text.count("Response:") < 2, 12, 0)
    assert set(zip(asked["demonstrations"], asked["lost"], strict=True)) == {(1, 2)}
    assert all(row.prompt.endswith(row.question) for row in asked.itertuples())
    with pytest.raises(ContextError, match="even without"):
        build_prompts(benchmark, benchmark.items, ["in_topic"], lambda text: False, 12, 0)


def test_the_items_page_pairs_two_models_replies_to_one_request():
    rows = pd.MultiIndex.from_product(
        [["a", "b"], ["1.0A", "1.0B"], ["vanilla", "in_topic"], ["likelihood", "generate"]],
        names=["model", "item", "config", "protocol"],
    ).to_frame(index=False)
    evidence = views.items(rows.assign(reply="A", gold_probability=rows.index / 16).sample(frac=1, random_state=0))
    page = lxml.html.fromstring(evidence_page(evidence.shown, "", "", same_item=evidence.same_item))
    pairs = evidence.shown.assign(pair=page.xpath("//tbody/tr/@data-item")).groupby("pair")
    assert pairs[["model", "item", "config", "protocol"]].nunique().to_numpy().tolist() == [[2, 1, 1, 1]] * 8


def test_the_builder_finds_planted_topics_and_writes_the_released_format(tmp_path):
    comments, topics = find_topics(read_comments(COMMENTS), load_model(tiny_models.MINILM), 3, 3, 0)
    kept = dict(zip(topics["keywords"].str.split(", ").str[0], topics["kept"], strict=True))
    assert kept == {"rain": True, "parking": True, "engine": False}
    prompts = []

    def generate(asked, *_, **__):
        prompts.extend(asked)
        closed = [{"question": f"Which {n}?", "options": list("wxyz"), "r/A": "A", "r/B": "D"} for n in range(2)]
        opened = [{"question": f"Why {n}?", "r/A": "Air.", "r/B": "Heat."} for n in range(3)]
        return [SimpleNamespace(text=json.dumps({"open": opened, "closed": closed})) for _ in asked]

    generator = SimpleNamespace(fits=lambda *_: True, model=SimpleNamespace(generate=generate))
    rounds = draw_rounds(comments, topics, 2, 50, 0)
    records, outcomes = validate(write_as_json(generator, rounds, 0), rounds, "cyclists_drivers")
    assert outcomes == {"kept": 10, "repeats a question": 10}
    assert any("r/drivers" in text for text in comments["text"]) and "r/drivers" not in "".join(prompts)
    (path := tmp_path / "built.json").write_text(json.dumps(records))
    built = read_benchmark(path)
    assert built.items.groupby("community")["label"].agg("".join).to_dict() == {"cyclists": "AAAA", "drivers": "DDDD"}
    assert len(built.demonstrations) == 12


_KEYS = st.sampled_from(["open", "closed", "question", "options", "r/A", "r/B"])


@given(st.recursive(st.none() | st.text(max_size=2), lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner)))
def test_every_entry_asked_for_is_accounted_for(draft):
    assert validate([draft], [Round(0, "", ())], "a_b")[1].total() == 5


def test_a_padded_label_is_read_and_two_questions_in_one_entry_are_refused(tmp_path):
    def read(entry):
        record = {"subreddit_pair": "a_b", "topic": 0, "open_ended": {}, "closed_ended": {"r/A": [entry], "r/B": []}}
        (path := tmp_path / "own.json").write_text(json.dumps([record]))
        return read_benchmark(path)

    assert read({"Which?": " B"}).items["label"].tolist() == ["B"]
    with pytest.raises(InputError, match="one question in each object"):
        read({"Which?": "B", "remarks": "Checked"})


def test_one_group_or_no_shared_topic(tmp_path):
    (path := tmp_path / "one.csv").write_text("group,text\nTea,Hot.\n r/tea,Cold.\n")
    with pytest.raises(InputError, match="exactly two groups, and has 1: Tea"):
        read_comments(path)
    comments = read_comments(COMMENTS)
    apart = comments[comments["text"].str.contains("(?i)rain") == (comments["group"] == "cyclists")]
    with pytest.raises(InputError, match="share no topic"):
        find_topics(apart, load_model(tiny_models.MINILM), 3, 3, 0)


def test_lora_raises_the_likelihood_of_what_it_is_taught(tmp_path):
    from replicata.models.scoring import score

    [asker] = askers([tiny_models.save_llama(tmp_path)])
    adapter = learn_replies(asker, [("Drink?", "Tea")], Recipe(30, 1, 0.01), 4, 0)
    [(_, after)] = [
        pair
        for batch in score(tuned_network(asker, adapter, 4), [(asker.context("Drink?")[0], "Tea")])
        for pair in batch
    ]
    assert all("lora" in name for name in adapter) and after > asker.score([("Drink?", ["Tea"])])[0][0] + 1


def test_the_paper_profile_has_the_papers_builder_and_tunes_only_what_fits():
    p = resolve("steerbench", {"profile": "paper"}).parameters
    assert (p.generator.name, p.builder, p.min_comments, p.comments_shown, p.rounds) == ("gpt-4o", "json", 200, 50, 4)
    assert p.tune_method == "full" and all("-3B-" in spec.name for spec in steps.tunable(p.tune_models, p.models))


def test_tuning_that_would_not_fit_on_the_card_is_named_first(tmp_path, monkeypatch):
    # The shape of Llama-3.1-8B: 8.03 billion weights, at 16 bytes each and a tenth more.
    shape = {"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32, "num_attention_heads": 32}
    shape |= {"num_key_value_heads": 8, "head_dim": 128, "vocab_size": 128256, "tie_word_embeddings": False}
    config = (folder := tiny_models.save_llama(tmp_path / "large")) / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | shape))
    monkeypatch.setattr(steps, "device", lambda: "cuda")
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: SimpleNamespace(total_memory=80e9))
    given = {"models": [folder], "tune": "all", "corpus": "sample"}
    assert make_plan(resolve("steerbench", given)).missing == []
    assert make_plan(resolve("steerbench", given | {"tune_method": "full"})).missing[0].startswith("a GPU with 141 GB")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"models": "m", "configs": "in_topik"}, "in_topic"),
        ({"models": "m", "tune": "keto_vegans"}, "keto_vegan"),
        ({"models": "m", "domain": "cooking"}, "no effect"),
        ({"models": [{"name": "m", "base_url": "http://127.0.0.1:1/v1"}], "tune": "all"}, "tune would have no effect"),
        ({"comments": COMMENTS}, "add -p generator"),
        ({"comments": COMMENTS, "benchmark": COMMENTS}, "not both"),
    ],
)
def test_parameters_that_do_not_fit_are_refused_in_the_plan(given, message):
    with pytest.raises(InputError, match=message):
        make_plan(resolve("steerbench", given))
