"""A training that is killed halfway. As a script, this file starts the processes that are killed."""

import multiprocessing
import os
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers

from replicata.models.spec import ModelSpec
from replicata.papers.dubs2st.audio import Clip
from replicata.papers.dubs2st.corpora import Pair
from replicata.papers.dubs2st.parameters import Parameters
from replicata.papers.dubs2st.system import System
from replicata.training import loop

PARTS = "translator", "synthesiser"


def trained(part, encoder, after_step):
    """The weights of one part of a tiny system after six steps, with a checkpoint after each."""
    clips = [Clip(np.float32(np.random.default_rng(n).normal(0, 0.1, 4000 + 500 * n))) for n in range(6)]
    pairs = [Pair(str(n), clips[n], clips[n + 1]) for n in range(5)]
    sizes = {"unit_layer": 1, "clusters": 8, "width": 16, "encoder_layers": 1, "decoder_layers": 1}
    recipe = {"steps": 6, "synthesiser_steps": 6, "batch_size": 2, "learning_rate": 0.01}
    p = Parameters(models=[ModelSpec(str(encoder))], synthesiser_width=16, **sizes, **recipe)
    save = loop.Checkpoint.after_step

    def saving(self, done, *arguments, **options):
        save(self, done, *arguments, **options)
        after_step(done)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loop, "INTERVAL", 0)
        patch.setattr(loop, "TRAINING_PER_WRITING", 0)
        patch.setattr(loop.Checkpoint, "after_step", saving)
        return getattr(System(pairs, p), part).state_dict()


def test_a_killed_training_resumes_and_ends_with_the_same_weights(tmp_path, monkeypatch):
    size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    transformers.Wav2Vec2Model(transformers.Wav2Vec2Config(conv_dim=[8] * 7, **size)).save_pretrained(
        tmp_path / "model"
    )
    transformers.Wav2Vec2FeatureExtractor().save_pretrained(tmp_path / "model")
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "unbroken"))
    expected = {part: trained(part, tmp_path / "model", lambda done: None) for part in PARTS}

    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "killed"))
    subprocess.run([sys.executable, __file__, tmp_path / "model", str(torch.get_num_threads())], check=True)
    for part in PARTS:
        steps = []
        torch.testing.assert_close(trained(part, tmp_path / "model", steps.append), expected[part], rtol=0, atol=0)
        assert steps == [4, 5, 6]


def die_halfway(done):
    if done == 3:
        os.kill(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    torch.set_num_threads(int(sys.argv[2]))
    assert transformers.Wav2Vec2Model and transformers.AutoFeatureExtractor  # Imported once, for both children.
    for part in PARTS:
        child = multiprocessing.get_context("fork").Process(target=trained, args=(part, sys.argv[1], die_halfway))
        child.start()
        child.join()
        assert child.exitcode == -signal.SIGKILL
