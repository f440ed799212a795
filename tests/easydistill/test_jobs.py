import json
from pathlib import Path

import pandas as pd
import pytest
import tiny_models
import torch
import transformers
from commands import flags, succeed
from mock_server import chatting

from replicata import InputError
from replicata.data import fetch, manifest
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import distilling, load_config, run_job
from replicata.papers.easydistill.config import NEEDS
from replicata.papers.easydistill.distilling import as_dataset, dpo_trainer
from replicata.papers.easydistill.fitting import arguments, trl
from replicata.papers.easydistill.jobs import execute
from replicata.papers.easydistill.reinforcing import RewardModel, grpo, ppo
from replicata.papers.easydistill.rows import Outcome
from replicata.papers.easydistill.tokens import ChatModel

KEY = "sk-do-not-copy"
TAGGED = "<answer>{0}</answer><instruction>{0}</instruction><response>{0}</response>"
ROWS = [
    {"instruction": f"{a} {b}", "output": " ".join([b, a, "is"] * n), "data": a}
    for n, (a, b) in enumerate([("kind", "cold"), ("sad", "person"), ("the", "good"), ("calm", "a")], 1)
]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder, words = tmp_path_factory.mktemp("models"), [*tiny_models.WORDS, *map(TAGGED.format, tiny_models.WORDS)]
    kinds = {"teacher": "LlamaForCausalLM", "student": "LlamaForCausalLM", "reward": "LlamaForSequenceClassification"}
    return {
        role: f"{tiny_models.save_word_llama(folder / role, words, seed, kind)}/"
        for seed, (role, kind) in enumerate(kinds.items())
    }


@pytest.fixture
def config(tmp_path, monkeypatch, models):
    monkeypatch.chdir(tmp_path)
    for name in "in.json", "labelled.json":
        Path(name).write_text(json.dumps(ROWS))

    def write(job, **changes):
        dataset = {
            "instruction_path": "in.json",
            "input_path": "in.json",
            "labeled_path": "labelled.json",
            "output_path": "out.json",
            "logits_path": "logits.json",
        }
        training = {
            "output_dir": "result",
            "num_train_epochs": 1,
            "per_device_train_batch_size": 1,
            "gradient_accumulation_steps": 2,
            "warmup_ratio": 0.1,
        }
        sections = {
            "dataset": dataset,
            "models": models,
            "training": training,
            "inference": {"max_new_tokens": 12, "enforce_eager": False},
            "distillation": {},
        }
        Path("job.json").write_text(
            json.dumps(
                {"job_type": job} | {name: section | changes.get(name, {}) for name, section in sections.items()}
            )
        )
        return "job.json"

    return write


def test_every_mirrored_config_loads(upstream):
    upstream("easydistill")
    configs = {Path(key).name: load_config(fetch(key)) for key in manifest() if key.startswith("modelscope/")}
    read_as = ["rank_dpo_local.json", "distilqwen2.5_stage1.json", "distilqwen2.5-r1_stage2.json.json"]
    assert len(configs) == 17 and [configs[name].job_type for name in read_as] == [
        "rank_dpo_local",
        "kd_black_box_train_only",
        "cogpo",
    ]
    assert "gpu_memory_utilization" in configs["kd_white_box.json"].notes[0]
    assert "TOKEN" not in repr(configs["rank_dpo_api.json"]) and len(NEEDS) == 23 + 2


