"""A training whose process is killed, and which is run again."""

import os
import signal
import sys
from itertools import count

import pytest
import torch
from commands import call

from replicata.papers.atd.agents import Agent
from replicata.papers.atd.study import Study
from replicata.papers.atd.world import houses
from replicata.runs.settings import resolve
from replicata.training import loop

# Each branch has 2 + 2 steps, and the policy 4 of imitation and 4 with rollouts.
SIZES = {"warm_up_examples": 64, "branch_examples": 32, "imitation_epochs": 0.5, "rollout_epochs": 0.5, "depth": 2}


def train(t5, killed_at=None):
    """All trained weights, and the number of steps that this call took."""
    steps, save = count(1), loop.Checkpoint.after_step

    def after_step(*arguments, **named):
        if next(steps) == killed_at:
            os.kill(os.getpid(), signal.SIGKILL)
        save(*arguments, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loop, "INTERVAL", 0)
        patch.setattr(loop, "TRAINING_PER_WRITING", 0)
        patch.setattr(loop.Checkpoint, "after_step", after_step)
        study = Study(houses(), resolve("atd", {"profile": "sample", "models": t5} | SIZES).parameters)
        networks = torch.nn.ModuleDict(study.trained.branches | {"policy": study.policy(Agent("sgca", 2), 0)})
    return networks.state_dict(), next(steps) - 1


def test_a_killed_training_ends_with_the_weights_of_an_unbroken_one(tiny_t5, tmp_path, monkeypatch, root):
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "unbroken"))
    expected, steps = train(tiny_t5.name)
    assert steps == 16
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "broken"))
    monkeypatch.setenv("PYTHONPATH", str(root / "tests"), prepend=os.pathsep)
    # The first kill loses step 8, in the second branch's last stage. The next loses step 15, amid the rollouts.
    for step in 8, 15 - 7:
        assert call("python", __file__, tiny_t5.name, step, cwd=tmp_path).returncode == -signal.SIGKILL
    resumed, steps = train(tiny_t5.name)
    assert steps == 2
    torch.testing.assert_close(resumed, expected, rtol=0, atol=1e-6)


if __name__ == "__main__":
    train(sys.argv[1], int(sys.argv[2]))
