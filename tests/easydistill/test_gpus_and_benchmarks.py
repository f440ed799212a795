"""Several cards and lm-eval, both through stand-ins."""

import json
import sys
from types import SimpleNamespace

import pytest
import transformers
from tiny_models import SMOLLM

from replicata.errors import ContextError, InputError, MissingError
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import checks, evaluation, fitting
from replicata.runs.dry_run import dry_run
from replicata.runs.plan import check_resources, make_plan
from replicata.runs.settings import resolve
from replicata.runs.workload import size_of


def test_four_cards_in_sight_leave_the_batch_as_it_is(tmp_path):
    class OnFourCards(transformers.TrainingArguments):
        def __post_init__(self):
            super().__post_init__()
            # What transformers sets when it finds several cards and no launcher.
            self._n_gpu = 4

    training = {"output_dir": str(tmp_path), "per_device_train_batch_size": 8}
    assert OnFourCards(**training).train_batch_size == 32
    args = fitting.arguments(OnFourCards, training, [])
    assert (args.n_gpu, args.train_batch_size) == (1, 8)


@pytest.mark.parametrize(("prompt", "allowed"), [(100, [32668, 256]), (32768, None)])
def test_a_reply_gets_what_the_prompt_leaves_of_the_context(prompt, allowed, monkeypatch):
    class HFLM:
        max_length, max_gen_toks, tok_encode = 32768, 256, list

        def __init__(self, *_, **__):
            pass

        def generate_until(self, requests):
            return [request.args[1]["max_gen_toks"] for request in requests]

    def normalize_gen_kwargs(settings, default):
        return {"max_gen_toks": default} | settings

    # aime24's settings, and those of a task that names no length.
    requests = [SimpleNamespace(args=("x" * prompt, {"max_gen_toks": 32768})), SimpleNamespace(args=("x", {}))]
    monkeypatch.setitem(sys.modules, "lm_eval.models.huggingface", SimpleNamespace(HFLM=HFLM))
    monkeypatch.setitem(sys.modules, "lm_eval.models.utils", SimpleNamespace(normalize_gen_kwargs=normalize_gen_kwargs))
    monkeypatch.setattr(evaluation, "pretrained", lambda *_: None)
    monkeypatch.setattr(evaluation, "tokenizer_of", lambda _: SimpleNamespace(chat_template=None))
    monkeypatch.setattr(evaluation, "_run_lm_eval", lambda model, *_, **__: model.generate_until(requests))
    if allowed:
        assert evaluation.run_benchmarks(ModelSpec("student"), ["aime24"], None) == allowed
    else:
        with pytest.raises(ContextError, match="32768 tokens"):
            evaluation.run_benchmarks(ModelSpec("student"), ["aime24"], None)


def test_gated_data_and_a_tasks_libraries_are_named_before_the_run(monkeypatch):
    settings = resolve("easydistill", {"profile": "paper"})
    faults = {"gpqa_diamond_cot_zeroshot": FileNotFoundError("gated"), "minerva_math500": AssertionError("antlr4")}

    def load(tasks):
        if tasks[0] in faults:
            raise faults[tasks[0]]

    monkeypatch.setattr(checks, "find_spec", lambda name: name)
    monkeypatch.setattr(
        evaluation, "_task_manager", lambda: SimpleNamespace(load=load, all_tasks=settings["benchmarks"])
    )
    with pytest.raises(MissingError, match=r"libraries of minerva_math500.*\n.*data of gpqa.*hf auth login") as stop:
        check_resources(settings, make_plan(settings))
    assert "aime24" not in str(stop.value)


def test_a_dry_run_checks_the_authors_file_and_fetches_no_benchmark(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "find_spec", lambda name: name)
    monkeypatch.setattr(evaluation, "_task_manager", lambda: pytest.fail("lm-eval would download its data"))
    monkeypatch.setattr("replicata.runs.dry_run.size_of", lambda spec: size_of(ModelSpec(SMOLLM)))
    path = tmp_path / "distil_qwen_100k.json"

    def said(field):
        path.write_text(json.dumps([{field: f"Count to {number}.", "output": "1"} for number in range(20)]))
        return str(dry_run(resolve("easydistill", {"profile": "paper", "instructions": path})))

    assert "Answering: 20 requests" in said("instruction")
    with pytest.raises(InputError, match="no column named 'instruction'"):
        said("task")