@pytest.mark.parametrize("job", NEEDS)
def test_every_job_type(config, job, tmp_path):
    options = {
        "rl_grpo": {"num_generations": 2, "max_completion_length": 4},
        "rl_ppo": {"response_length": 4, "total_episodes": 3, "save_steps": 2},
    }
    if job == "cogpo":
        Path("labelled.json").write_text(
            json.dumps([{"prompt": "the", "chosen": "good", "rejected": "bad", "beta": 0.5}] * 4)
        )
    if job == "kd_white_box_train_only":
        run_job(config("kd_white_box", training={"output_dir": "first"}))
    with chatting(lambda prompt: TAGGED.format("kind") + " sad" * len(server.requests)) as server:
        changes = (
            {"inference": {"base_url": server.url, "api_key": KEY}, "models": {"teacher": None}}
            if job.endswith("api")
            else {}
        )
        outcome = run_job(load_config(config(job, training=options.get(job, {}), **changes)))
    if job.endswith("api"):
        assert (server.requests[0]["body"]["model"], server.requests[0]["headers"]["authorization"]) == (
            "first",
            f"Bearer {KEY}",
        )
    assert not [path for path in tmp_path.rglob("*.*") if path.name != "job.json" and KEY.encode() in path.read_bytes()]
    if outcome.files[-1].name == "out.json":
        following = (
            "kd_black_box_train_only"
            if "output" in json.loads(Path("out.json").read_text())[0]
            else "kd_black_box_local"
        )
        outcome = run_job(
            config(following, dataset={"labeled_path" if "only" in following else "instruction_path": "out.json"})
        )
    if "reward" in job:
        outcome = run_job(
            config("rl_ppo", models={"reward": "result"}, training=options["rl_ppo"] | {"output_dir": "policy"})
        )
    trained, start = (
        transformers.AutoModelForCausalLM.from_pretrained(path)
        for path in (outcome.files[-1], load_config("job.json").models["student"])
    )
    assert outcome.log and not torch.equal(trained.lm_head.weight, start.lm_head.weight)
    assert not list(tmp_path.rglob("checkpoint*"))


def test_a_dpo_config_without_a_teacher_prefers_the_files_own_answers(config):
    outcome = run_job(config("rank_dpo_api", models={"teacher": None}))
    pairs = json.loads(Path("labelled.json").read_text())
    answered = [(row, each["reply"].strip()) for row, each in zip(ROWS, outcome.replies, strict=True) if each["reply"]]
    assert len(pairs) >= 3 and outcome.log
    for pair, (row, reply) in zip(pairs, answered, strict=True):
        assert (pair["prompt"], pair["chosen"], pair["rejected"]) == (row["instruction"], row["output"], reply)


TWENTY = [
    f"{first} {second}" for first in ("kind", "sad", "the", "calm") for second in ("cold", "person", "good", "a", "is")
]


def test_held_out_rows_are_not_trained_on_and_have_transformers_own_loss(config, models):
    Path("labelled.json").write_text(json.dumps([{"instruction": text, "output": "good person"} for text in TWENTY]))
    options = {"learning_rate": 0.01, "gradient_accumulation_steps": 1}
    outcome = execute(load_config(config("kd_white_box", training=options)), hold_out=3)
    assert len(outcome.held_out) == 3 and len(outcome.log) == 20 - 3
    chat = ChatModel(ModelSpec(models["student"]))
    for moment, folder in {"before": models["student"], "after": "result"}.items():
        model = transformers.AutoModelForCausalLM.from_pretrained(folder)
        for row in outcome.held_out:
            prompt, answer = chat.tokens({"instruction": row["prompt"], "output": "good person"})
            loss = model(torch.tensor([prompt + answer]), labels=torch.tensor([[-100] * len(prompt) + answer])).loss
            assert row[moment] == pytest.approx(loss.item(), abs=1e-3)


@pytest.mark.parametrize("job", ["cogpo", "rl_reward_api", "rl_grpo"])
def test_other_jobs_are_scored_before_and_after(config, job):
    pairs = [{"prompt": text, "chosen": "good", "rejected": "cold"} for text in TWENTY]
    for name in "in.json", "labelled.json":
        Path(name).write_text(json.dumps(pairs))
    options = {"learning_rate": 0.01} | ({"num_generations": 2, "max_completion_length": 4} if job == "rl_grpo" else {})
    with chatting(lambda _: "cold" if "badly" in str(server.requests[-1]["body"]) else "good") as server:
        written = config(job, training=options, inference={"base_url": server.url})
        scores = pd.DataFrame(execute(load_config(written), hold_out=32).held_out)
    assert len(scores) == 20 / 5 and scores[["before", "after"]].notna().all(axis=None)
    if job != "rl_grpo":
        assert (scores["after"] > scores["before"]).all()


