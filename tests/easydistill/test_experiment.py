import json
import os
import signal

import pandas as pd
import pytest
import tiny_models
import torch
import yaml
from commands import assert_no_section_is_empty, call, flags, succeed
from safetensors.torch import load_file

import replicata
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import claims, distilling, migration, steps, views
from replicata.papers.easydistill.experiment import OPTIMISER, Experiment, training_and_test
from replicata.papers.easydistill.parameters import Parameters
from replicata.papers.easydistill.rows import Outcome
from replicata.runs.settings import resolve


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    """Parameters that name two tiny models, and twelve instructions in the layout of the authors' file."""
    folder = tmp_path_factory.mktemp("words")
    seeds = {"big": 0, "small": 1}
    big, small = (tiny_models.save_word_llama(folder / name, tiny_models.WORDS, seed) for name, seed in seeds.items())
    rows = [{"instruction": f"the {word}", "output": "unread"} for word in tiny_models.WORDS[:12]]
    (path := folder / "tasks.json").write_text(json.dumps(rows))
    return {
        "teacher": str(big),
        "models": [str(small)],
        "instructions": str(path),
        "max_new_tokens": 4,
        "temperature": 0,
    }


def test_the_misaligned_loss_gives_the_authors_function():
    from replicata.papers.easydistill.loss import misaligned_loss

    logits, teacher = torch.tensor([[2.0, 1, 0, -1], [0, 0, 0, 0]]), torch.tensor([[0.7, 0.2, 0, 0], [0, 0.5, 0.4, 0]])
    assert misaligned_loss(logits, teacher).item() == pytest.approx(0.139796, abs=1e-6)
    # Two more tokens have no teacher rows, and double N.
    assert misaligned_loss(logits.repeat(2, 1), teacher).item() == pytest.approx(0.139796 / 4, abs=1e-6)


def test_the_misaligned_arm_takes_the_rows_of_the_steps_number(tmp_path, monkeypatch):
    from replicata.papers.easydistill.tokens import ChatModel, write_logits

    spec = ModelSpec(str(tiny_models.save_word_llama(tmp_path / "model", tiny_models.WORDS)))
    rows = {n: {"instruction": "the", "output": " ".join(["kind"] * n)} for n in range(1, 6)}
    student, lengths, real = ChatModel(spec), [], distilling.misaligned_loss

    def watched(logits, other):
        lengths.append((len(logits), len(other)))
        return real(logits, other)

    monkeypatch.setattr(distilling, "misaligned_loss", watched)
    logits = write_logits(tmp_path / "logits.jsonl", spec, student, rows, 3)
    training = {"output_dir": str(tmp_path / "out"), "num_train_epochs": 1, "per_device_train_batch_size": 1}
    distilling.distil(
        student,
        rows,
        logits,
        {"distillation_type": "misaligned", "kd_ratio": 0.5, "max_seq_length": 512},
        training,
        Outcome(),
    )
    own, others = zip(*lengths, strict=True)
    assert list(others) == [len(student.tokens(row)[1]) for row in rows.values()] and list(own) != sorted(own)


def test_a_data_set_is_read_by_the_hubs_library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "owner/set").mkdir(parents=True)
    texts = [f"Count to {number % 10}." for number in range(20)] + [" "]
    pd.DataFrame({"instruction": texts, "output": "x"}).to_parquet(tmp_path / "owner/set/train.parquet")
    training, test = training_and_test(Parameters(corpus="owner/set", held_out=3), outcome := Outcome())
    seen, unseen = ({row["instruction"] for row in side.values()} for side in (training, test))
    assert len(test) == 3 and not seen & unseen and len(seen | unseen) == 10
    assert outcome.dropped == [{"row": 21, "reason": "it has no instruction"}]


