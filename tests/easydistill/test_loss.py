import math

import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import rel_entr
from test_scoring import tiny
from tiny_models import SMOLLM

from replicata import InputError
from replicata.data import fetch
from replicata.models.spec import ModelSpec
from replicata.papers.easydistill import distilling, kd_loss
from replicata.papers.easydistill.evaluation import measure
from replicata.papers.easydistill.experiment import SELF_INSTRUCT
from replicata.papers.easydistill.teaching import between_tags

STUDENT, TEACHER = [[2, 1, 0, -1], [0, 0, 0, 0]], [[0.7, 0.2, 0, 0], [0, 0.5, 0.4, 0]]


@pytest.mark.parametrize(
    ("kind", "once", "renormalised"), [("forward_kld", 0.279593, 0.005982), ("reverse_kld", 6.468559, 0.006121)]
)
def test_the_reference_losses(kind, once, renormalised):
    assert kd_loss(STUDENT, TEACHER, [1, 1], kind).item() == pytest.approx(once, abs=2e-6)
    logits = torch.tensor([[*STUDENT, [math.nan] * 4]], requires_grad=True)
    loss = kd_loss(logits, [[*TEACHER, [0] * 4]], [[1, 1, 0]], kind, renormalise=True)
    loss.backward()
    assert loss.item() == pytest.approx(renormalised, abs=2e-6) and logits.grad.isfinite().all()


@given(st.integers(0, 10**6))
def test_the_full_vocabulary_gives_scipys_divergence(seed):
    student, teacher = torch.randn(2, 3, 7, generator=torch.Generator().manual_seed(seed), dtype=torch.float64)
    q, p = student.softmax(1).numpy(), teacher.softmax(1).numpy()
    assert kd_loss(student, p, [1, 0, 1]).item() == pytest.approx(rel_entr(p, q)[::2].sum() / 2)
    assert kd_loss(student, p, [1, 1, 1], "reverse_kld").item() == pytest.approx(rel_entr(q, p).sum() / 3)


def test_other_shapes_are_refused():
    with pytest.raises(InputError, match="vocabulary"):
        kd_loss(STUDENT, [[1, 0], [0, 1]], [1, 1])


@given(st.text(), st.text(st.characters(exclude_characters="<")), st.text(st.characters(exclude_characters="<")))
def test_the_first_pair_of_tags(after, before, inside):
    assert between_tags("answer", f"{before}<answer>{inside}</ANSWER>{after}") == inside.strip()


def test_the_reference_divergences_of_real_models(upstream):
    import json

    upstream("easydistill")
    tasks = [json.loads(line) for line in fetch(SELF_INSTRUCT[0]).read_text().splitlines()[:3]]
    rows = {
        number: {
            "instruction": f"{task['instruction']}\n{task['instances'][0]['input']}".strip(),
            "output": task["instances"][0]["output"],
        }
        for number, task in enumerate(tasks)
    }
    teacher = ModelSpec(SMOLLM.replace("135", "360"))
    scores = pd.concat(measure([teacher, ModelSpec(SMOLLM)], teacher, rows), keys=["teacher", "student"])
    scores = scores.droplevel(1).rename_axis("model")
    pooled = scores.mul(scores["tokens"], axis=0).groupby("model").sum() / 210
    assert scores.loc["student", "tokens"].sum() == 210
    assert pooled.loc["teacher", "cross_entropy"] == pytest.approx(1.842, abs=1e-3)
    names = ["cross_entropy", "kl", "reverse_kl", "forward_top_10", "reverse_top_10", "agreement"]
    assert pooled.loc["student", names].tolist() == pytest.approx([2.068, 0.508, 0.635, 0.436, 3.049, 0.724], abs=1e-3)


def test_the_count_that_dataparallel_repeats_for_each_gpu():
    model = tiny("llama").model
    inputs = distilling._collate([{"prompt": [1, 2], "answer": [3, 4]}])
    losses = [
        distilling._Distiller.compute_loss(None, model, inputs, count) for count in (None, torch.tensor([[4], [4]]))
    ]
    # Two of the step's four answer tokens are in this batch.
    assert losses[1].item() == pytest.approx(losses[0].item() * 2 / 4)