@pytest.mark.parametrize("kind", ["forward_kld", "reverse_kld"])
def test_a_student_that_is_its_own_teacher_has_no_loss(config, models, kind):
    changes = {
        "inference": {"top_logits_num": 3 + 2 * len(tiny_models.WORDS)},
        "distillation": {"kd_ratio": 1, "distillation_type": kind},
    }
    changes["training"] = {"learning_rate": 0, "num_train_epochs": 3, "per_device_train_batch_size": 2}
    own = run_job(config("kd_white_box", models={"teacher": models["student"]}, **changes))
    other = run_job(config("kd_white_box", **changes))
    assert max(abs(entry["loss"]) for entry in own.log) < 1e-5 < 0.1 < min(entry["loss"] for entry in other.log)
    changes["training"] |= {"per_device_train_batch_size": 4, "gradient_accumulation_steps": 1}
    assert run_job(config("kd_white_box", **changes)).log[0]["loss"] == pytest.approx(other.log[0]["loss"], rel=1e-4)
    assert len(Path("logits.json").read_text().splitlines()) == len(ROWS)


def test_each_row_has_its_beta(models, tmp_path):
    student = ChatModel(ModelSpec(models["student"]))
    model = transformers.AutoModelForCausalLM.from_pretrained(models["student"])
    log_q = model(torch.tensor([[4]])).logits[0, 0].log_softmax(0).tolist()
    # Reference log-probabilities that make Δ = 1.5.
    row = {
        "prompt_ids": [4],
        "chosen_ids": [5],
        "rejected_ids": [6],
        "ref_chosen_logps": log_q[5] - 1.5,
        "ref_rejected_logps": log_q[6],
    }
    args = arguments(trl().DPOConfig, {"output_dir": str(tmp_path)}, [])
    trainer = dpo_trainer(model=model, args=args, train_dataset=as_dataset([row]), processing_class=student.tokenizer)
    trainer.precompute_ref_logps = True
    loss = trainer.compute_loss(trainer.model, trainer.data_collator([row | {"beta": 0.1}, row | {"beta": 0.5}]))
    assert loss.item() == pytest.approx((0.620957 + 0.386871) / 2, abs=1e-5)


@pytest.mark.parametrize(
    ("method", "options"),
    [
        (ppo, {"total_episodes": 240, "response_length": 5, "num_ppo_epochs": 2}),
        (grpo, {"max_steps": 40, "max_completion_length": 5}),
    ],
)
def test_reinforcement_raises_a_simple_reward(models, tmp_path, method, options):
    class ShortWords(RewardModel):
        def __call__(self, prompts, completions):
            return [sum(len(word) <= 3 for word in text.split()) / 5 for text in completions]

    training = {"output_dir": str(tmp_path), "learning_rate": 0.01, "per_device_train_batch_size": 8} | options
    method(
        ChatModel(ModelSpec(models["student"])),
        ["kind", "cold"],
        ShortWords(ModelSpec(models["reward"])),
        training,
        outcome := Outcome(),
    )
    rewards = pd.DataFrame(outcome.log)["reward"]
    assert rewards.tail(8).mean() > rewards.head(4).mean() + 0.3


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("kd_black_box_train_only", {}),
        ("rl_ppo", {"response_length": 2, "total_episodes": 2}),
        ("rl_grpo", {"num_generations": 2, "max_completion_length": 2, "max_steps": 1}),
    ],
)
def test_a_finished_job_is_trained_again_in_another_dtype(config, models, job, options):
    settings = load_config(config(job, training=options))
    for dtype in "float32", "bfloat16":
        execute(settings, student=ModelSpec(models["student"], dtype=dtype))
        assert json.loads(Path("result/config.json").read_text())["dtype"] == dtype