def test_a_users_instructions_leave_a_student_and_replay_without_it(words, tmp_path):
    texts = [f"the {word}" for word in tiny_models.WORDS[:12]]
    pd.DataFrame({"Instruction": [*texts, ""], "note": "x"}).to_csv(tmp_path / "tasks.csv", sep=";", index=False)
    given = words | {"instructions": tmp_path / "tasks.csv"}
    results = replicata.run("easydistill", out=tmp_path / "first", repeats=2, **given)
    assert {path.parent.name for path in results.folder.glob("students/*/model.safetensors")} == {
        "small-forward-0",
        "small-forward-1",
    }
    assert results.tables["dropped"]["row"].tolist() == [14]
    assert len(json.loads((results.folder / "labelled.json").read_text())) == 12 - 2
    (tmp_path / "tasks.csv").unlink()
    again = replicata.run("easydistill", replay=results.folder, out=tmp_path)
    pd.testing.assert_frame_equal(again.tables["held_out"], results.tables["held_out"])


def test_lm_eval_scores_a_student(tmp_path):
    tasks = pytest.importorskip("lm_eval.tasks", reason="lm-eval is an extra of its own")
    from replicata.papers.easydistill.evaluation import run_benchmarks, unavailable_tasks

    items = [("France", ["Paris", "Cairo"], 0), ("Japan", ["Lima", "Tokyo"], 1), ("Italy", ["Rome", "Oslo"], 1)]
    pd.DataFrame(items, columns=["country", "choices", "label"]).to_json(tmp_path / "items.json", orient="records")
    task = {
        "task": "capitals",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"test": str(tmp_path / "items.json")}},
        "test_split": "test",
        "output_type": "multiple_choice",
        "doc_to_text": "What is the capital of {{country}}?",
        "doc_to_choice": "choices",
        "doc_to_target": "label",
        "metric_list": [{"metric": "acc"}],
    }
    (tmp_path / "capitals.yaml").write_text(yaml.safe_dump(task))
    values = pd.DataFrame(run_benchmarks(ModelSpec(tiny_models.SMOLLM), [str(tmp_path / "capitals.yaml")], None))
    # The last label is wrong on purpose.
    assert values["value"].tolist() == [1, 1, 0]
    known = tasks.TaskManager().all_tasks
    assert set(replicata.runs.catalogue.profiles("easydistill")["profiles"]["paper"]["benchmarks"]) <= set(known)
    with pytest.raises(replicata.InputError, match="ifeval"):
        unavailable_tasks(["if_eval"])


KILLED = """
import json, os, signal, sys
from replicata.papers.easydistill import distilling, experiment
from replicata.runs.settings import resolve

calls, loss = [], distilling.kd_loss

def fatal(*given):
    calls.append(1)
    if len(calls) == 11:
        os.kill(os.getpid(), signal.SIGKILL)
    return loss(*given)

distilling.kd_loss, experiment.OPTIMISER["save_steps"] = fatal, 2
p = resolve("easydistill", json.loads(sys.argv[1])).parameters
experiment.Experiment(p).student(p.models[0], "forward", 0)
"""


def test_a_training_that_is_killed_halfway_ends_with_the_weights_of_an_unbroken_one(words, tmp_path, monkeypatch):
    """Ten steps of two examples. The process dies in the sixth, after the checkpoint of the fourth."""
    given = words | {"profile": "paper", "epochs": 2, "batch_size": 2, "learning_rate": 0.01}
    p = resolve("easydistill", given).parameters
    monkeypatch.setitem(OPTIMISER, "save_steps", 2)

    def trained():
        student, outcome = Experiment(p).student(p.models[0], "forward", 0)
        return load_file(f"{student.name}/model.safetensors"), outcome

    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "unbroken"))
    whole, _ = trained()
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "killed"))
    assert call("python", "-c", KILLED, json.dumps(given), cwd=tmp_path).returncode == -signal.SIGKILL
    resumed, outcome = trained()
    assert outcome.notes == ["Training resumed from checkpoint-4."] and len(outcome.log) == 10
    torch.testing.assert_close(resumed, whole, rtol=0, atol=1e-6)
    start = load_file(f"{p.models[0].name}/model.safetensors")
    assert (whole["lm_head.weight"] - start["lm_head.weight"]).abs().max() > 0.01


