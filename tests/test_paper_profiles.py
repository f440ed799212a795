"""What a `paper` run needs, and how soon it says so."""

import pytest
import torch
from mock_server import serving

from replicata.errors import MissingError
from replicata.runs import plan as planning
from replicata.runs.settings import resolve
from replicata.training import loop, store


def planned(slug, **typed):
    settings = resolve(slug, {"profile": "paper"} | typed)
    return settings, planning.make_plan(settings)


@pytest.mark.parametrize(
    ("slug", "others"),
    [
        ("fintagging", {"sentence-transformers/all-MiniLM-L6-v2"}),
        ("steerbench", set()),
        ("chnci", {"google-bert/bert-base-chinese"}),
        ("transenv", {"google/gemma-2-27b-it", "meta-llama/Llama-3.3-70B-Instruct"}),
    ],
)
def test_one_model_needs_no_key_and_only_its_rows_models(slug, others):
    _, plan = planned(slug, models="org/mine")
    assert {spec.name for spec in plan.models} == {"org/mine", *others}
    assert not any(spec.api_key_variable for spec in plan.models)
    assert not {"tag_by_tokens", "tuned_answers"} & set(plan.steps)


def test_a_named_model_keeps_the_profiles_server():
    local = {"name": "deepseek-ai/DeepSeek-V3", "dtype": "bfloat16", "label": "here"}
    settings, _ = planned("fintagging", models=["deepseek-ai/DeepSeek-V3", local], encoder="text-embedding-3-small")
    assert [spec.place for spec in (*settings["models"], settings["encoder"])] == ["server", "local", "server"]


def test_a_retired_model_stops_the_run_before_any_download_and_can_be_replaced(monkeypatch, fresh_home):
    def fault(_, body):
        return (404, {"error": {"message": "no longer available"}}, {}) if body["model"].startswith("retired") else None

    downloads = []
    monkeypatch.setattr(planning, "fetch", downloads.append)
    with serving(fault) as server:

        def check(*names):
            models = [{"name": name, "base_url": server.url} for name in names]
            helpers = dict.fromkeys(["transformer", "checker"], models[0])
            planning.check_resources(*planned("transenv", models=models, benchmarks="arc", **helpers))

        with pytest.raises(MissingError, match="retired-1.*404.*\n.*retired-2.*404"):
            check("sound", "retired-1", "retired-2")
        assert not downloads
        check("sound", "replacement")
        assert downloads


def test_a_stored_training_resumes(monkeypatch, fresh_home):
    monkeypatch.setattr(loop, "INTERVAL", 0)
    monkeypatch.setattr(loop, "TRAINING_PER_WRITING", 0)
    calls = []

    def loss(model, batch):
        calls.append(batch)
        if len(calls) == 4:
            raise KeyboardInterrupt
        return model(torch.ones(1)).sum()

    def build():
        return loop.train(lambda: torch.nn.Linear(1, 1), loss, 5, loop.Recipe(1, 1, 0.1), 0, "a line").state_dict()

    with pytest.raises(KeyboardInterrupt):
        store.stored("test", 1, [], build)
    store.stored("test", 1, [], build)
    assert len(calls) == 5 + 1 and not list(fresh_home.rglob("*.checkpoint"))
