import os
import runpy

import pytest
import torch
from commands import succeed

from replicata import ReplicataError
from replicata.training import loop, store
from replicata.training.sources import reachable_source


def fit(seed, rate=0.1):
    x = torch.linspace(-1, 1, 32)[:, None]

    def loss(model, batch):
        return (model(x[batch]) - 2 * x[batch]).square().mean()

    return loop.train(
        lambda: torch.nn.Linear(1, 1), loss, len(x), loop.Recipe(2, 8, rate), seed, "a line"
    ).weight.item()


def test_the_seed_fixes_the_result_and_leaves_the_callers_randomness_alone():
    state = torch.get_rng_state()
    assert fit(1) == fit(1) != fit(2) and torch.equal(state, torch.get_rng_state())


def test_divergence_is_an_error():
    with pytest.raises(ReplicataError, match="diverged"):
        fit(0, rate=1e30)


def two_phases(steps_taken, stop_after=None):
    """Ten steps, twice, with dropout, a buffer, tied weights and a count that the loss keeps."""
    torch.manual_seed(0)
    x, progress = torch.randn(10, 4), {"seen": 0}
    layers = torch.nn.Linear(4, 4), torch.nn.BatchNorm1d(4), torch.nn.Dropout(), torch.nn.Linear(4, 4)
    layers[3].weight = layers[0].weight
    layers[3].bias.requires_grad_(False)
    model = torch.nn.Sequential(*layers)

    def loss(model, batch):
        if len(steps_taken) == stop_after:
            raise KeyboardInterrupt
        steps_taken.append(batch)
        progress["seen"] += len(batch)
        return (model(x[batch]) - torch.rand(4)).square().mean()

    for seed in 1, 2:
        loop.train(lambda: model, loss, len(x), loop.Recipe(4, 4, 0.1), seed, "a net", progress)
    return model.state_dict() | {"seen": torch.tensor(progress["seen"])}


@pytest.fixture
def every_step(monkeypatch):
    monkeypatch.setattr(loop, "INTERVAL", 0)
    monkeypatch.setattr(loop, "TRAINING_PER_WRITING", 0)


@pytest.mark.parametrize(
    ("stop_after", "then", "left"),
    [(3, "", 17), (5, "", 15), (10, "", 10), (14, "", 6), (5, "afresh", 20), (5, "damage", 20)],
)
def test_an_interrupted_training_resumes_and_ends_the_same(stop_after, then, left, tmp_path, every_step):
    expected, entry = two_phases([]), tmp_path / "entry.safetensors"
    with pytest.raises(KeyboardInterrupt), loop.resumable(entry):
        two_phases([], stop_after)
    if then == "damage":
        next(tmp_path.iterdir()).write_bytes(b"damaged")
    with loop.resumable(entry, afresh=then == "afresh"):
        torch.testing.assert_close(two_phases(taken := []), expected, rtol=0, atol=0)
    assert len(taken) == left and not list(tmp_path.iterdir())


def test_an_entry_is_built_once_for_its_inputs_and_code(fresh_home):
    builds = []

    def build():
        builds.append(1)
        return {"count": torch.tensor(len(builds))}

    keys = [(1, loop), (1, loop), (2, loop), (1, store)]
    assert [store.stored("test", inputs, [code], build)["count"].item() for inputs, code in keys] == [1, 1, 2, 3]
    for path in fresh_home.rglob("*.safetensors"):
        path.write_bytes(b"damaged")
    assert store.stored("test", 1, [loop], build)["count"].item() == 4


_SOURCE = """
OFFSET = 1

def helper(value):
    return value * 2

def build(value):
    return helper(value) + OFFSET
"""


@pytest.mark.parametrize(
    ("old", "new", "is_new"),
    [("+ OFFSET", "- OFFSET", True), ("* 2", "* 3", True), ("= 1", "= 5", True), ("* 2", "* 2  # twice", False)],
    ids=["the function", "a helper", "a constant", "a comment"],
)
def test_the_source_behind_a_result_follows_helpers_and_constants_and_no_comments(old, new, is_new, tmp_path):
    (tmp_path / "a.py").write_text(_SOURCE)
    (tmp_path / "b.py").write_text(_SOURCE.replace(old, new))
    a, b = (
        reachable_source(runpy.run_path(str(tmp_path / name), run_name="paper")["build"]) for name in ("a.py", "b.py")
    )
    assert (a != b) == is_new


def test_the_source_behind_a_result_is_the_same_in_every_process(tmp_path):
    code = "from replicata.papers.kgst.steps import translate_tests as step; print(step.code)"
    runs = [succeed("python", "-c", code, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0].stdout == runs[1].stdout != ""
