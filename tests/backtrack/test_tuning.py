import signal
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
import tiny_models
import torch
import transformers
from commands import flags
from PIL import Image

import replicata
from replicata import cli
from replicata.models.spec import ModelSpec
from replicata.papers.backtrack.episodes import read_demonstrations
from replicata.papers.backtrack.evaluation import roc_area
from replicata.papers.backtrack.roles import Backbone, Prompt, Roles, acting, as_answer
from replicata.stats import bootstrap_interval
from replicata.training import loop

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
KIND, COLD = 'click("kind",[0,0][50,20])', 'click("cold",[0,30][50,50])'
SEARCH = 'input("sad",[0,60][50,80]'


def write_folder(folder, edit_steps=lambda steps: steps, edit_actions=lambda actions: actions):
    """Every episode clicks the same button, and then completes."""
    (folder / "shots").mkdir(parents=True)
    for name, colour in {"home": "white", "kind": "green", "cold": "blue"}.items():
        Image.new("RGB", (54, 120), colour).save(folder / f"shots/{name}.png")
    edges = [("home", COLD, "cold"), ("home", KIND, "kind"), ("home", f"{SEARCH})", "home"), ("kind", COLD, "cold")]
    actions = [(f"shots/{page}.png", action, f"shots\\{result}.png") for page, action, result in edges]
    steps = [
        (episode, "Test" if episode >= 6 else "train", "the good person", f"shots/{page}.png", action)
        for episode in range(8)
        for page, action in [("home", KIND), ("kind", "complete")]
    ]
    table = pd.DataFrame(steps, columns=["Episode", "split", "task", "screenshot", "action"])
    edit_steps(table).to_csv(folder / "Steps.csv", sep=";", index=False)
    table = pd.DataFrame(actions, columns=["screenshot", "action", "result"])
    edit_actions(table).to_json(folder / "actions.jsonl", orient="records", lines=True)
    return folder


def test_a_folder_gives_histories_and_results(tmp_path):
    training, test = read_demonstrations(write_folder(tmp_path))
    first, second = test[:2]
    assert (len(training), len(test), second.view.history) == (12, 4, (first.gold,))
    assert first.result_of(first.gold) == second.view.page != first.view.page
    assert first.result_of(first.view.actions[2]) == first.view.page


def test_without_results_every_action_is_simulated(tmp_path):
    [step, *_], _ = read_demonstrations(write_folder(tmp_path, edit_actions=lambda table: table.drop(columns="result")))
    after = step.result_of(step.gold)
    assert after.drawn == step.gold and after.image.getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("table", "column", "value", "message"),
    [
        ("steps", "split", "test", "the episode is in both splits"),
        ("steps", "split", "dev", "neither train nor test"),
        ("steps", "screenshot", "gone.png", "screenshot names no file"),
        ("steps", "action", 'click("absent")', "not among its screenshot's actions"),
        ("actions", "action", "tap it", "action is not an action"),
        ("actions", "result", "", "result is empty, although other actions have one"),
    ],
)
def test_a_faulty_folder_is_refused(tmp_path, table, column, value, message):
    def edit(rows):
        rows.loc[0, column] = value
        return rows

    with pytest.raises(replicata.InputError, match=message):
        read_demonstrations(write_folder(tmp_path, **{f"edit_{table}": edit}))


@pytest.mark.skipif(find_spec("torchvision") is not None, reason="needs a machine without torchvision")
def test_the_paper_profile_names_what_it_needs(tmp_path):
    with pytest.raises(replicata.ReplicataError, match="(?s)demonstrations FOLDER.*torchvision"):
        replicata.run("backtrack", profile="paper", out=tmp_path)


@pytest.fixture(scope="module")
def smolvlm(tmp_path_factory):
    """SmolVLM's architecture and processor, with few and random weights."""
    folder = tmp_path_factory.mktemp("smolvlm")
    transformers.AutoProcessor.from_pretrained(SMOLVLM).save_pretrained(folder)
    config = transformers.AutoConfig.from_pretrained(SMOLVLM)
    size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config.vision_config.update(size)
    config.text_config.update(size | {"num_key_value_heads": 2, "head_dim": 8, "initializer_range": 0.5})
    torch.manual_seed(0)
    transformers.AutoModelForImageTextToText.from_config(config, dtype=torch.float32).save_pretrained(folder)
    return ModelSpec(str(folder))


def test_smolvlm_types_the_text_of_an_input(smolvlm, tmp_path):
    [step, *_], _ = read_demonstrations(write_folder(tmp_path))
    backbone, field = Backbone(smolvlm, 2, 64, 0), step.view.actions[2]
    typed = Roles(backbone, *[backbone.untuned] * 3).filled_in(field, step.view)
    del backbone.model.model.get_image_features
    by_transformers_alone = backbone.continuation(acting(step.view), as_answer(field, step.view), 32)
    assert typed.kind == "input" and typed.text == by_transformers_alone != ""


