"""What a run does not use, or lacks, is named before it starts."""

import json
import sys
from types import SimpleNamespace

import pytest

from replicata.errors import InputError, MissingError
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import claims, evaluation, load_config, steps, views
from replicata.papers.easydistill.config import NEEDS, checked_config
from replicata.papers.easydistill.jobs import job_input
from replicata.papers.easydistill.parameters import Parameters
from replicata.papers.easydistill.rows import Outcome
from replicata.runs.plan import check_resources, make_plan
from replicata.runs.settings import resolve


def raw_config(job, fields):
    raw = {"job_type": job}
    for name, value in ({need: need for need in NEEDS[job].split()} | fields).items():
        section, key = name.split(".")
        raw.setdefault(section, {})[key] = value
    return raw


@pytest.mark.parametrize(
    ("job", "used", "unused"),
    [
        ("kd_black_box_local", {"inference.temperature": 0.5}, {"distillation.kd_ratio": 0.5}),
        ("kd_black_box_local", {}, {"inference.top_logits_num": 5, "inference.api_key": "k", "inference.prompt": "p"}),
        ("kd_black_box_api", {"inference.api_key": "k", "models.teacher": "t"}, {"dataset.logits_path": "l"}),
        ("kd_black_box_train_only", {"dataset.seed": 1}, {"models.teacher": "t", "inference.max_new_tokens": 5}),
        ("kd_white_box", {"distillation.kd_ratio": 0, "inference.top_logits_num": 5}, {"inference.temperature": 0}),
        ("kd_white_box_train_only", {"distillation.max_seq_length": 9}, {"inference.top_logits_num": 5}),
        ("kd_white_box_train_only", {"training.max_length": 9}, {"distillation.max_seq_length": 9}),
        ("rank_dpo_local", {"training.beta": 0.1}, {"dataset.train_ratio": 0.5, "models.reward": "r"}),
        ("rl_reward_local", {"inference.positive_system_prompt": "p"}, {"inference.system_prompt": "s"}),
        ("rl_ppo", {"dataset.train_ratio": 0.5, "training.total_episodes": 9}, {"training.num_train_epochs": 1}),
        ("cogpo", {"training.max_steps": -1, "training.num_train_epochs": 1}, {"training.push_to_hub": True}),
        ("instruction_expansion_batch", {"dataset.num_output_samples": 2}, {"training.learning_rate": 0.1}),
        ("cot_generation_batch", {"inference.prompt": "p"}, {"dataset.num_output_samples": 2, "dataset.template": "t"}),
    ],
)
def test_each_field_that_a_job_does_not_use_is_named(job, used, unused):
    [note] = checked_config(raw_config(job, used | unused)).notes
    assert set(note.removesuffix(".").split(": ")[1].split(", ")) == set(unused)
    assert checked_config(raw_config(job, used)).notes == []


@pytest.mark.parametrize("given", [{"kd_ratio": 0.3}, {"top_k": 5}, {"renormalise": True}, {"benchmark_limit": 3}])
def test_a_black_box_experiment_refuses_what_it_would_not_use(given):
    with pytest.raises(InputError, match=f"{next(iter(given))} would have no effect"):
        make_plan(resolve("easydistill", {"arms": "black-box"} | given))


def test_a_synthesis_job_refuses_held_out_and_reads_the_named_encoding(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    raw = raw_config("cot_generation_batch", {"dataset.input_path": "in.csv", "inference.prompt": "Думай."})
    (tmp_path / "job.json").write_bytes(json.dumps(raw, ensure_ascii=False).encode("cp1251"))
    (tmp_path / "in.csv").write_bytes("instruction\nПочему?\n".encode("cp1251"))
    config = load_config("job.json", encoding="cp1251")
    assert config.inference["prompt"] == "Думай." and job_input(config, Outcome()) == {2: {"instruction": "Почему?"}}
    with pytest.raises(InputError, match="^held_out would have no effect"):
        make_plan(resolve("easydistill", {"config": "job.json", "encoding": "cp1251", "held_out": 3}))


def test_ifeval_names_lm_eval_as_missing_before_the_run(monkeypatch):
    monkeypatch.setitem(sys.modules, "lm_eval", None)
    settings = resolve("easydistill", {"ifeval_limit": 5})
    with pytest.raises(MissingError, match=r"pip install .*\[lm-eval\]"):
        check_resources(settings, make_plan(settings))


def test_ifeval_limit_goes_to_lm_eval_and_decides_the_central_claim(monkeypatch):
    def simple_evaluate(model, tasks, limit, **_):
        """Samples in lm-eval's shape. Only item 0 is met by "Yes."."""
        if isinstance(model, int):
            met = [item < model for item in range(limit)]
        else:
            met = [item == 0 and reply == "Yes." for item, reply in enumerate(model.generate_until([None] * limit))]
        metrics = [{"prompt_level_strict_acc": each, "inst_level_loose_acc": [each, True]} for each in met]
        samples = [{"doc_id": at, "filter": "none", "metrics": list(each)} | each for at, each in enumerate(metrics)]
        return {"samples": dict.fromkeys(tasks, samples)}

    def run_benchmarks(spec, tasks, limit):
        return evaluation._run_lm_eval({"start": 10, "trained": 30}[spec.name], tasks, limit)

    monkeypatch.setitem(sys.modules, "lm_eval", SimpleNamespace(simple_evaluate=simple_evaluate))
    monkeypatch.setitem(sys.modules, "lm_eval.api.model", SimpleNamespace(LM=object))
    monkeypatch.setattr(evaluation, "_task_manager", lambda: None)
    monkeypatch.setattr(evaluation, "run_benchmarks", run_benchmarks)
    trained = SimpleNamespace(
        student=lambda spec, arm, seed: (ModelSpec("trained") if arm == "forward" else spec, None)
    )
    p = Parameters(
        models=[ModelSpec("start")], arms=["forward"], ifeval_limit=40, benchmarks=["other"], benchmark_limit=3
    )
    values = steps.score_benchmarks(steps.benchmark_arms(p), trained, **steps.score_benchmarks.values(p))
    table = views.benchmarks_table(values).frame.query("metric == 'prompt_level_strict_acc'")
    assert table.groupby("task")["items"].max().to_dict() == {"ifeval": 40, "other": 3}
    assert table.loc[table["task"] == "ifeval", "score"].tolist() == [10 / 40, 30 / 40, 1 / 40]
    row = claims.follows_better.row(claims.follows_better.test(values), True)
    assert (row.ours, row.verdict) == (50, "holds") and "excludes the published 10.3" in row.scope
