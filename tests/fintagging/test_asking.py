"""What the models are asked and how it is marked, with a scripted model on the sample."""

import json
import re
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import save_llama

from replicata.locations import paper_file
from replicata.models.model import Model, Reply
from replicata.papers.fintagging import marking, steps
from replicata.papers.fintagging.pipeline import bare_figure, read_facts_reply
from replicata.papers.fintagging.source import Source, draw_rows
from replicata.runs.plan import make_plan
from replicata.runs.recorder import Recorder
from replicata.runs.settings import resolve

SOURCE = Source("sample")


@given(st.integers(1, 300), st.integers(1, 300), st.integers(0, 9))
def test_a_larger_draw_keeps_the_rows_of_a_smaller_one(size, limit, seed):
    rows = pd.DataFrame(index=range(size))
    smaller, larger = (set(draw_rows(rows, each, seed).index) for each in (limit, 2 * limit))
    assert smaller <= larger and len(smaller) == min(size, limit)


@given(
    st.from_regex(r"[0-9]{1,4}(\.[0-9])?", fullmatch=True),
    st.sampled_from(["{}", "{} million", "{}Billion", "( {} )", "-{}", "($ {}) thousands", "({} million)", "({}%)"]),
)
def test_only_a_figures_sign_and_scale_word_are_stripped(figure, form):
    assert bare_figure(form.format(figure)) == figure
    for other in form.format("two"), form.format(f"{figure}-2"), "—":
        assert bare_figure(other) == other


@given(st.lists(st.integers(0, 999), min_size=1, max_size=6), st.sampled_from(["", "```json\n"]), st.integers(0, 35))
def test_a_cut_off_list_is_closed_after_its_last_whole_entry(values, fence, written):
    entries = [json.dumps({"Fact": str(value), "Type": "monetaryItemType"}) for value in [*values, 1000]]
    reply = fence + '{"result": [' + ", ".join(entries[:-1]) + (", " + entries[-1])[:written]
    assert read_facts_reply(reply) is None
    assert [int(value) for value, *_ in read_facts_reply(marking.close_list(reply))] == values


@pytest.fixture
def ask(monkeypatch, tmp_path):
    """The replies of a model that lists no fact and picks the last candidate, in JSON over lines; and its prompts."""
    prompts, model = [], str(save_llama(tmp_path / "tiny"))

    def generate(self, asked, max_new_tokens):
        prompts.extend(asked)
        results = [re.findall(r"(?m)^us-gaap:\w+$", prompt)[-1:] for prompt in asked]
        return [Reply(json.dumps({"result": each[0] if each else []}, indent=1), False, 0, 0) for each in results]

    def replies(**values):
        given = {"profile": "sample", "limit": 12, "max_characters": "none", "retrieval": "BM25", "models": model}
        p = resolve("fintagging", given | values).parameters
        drawn = steps.draw_contexts(SOURCE, **steps.draw_contexts.values(p))
        recorded = steps.ask_models(drawn, SOURCE, **steps.ask_models.values(p))
        return marking.read_replies(recorded.assign(in_study=False)), prompts

    monkeypatch.setattr(Model, "generate", generate)
    return replies


def test_a_fact_whose_concept_is_no_candidate_is_wrong_without_being_asked(ask, tmp_path):
    replies, prompts = ask(
        subsets_only=str(tmp_path / "tiny"), ask_unoffered=False, subset_candidates=1, strategy="FWC"
    )
    choices = marking.choices_in(replies)
    is_offered = choices["first"] == choices["concept"]
    assert set(replies["on"]) == {"subsets"} and len(choices) == 12 and 0 < is_offered.sum() < 12
    assert sum("These are the candidates" in prompt for prompt in prompts) == is_offered.sum()
    assert (choices["replicata"] == choices["concept"]).tolist() == is_offered.tolist()
    assert choices["falls_back"].count() == is_offered.sum()


def test_the_authors_parser_takes_the_first_candidate_for_json_over_several_lines(ask):
    choices = marking.choices_in(ask()[0])
    assert set(choices["task"]) == {"gold facts", "gold candidate"} and set(choices["offered"]) == {5}
    assert (choices["authors"] == choices["first"]).all() and choices["falls_back"].all()
    assert ((choices["replicata"] == choices["concept"]) == (choices["rank"] == 5)).all()


def test_a_recorded_context_keeps_all_its_requests_and_only_a_new_one_is_asked(tmp_path, monkeypatch):
    recorded = pd.read_parquet(paper_file("fintagging", "recorded/ask_models.parquet"))
    study = resolve("fintagging", {})
    settings = replace(study, recordings=())
    monkeypatch.setattr("replicata.runs.recorder.identity", lambda spec: {"revision": "r", "dtype": "float32"})
    monkeypatch.setattr(Recorder, "_check_weights", lambda *_: None)
    monkeypatch.setitem(vars(steps.ask_models), "code", "scripted")
    monkeypatch.setattr(steps.ask_models, "function", lambda asked, *_, **__: recorded.head(2).assign(context="new"))
    largest = recorded["context"].mode()[0]
    inputs, p = (pd.DataFrame({"context": [largest, "new"]}), Source.of(study.parameters)), study.parameters
    rows = Recorder(settings, make_plan(study), tmp_path).record(steps.ask_models, inputs, steps.ask_models.values(p))
    assert rows.query("context != 'new'")["reply"].tolist() == recorded.query("context == @largest")["reply"].tolist()
    assert (recorded["context"] == largest).sum() > 2 and "new" in set(rows["context"])
