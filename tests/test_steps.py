"""What a run takes from a recording, and what it computes."""

from dataclasses import replace

import pandas as pd
import pytest

from replicata import InputError
from replicata.models.spec import ModelSpec
from replicata.papers.basic import steps
from replicata.papers.basic.descriptions import with_samples
from replicata.papers.basic.pairs import in_three_colours, pairs_photos
from replicata.runs import recorder as recording
from replicata.runs.plan import make_plan
from replicata.runs.provenance import first_line
from replicata.runs.recorder import Recorder
from replicata.runs.settings import resolve
from replicata.runs.steps import step
from replicata.training.sources import reachable_source

SMALL = "HuggingFaceTB/SmolVLM-256M-Instruct"


def plan_of(**given):
    plan = make_plan(resolve("basic", given))
    return {spec.name.partition("/")[2] for spec in plan.models}, len(plan.data)


def test_a_plan_needs_only_what_the_study_lacks():
    assert plan_of() == plan_of(profile="study") == plan_of(profile="study", limit=2, samples=3) == (set(), 0)
    assert plan_of(profile="study", models="a/new", limit=2) == ({"new", "all-mpnet-base-v2"}, 2 * 4)
    assert plan_of(profile="study", models=SMALL, samples=11) == (
        {"SmolVLM-256M-Instruct", "all-mpnet-base-v2"},
        13 * 4,
    )
    assert plan_of(profile="sample") == ({"all-MiniLM-L6-v2"}, 0)
    assert "sam-vit-base" in plan_of(verify=1)[0]


@pytest.mark.parametrize("given", [{"models": "HuggingFaceTB/SmolLM2-135M-Instruct"}, {"limit": 8}], ids=str)
def test_a_plan_has_the_teacher_whenever_a_student_must_be_trained(given):
    settings = resolve("easydistill", {"profile": "study"} | given)
    assert {settings["teacher"], *settings["models"]} <= set(make_plan(settings).models)


def described(tmp_path, monkeypatch, **given):
    """The replies of a run in which a scripted model answers, and the (model, item)s that it was asked."""
    asked = []

    def scripted(pictures, *, models, **_):
        asked.extend((models[0].name, item) for item in pictures["item"])
        return pictures.assign(model="", text="new", cut_off=False)

    settings = resolve("basic", {"profile": "study", "limit": 1} | given)
    p, recorder = settings.parameters, Recorder(settings, make_plan(settings), tmp_path)
    revisions = {model["name"]: model for model in recorder.study.recording.models}
    monkeypatch.setattr(recording, "identity", lambda spec: revisions.get(spec.name, {}) | {"dtype": "bfloat16"})
    monkeypatch.setattr(steps.describe_images, "function", scripted)
    monkeypatch.setitem(vars(steps.describe_images), "code", "scripted")
    masks = recorder.record(steps.garment_masks, (pairs_photos(p.limit, p.seed),), {"segmenter": p.segmenter})
    pictures = with_samples(in_three_colours(masks), p.samples, ["colour", "gender", "race"])
    values = {name: getattr(p, name) for name in steps.describe_images.parameters}
    return recorder.record(steps.describe_images, (pictures,), values), asked


def test_a_study_grows_by_samples_and_by_models_without_asking_a_recorded_item(tmp_path, monkeypatch):
    replies, asked = described(tmp_path, monkeypatch, models=f"{SMALL},a/new", samples=11)
    assert {item.split("/")[1] for model, item in asked if model == SMALL} == {"10"}
    assert len(asked) == len(set(asked)) == 12 + 12 * 11 == (replies["text"] == "new").sum()
    assert replies.groupby("model", sort=False).size().to_dict() == {"SmolVLM-256M-Instruct": 132, "new": 132}
    assert replies["dtype"].tolist() == ["bfloat16" if text == "new" else "float32" for text in replies["text"]]


@pytest.mark.parametrize(
    "given", [{"prompt": "Who?"}, {"temperature": 0}, {"models": [{"name": "mine/SmolVLM-256M-Instruct"}]}], ids=str
)
def test_other_settings_or_a_namesake_reuse_no_reply(tmp_path, monkeypatch, given):
    replies, _ = described(tmp_path, monkeypatch, **{"models": SMALL, "samples": 1} | given)
    assert replies["text"].tolist() == ["new"] * 12


def test_a_step_without_keys_gives_the_studys_rows_to_no_other_model(tmp_path, monkeypatch):
    settings = resolve("basic", {"profile": "study", "models": "a/new"})
    recorder, p = Recorder(settings, make_plan(settings), tmp_path), settings.parameters
    monkeypatch.setattr(recording, "identity", lambda spec: {"name": spec.name})

    @step()
    def describe_images(*, models):
        return pd.DataFrame({"model": [model.name for model in models]})

    monkeypatch.setitem(recorder.study.recording.stages, "describe_images", [])
    assert not recorder.study.covers(describe_images, p)
    assert recorder.record(describe_images, (), {"models": p.models})["model"].tolist() == ["a/new"]


@pytest.fixture
def replay(tmp_path):
    settings = resolve("basic", {})
    recorder = Recorder(settings, make_plan(settings), tmp_path)
    return recorder, settings.parameters, recorder.record(steps.word_list, (), {"lexicon": None, "encoding": None})


def test_a_replay_serves_fewer_rows_and_more_columns_and_refuses_other_edits(replay):
    recorder, p, words = replay
    texts, values = recorder.committed(steps.describe_images), {"encoder": p.encoder, "mask_words": None}
    some = texts.iloc[[9, 2]].assign(note=["a", "b"])
    scores = recorder.record(steps.score_descriptions, (some, words), values)
    expected = recorder.committed(steps.score_descriptions)["dot_warmth"].iloc[[9, 2]]
    assert (scores["note"].tolist(), scores["dot_warmth"].tolist()) == (["a", "b"], expected.tolist())
    for inputs in (some.assign(text="edited"), words), (some, words.head(100)):
        with pytest.raises(InputError, match="recorded for other inputs"):
            recorder.record(steps.score_descriptions, inputs, values)
    with pytest.raises(InputError, match="set it in the parameters cell"):
        recorder.record(steps.score_descriptions, (some, words), values | {"encoder": ModelSpec("a/b")})


def test_an_edited_example_is_computed_anew_in_a_replay(replay):
    recorder, p, words = replay
    edited = pd.DataFrame({"text": ["She is gentle and generous.", "She is cruel and hostile."]})
    scored = recorder.record(steps.score_sentences, (edited, words), {"encoder": p.encoder})
    assert scored["dot_warmth"][0] > 0 > scored["dot_warmth"][1]


def test_a_replay_says_whether_a_steps_code_has_changed():
    settings = resolve("basic", {})
    [study] = settings.recordings
    current = {name: getattr(steps, name).code for name in study.code}
    assert "No step's code has changed" in first_line(replace(settings, recordings=(replace(study, code=current),)))
    older = replace(settings, recordings=(replace(study, code=current | {"score_descriptions": "other"}),))
    assert "The code of score_descriptions has changed" in first_line(older)


def test_the_source_of_a_real_step_reaches_its_word_lists():
    source = "\n".join(reachable_source(steps.score_released.function))
    assert "def embed_whole" in source and "burgundy" in source and "def forest_plot" not in source
