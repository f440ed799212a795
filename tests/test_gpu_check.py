"""The logic of `env/gpu --check`, on whatever device there is."""

import importlib.util

import pytest
import torch

from replicata.models import load_model


@pytest.fixture
def check(root, monkeypatch, fresh_home):
    # The script sets both, and monkeypatch puts them back.
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("REPLICATA_CACHE", str(fresh_home))
    spec = importlib.util.spec_from_file_location("gpu_check", root / "env/gpu_check.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_a_sound_machine_passes(check, capsys):
    assert check.main(["--cpu"]) == 0
    printed = capsys.readouterr().out
    assert "All 10 checks passed" in printed and "replicata reads" in printed and "transformers reads" in printed


def test_a_machine_with_no_gpu_fails(check, capsys, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert check.main([]) == 1 and "sees no GPU" in capsys.readouterr().out


def test_wrong_positions_a_lost_step_and_a_crash_each_fail(check, tmp_path, capsys, monkeypatch):
    folder = check.save_model(tmp_path / "llama", "llama", **check.SMALL)
    model, other = load_model(folder), check.plain(folder)
    other.model.rotary_emb.inv_freq *= 2
    loosest = max(check.TOLERANCE.values())
    assert check.scoring_error(model, other) > loosest and check.generation_error(model, other) > loosest
    assert check.scoring_error(model, check.after_one_step(folder, "cpu")) > 10 * check.TOLERANCE["float32"]
    monkeypatch.setattr(check, "checks", lambda *_: [("crash", lambda: 1 / 0, 1), ("nan", lambda: float("nan"), 1)])
    assert check.main(["--cpu"]) == 1 and "2 of 2 checks failed" in capsys.readouterr().out