def test_a_teacher_of_another_vocabulary_leaves_the_cross_entropy(words, tmp_path):
    other = tiny_models.save_word_llama(tmp_path / "other", [*tiny_models.WORDS, "extra"])
    p = resolve("easydistill", words | {"models": [*words["models"], str(other)], "arms": "black-box"}).parameters
    scores = steps.measure_students(steps.trainings(p), Experiment(p), **steps.measure_students.values(p))
    table = views.held_out_table(views.closeness(scores, claims.fall)).frame.set_index("model")
    assert table["kl"].isna().to_dict() == {
        "teacher": False,
        "untrained": False,
        "black-box": False,
        "untrained (other)": True,
        "black-box (other)": True,
    }
    fall = table.at["untrained (other)", "cross_entropy"] - table.at["black-box (other)", "cross_entropy"]
    assert table.at["black-box (other)", "cross_entropy_fall"] == pytest.approx(fall)


# It has lm-eval's interface, and the nth model that it is given meets the first n of four prompts.
LM_EVAL = """
import sys
from types import SimpleNamespace

class Model:
    def __init__(self, *_, **__): pass

def simple_evaluate(model, tasks, seen=[], **_):
    seen.append(model)
    met = [type(model).__name__ != "Constant" and at < len(seen) for at in range(4)]
    marks = [{"prompt_level_strict_acc": each, "inst_level_loose_acc": [each, True]} for each in met]
    samples = [{"doc_id": at, "filter": "none", "metrics": list(each)} | each for at, each in enumerate(marks)]
    return {"samples": {"ifeval": samples}}

manager = SimpleNamespace(all_tasks=["ifeval"], load=list)
parts = SimpleNamespace(TaskManager=lambda: manager, HFLM=Model, LM=Model, normalize_gen_kwargs=None)
sys.modules |= {f"lm_eval.{name}": parts for name in ("tasks", "models.huggingface", "models.utils", "api.model")}
"""


def test_the_paper_profile_fills_our_rows_of_the_published_table(words, tmp_path):
    (tmp_path / "lm_eval").mkdir()
    (tmp_path / "lm_eval/__init__.py").write_text(LM_EVAL)
    path = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    options = flags(**words | {"models": words["models"][0]}, limit=3, ifeval_limit=4, epochs=1, batch_size=1)
    environment = os.environ | {"PYTHONPATH": path}
    succeed("replicata", "run", "easydistill", "--profile", "paper", *options, cwd=tmp_path, env=environment)
    results = replicata.open_run(tmp_path / "results/easydistill")
    kl = results.tables["held_out"].set_index("model")["kl"]
    assert len(kl) == 7 and kl["teacher"] == pytest.approx(0, abs=1e-5) and kl["untrained"] > 0.1
    main = results.tables["instruction_following"]
    assert main.groupby("block").size().to_dict() == {"1 paper": 12, "2 study": 4, "3 this run": 6}
    ours = main.query("block == '3 this run'").set_index("arm")
    assert ours.loc[["untrained", "forward"], "IFEval (strict-prompt)"].tolist() == [25, 50]
    assert ours.loc["forward", "IFEval (instruct-loose)"] == 75
    assert results.claims.query("central")["ours"].tolist() == [25]
    assert_no_section_is_empty(results.folder)


def test_an_earlier_recordings_benchmarks_get_their_student_and_arm():
    names = {"model": ["untrained", "forward (b)"], "arm": ["untrained", "forward"], "student": ["a", "b"], "seed": 0}
    marks = {
        "model": "forward (b)",
        "task": "ifeval",
        "metric": "loose",
        "filter": "none",
        "item": 7,
        "value": [1.0, 0],
    }
    old = {"measure_students": names, "score_benchmarks": marks, "left_out": {"row": [3], "reason": ["it is empty"]}}
    new = migration.migrated({name: pd.DataFrame(rows) for name, rows in old.items()}, {"teacher": "org/large"})
    found = new["score_benchmarks"][["model", "arm", "constraint", "value"]]
    assert found.to_numpy().tolist() == [["b", "forward", 0, 1], ["b", "forward", 1, 0]]
    assert views.left_out(new["measure_students"])[0].frame.to_numpy().tolist() == [[3, "it is empty"]]