def test_scores_from_the_cache_are_those_of_one_plain_pass():
    backbone = Backbone(ModelSpec(SMOLVLM), 2, 64, 0)
    prompt, answers = Prompt([Image.new("RGB", (40, 60), name) for name in ("red", "blue")], "Which?"), [KIND, "No"]
    with torch.no_grad():
        scores = backbone.log_probabilities(prompt, answers)
        del backbone.model.model.get_image_features
        start = backbone._encoded(prompt)[0]["input_ids"].shape[1]
        for answer, score in zip(answers, scores, strict=True):
            inputs, _ = backbone._encoded(prompt, answer)
            labels = inputs["input_ids"].clone()
            labels[:, :start] = -100
            loss = backbone.model(**inputs, labels=labels).loss
            assert score.item() == pytest.approx(-loss.item() * (labels.shape[1] - start), abs=1e-3)


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    """A tiny backbone that knows the roles' words, and a folder to tune it on."""
    folder = tmp_path_factory.mktemp("given")
    words = ["click", "input", "complete", '("', '")', '","', "Yes", "No", ",", '"', ".", "nothing"]
    backbone = tiny_models.save_llava(folder / "tiny", more_words=words)
    return {"backbone": str(backbone), "demonstrations": str(write_folder(folder / "episodes"))}


def test_the_paper_profile_teaches_all_three_roles_and_fills_our_row(given, tmp_path):
    results = replicata.run("backtrack", profile="paper", out=tmp_path, epochs=6, learning_rate=0.01, **given)
    accuracy = results.tables["tuned"].set_index("agent")["step"]
    assert accuracy["generator before tuning"] < 1 == accuracy["generator alone"] == accuracy["backtracking"]
    assert results.tables["tuned_judger"].at[0, "roc_area"] > 0.5
    ours = results.tables["beside_published"].query("block == 2 and method == 'backtracking'").iloc[0]
    assert ours["about"].endswith("tuned on episodes, 4 held-out steps")
    assert ours["step_acc_iou"] == ours["task_acc_both"] == 100


def test_a_dry_run_checks_the_folder(given, tmp_path, capsys):
    def dry_run(folder):
        options = flags(backbone=given["backbone"], demonstrations=str(folder))
        return cli.main(["run", "backtrack", "--profile", "paper", "--dry-run", *options]), capsys.readouterr()

    status, printed = dry_run(given["demonstrations"])
    assert status == 0 and "12 training steps and 4 test steps" in " ".join(printed.out.split())
    (write_folder(tmp_path) / "shots/kind.png").unlink()
    status, printed = dry_run(tmp_path)
    assert status != 0 and "screenshot names no file" in printed.err


TUNE = """
from pathlib import Path
from replicata.models.spec import ModelSpec
from replicata.papers.backtrack.episodes import read_demonstrations
from replicata.papers.backtrack.parameters import Tuning
from replicata.papers.backtrack.tuning import tune
training = read_demonstrations(Path({demonstrations!r}))[0][:6]
roles = tune(training, ModelSpec({backbone!r}), Tuning(2, 64, 2, 1, 0.01, 2, 0.1, 0.1, 0))
"""
KILL_AT_STEP = """
import itertools, os, signal
from replicata.training import loop
save, done = loop.Checkpoint.after_step, itertools.count(1)
def after_step(checkpoint, *arguments, **named):
    checkpoint._due = 0  # As if each step took a minute.
    save(checkpoint, *arguments, **named)
    if next(done) == {}:
        os.kill(os.getpid(), signal.SIGKILL)
loop.Checkpoint.after_step = after_step
"""


def test_a_tuning_that_is_killed_halfway_ends_with_the_same_weights(given, tmp_path, monkeypatch):
    def tuned(home):
        monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / home))
        taken, found = [], {}
        monkeypatch.setattr(loop.Checkpoint, "after_step", lambda _, step, *rest, **named: taken.append(step))
        exec(TUNE.format(**given), found)
        return found["roles"], taken

    unbroken, every_step = tuned("unbroken")
    half = len(every_step) // 2
    half += every_step[half] == 1  # Inside a phase, so that its checkpoint is needed.
    monkeypatch.setenv("REPLICATA_HOME", str(tmp_path / "killed"))
    killed = subprocess.run([sys.executable, "-c", KILL_AT_STEP.format(half) + TUNE.format(**given)], cwd=tmp_path)
    assert killed.returncode == -signal.SIGKILL and list(tmp_path.rglob("*.checkpoint"))

    resumed, later_steps = tuned("killed")
    assert later_steps == every_step[half:]
    for role in "generator", "judger", "reflector":
        torch.testing.assert_close(getattr(resumed, role), getattr(unbroken, role))
        untuned = unbroken.backbone.untuned
        assert any(not weight.equal(untuned[name].cpu()) for name, weight in getattr(resumed, role).items())


@pytest.fixture
def doubts():
    """Tasks of unequal length, in no order, with ties, and with steps that have no wrong action."""
    random = np.random.default_rng(0)
    wrong, gold = (random.random(40).round(1) + shift for shift in (0.25, 0))
    wrong[::2], wrong[::7] = gold[::2], np.nan
    return pd.DataFrame({"task": random.integers(0, 12, 40), "doubt_wrong": wrong, "doubt_gold": gold})


def test_the_roc_area_is_the_share_of_pairs_in_order_with_a_bootstrap_over_tasks(doubts):
    tasks = [own[["doubt_wrong", "doubt_gold"]].to_numpy() for _, own in doubts.groupby("task")]

    def share(chosen):
        wrong, gold = np.concatenate([tasks[at] for at in chosen]).T
        return np.nanmean(np.sign(wrong[:, None] - gold) + 1) / 2

    expected = share(range(len(tasks))), *bootstrap_interval(share, len(tasks))
    assert tuple(roc_area(doubts, "doubt")) == pytest.approx(expected)


def test_the_roc_area_needs_both_classes_and_its_interval_two_tasks(doubts):
    assert np.isnan(roc_area(doubts.assign(doubt_wrong=np.nan), "doubt")).all()
    assert np.isnan(roc_area(doubts.assign(task="a"), "doubt")).tolist() == [False, True, True]
