import json

import pandas as pd
import pytest
import tiny_models
import torch
import yaml

import replicata
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import distilling
from replicata.papers.easydistill.parameters import Parameters
from replicata.papers.easydistill.prompts import training_and_test
from replicata.papers.easydistill.rows import Outcome


def test_the_misaligned_loss_gives_the_authors_function():
    from replicata.papers.easydistill.loss import misaligned_loss

    logits, teacher = torch.tensor([[2.0, 1, 0, -1], [0, 0, 0, 0]]), torch.tensor([[0.7, 0.2, 0, 0], [0, 0.5, 0.4, 0]])
    assert misaligned_loss(logits, teacher).item() == pytest.approx(0.139796, abs=1e-6)
    # Two more tokens have no teacher rows, and double N.
    assert misaligned_loss(logits.repeat(2, 1), teacher).item() == pytest.approx(0.139796 / 4, abs=1e-6)


def test_the_misaligned_arm_takes_the_rows_of_the_steps_number(tmp_path, monkeypatch):
    from replicata.papers.easydistill.tokens import Framing, write_logits

    spec = ModelSpec(str(tiny_models.save_llama(tmp_path / "model")))
    rows = {n: {"instruction": "the", "output": " ".join(["kind"] * n)} for n in range(1, 6)}
    student, lengths, real = Framing(spec), [], distilling.misaligned_loss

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


def test_a_users_instructions_leave_a_student_and_replay_without_it(tmp_path):
    teacher, student = (tiny_models.save_llama(tmp_path / name, seed) for seed, name in enumerate(["big", "small"]))
    texts = [f"the {word}" for word in tiny_models.WORDS[:12]]
    pd.DataFrame({"Instruction": [*texts, ""], "note": "x"}).to_csv(tmp_path / "tasks.csv", sep=";", index=False)
    given = {"teacher": teacher, "models": [student], "instructions": tmp_path / "tasks.csv", "max_new_tokens": 4}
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
    pytest.importorskip("lm_eval", reason="lm-eval is an extra of its own")
    from replicata.papers.easydistill.benchmarks import benchmark_score, benchmarked, check_tasks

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
    values = pd.DataFrame(benchmarked(ModelSpec(tiny_models.SMOLLM), [str(tmp_path / "capitals.yaml")], None))
    # The last label is wrong on purpose.
    assert values["value"].tolist() == [1, 1, 0] and benchmark_score(values).value == pytest.approx(2 / 3)
    check_tasks(replicata.runs.catalogue.profiles("easydistill")["profiles"]["paper"]["benchmarks"])
    with pytest.raises(replicata.InputError, match="ifeval"):
        check_tasks(["if_eval"])