def test_interrupted_training_resumes_to_the_same_weights(config, monkeypatch):
    options, calls, loss = {"save_steps": 1, "num_train_epochs": 2}, [], distilling.kd_loss
    run_job(config("kd_white_box", training=options | {"output_dir": "whole"}))

    def interrupted(*given):
        calls.append(1)
        if len(calls) == 6:
            raise KeyboardInterrupt
        return loss(*given)

    monkeypatch.setattr(distilling, "kd_loss", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run_job(config("kd_white_box", training=options))
    assert "Training resumed from checkpoint-2." in run_job("job.json").notes
    run_job("job.json")
    assert (
        len(calls) == 6 + 4
        and Path("whole/model.safetensors").read_bytes() == Path("result/model.safetensors").read_bytes()
    )


def test_labelling_resumes_and_reports_what_it_drops(config, fresh_home):
    Path("in.json").write_text(json.dumps([*ROWS, {"output": "x"}]))
    with chatting(lambda prompt: "no tags" if "sad" in prompt else TAGGED.format("a")) as server:
        with pytest.warns(UserWarning, match="2 rows were dropped"):
            outcomes = [
                run_job(config("instruction_refinement_api", inference={"base_url": server.url})) for _ in range(2)
            ]
        assert len(server.requests) == 4
    assert [(each["row"], each["reason"][-14:]) for each in outcomes[1].dropped] == [
        (5, "no instruction"),
        (2, " <answer> tags"),
    ]


@pytest.mark.parametrize(
    ("job", "changes", "message"),
    [
        ("mmkd_black_box_api", {}, "mmkd_black_box_api came after May 2025"),
        ("kd_white_box", {"models": {"student": None}}, "needs models.student"),
        ("kd_white_box", {"models": {"teacher": tiny_models.SMOLLM}}, "vocabularies .* differ"),
        ("kd_white_box", {"distillation": {"kd_ratio": 2}}, "at most 1"),
        ("kd_black_box_local", {"training": {"learning_rat": 1}}, "Did you mean 'learning_rate'"),
        ("kd_black_box_local", {"dataset": {"labeled_path": "in.json"}}, "would overwrite"),
        ("kd_white_box", {"dataset": {"labeled_path": "absent.json"}}, "kd_black_box_api job .* writes them"),
        ("cogpo", {}, "no column named 'chosen'"),
        (
            "kd_white_box_train_only",
            {"dataset": {"logits_path": "short.json"}},
            "example 1 has 1 positions for an answer of 4",
        ),
    ],
)
def test_faults_are_named(config, job, changes, message):
    Path("short.json").write_text('[{"4": 0.5}]\n' * 4)
    with pytest.raises(InputError, match=message):
        run_job(config(job, **changes))


def test_a_config_from_the_command_line(config, tmp_path):
    Path("in.json").write_text(json.dumps([{"instruction": text} for text in TWENTY]))
    Path("chat.jinja").write_text("the {{ message['content'] }}{% if add_generation_prompt %} is {% endif %}")
    with chatting(lambda prompt: "good") as server:
        config(
            "kd_black_box_api",
            inference={"base_url": server.url, "api_key": KEY},
            dataset={"template": "chat.jinja"},
            models={"teacher": None},
        )
        succeed(
            "replicata",
            "run",
            "easydistill",
            *flags(config="job.json", overrides="training.output_dir=mine"),
            cwd=tmp_path,
        )
    assert (
        "enforce_eager" in Path("results/easydistill/report.html").read_text()
        and Path("mine/model.safetensors").exists()
    )
    assert [path.name for path in tmp_path.rglob("*.*") if KEY.encode() in path.read_bytes()] == ["job.json"]
    assert pd.read_csv("results/easydistill/tables/before_and_after.csv").at[0, "rows"] == 20 / 5
    assert pd.read_csv("results/easydistill/tables/replies.csv").iloc[0].tolist() == ["first", 20, 0, 0]
