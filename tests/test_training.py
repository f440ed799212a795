import pytest
import torch

from replicata import ReplicataError
from replicata.training import loop, store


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
