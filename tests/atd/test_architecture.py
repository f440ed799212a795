import json
from copy import deepcopy
from math import e

import numpy as np
import pandas as pd
import pytest
import tiny_models
import torch
from commands import flags, succeed
from PIL import Image

from replicata.models.spec import ModelSpec
from replicata.papers.atd.attention import GraphAware, StateGrounded
from replicata.papers.atd.dreaming import IMAGINATION, STATE, some_steps
from replicata.papers.atd.houses import houses
from replicata.papers.atd.own_views import add_views
from replicata.papers.atd.policy import Policy, Variant
from replicata.papers.atd.scoring import scored
from replicata.papers.atd.study import Budget, Study
from replicata.papers.atd.walking import demonstrated
from replicata.papers.atd.world import TRAIN, UNSEEN, r2r

BUDGET = Budget(64, 1, 2, False, 16, 15, 1, 5, 0.3, 16, 3e-3, 0)


@pytest.fixture(scope="module")
def tiny_t5(tmp_path_factory):
    return tiny_models.save_t5(tmp_path_factory.mktemp("models") / "t5")


def identity(module):
    for name, weight in module.named_parameters():
        if "." in name:
            torch.nn.init.eye_(weight) if name.endswith("weight") else torch.nn.init.zeros_(weight)
    return module


def test_state_grounded_attention():
    imagined = torch.tensor([[[5.0, 0], [0, 2], [9, 9]]])
    out, _ = identity(StateGrounded(2))(torch.tensor([[[3.0, 0]]]), imagined, torch.tensor([[True, True, False]]))
    # The cosines are 1 and 0.
    assert out.flatten().tolist() == pytest.approx([5 * e / (e + 1), 2 / (e + 1)])


def test_graph_aware_attention():
    layer = identity(GraphAware(4, 1))
    layer.per_metre.data.fill_(-0.5)
    out = layer.among(2 * torch.eye(4)[None, :2], torch.tensor([[True, True]]), torch.tensor([[[0.0, 2], [2, 0]]]))
    # The scores are 4/√4 + 0 = 2 and 0 − 0.5 × 2 = −1.
    assert out[0, 0].tolist() == pytest.approx([2 * e**3 / (e**3 + 1), 2 / (e**3 + 1), 0, 0])


@pytest.mark.parametrize("full_prompts", [False, True])
def test_gradients_reach_both_q_formers_and_never_the_language_model(tiny_t5, full_prompts):
    study = Study(world := houses(), ModelSpec(str(tiny_t5)), BUDGET._replace(full_prompts=full_prompts))
    before, dreamer = deepcopy(study.language.model.state_dict()), study.dreamer
    for name in STATE, IMAGINATION:
        dreamer.loss(
            branch := dreamer.build(name), dreamer.examples(name, world, some_steps(world.splits[TRAIN], 4, 0))
        ).backward()
        assert all(weight.grad.abs().sum() > 0 for weight in branch.parameters())
    study.train_branches()
    torch.testing.assert_close(study.language.model.state_dict(), before, rtol=0, atol=0)
    assert all(weight.grad is None for weight in study.language.model.parameters())


def test_the_policy_learns_and_both_branches_reach_its_scores(tiny_t5):
    study = Study(world := houses(), ModelSpec(str(tiny_t5)), BUDGET)
    study.train_branches()
    policy, episodes = study.policy(Variant("sgca")), world.splits[TRAIN]
    assert scored(world.buildings, episodes, study.navigator.routes(policy, episodes))["sr"].mean() > 0.7
    situation = demonstrated(world.buildings[episodes[0].scan], episodes[0])[0][0]
    policy([situation], policy.read(study.language.read([episodes[0].text]))).log_softmax(1)[0, 0].backward()
    assert all(
        part.weight.grad.abs().sum() > 0
        for part in (policy.state, policy.imagined, *(each.key for each in policy.sgca))
    )


def test_neither_targets_nor_goals_are_inputs(tiny_t5):
    def stop_chances(world):
        study = Study(world, ModelSpec(str(tiny_t5)), BUDGET)
        torch.manual_seed(0)
        study.dreamer.branches = {name: study.dreamer.build(name).eval() for name in (STATE, IMAGINATION)}
        torch.nn.init.eye_((policy := Policy(study.dreamer, 64, 1, Variant("sgca")).eval()).dreaming.out.weight)
        return [walk.stop_chances for walk in study.navigator.roll_out(policy, world.splits[UNSEEN])[0]]

    changed = houses()
    changed.descriptions = dict.fromkeys(changed.descriptions, "a secret")
    changed.splits[UNSEEN] = [episode._replace(path=episode.path[:1]) for episode in changed.splits[UNSEEN]]
    assert stop_chances(changed) == stop_chances(houses())


def test_r2rs_views_hold_nothing_annotated(upstream, monkeypatch, tmp_path):
    from replicata.papers.atd import world

    upstream("atd")
    plain, fetch = r2r(), world.fetch
    (tmp_path / "labels").write_text("x,secret\n" * 40)
    monkeypatch.setattr(world, "fetch", lambda key: tmp_path / "labels" if "region_label" in key else fetch(key))
    assert (changed := r2r()).views == plain.views and all(
        text.startswith("secret") for text in changed.descriptions.values()
    )
    assert all(
        plain.descriptions[scan, u].endswith(": " + " ".join(view[2:])) for (scan, u, _), view in plain.views.items()
    )


def test_a_users_captions(tmp_path):
    world = houses()
    rows = [(scan, u, v, f"room {v}") for scan, u, v in world.edges()]
    pd.DataFrame(rows, columns=["Scan", "Viewpoint", "Neighbor", "Caption"]).to_excel(tmp_path / "v.xlsx", index=False)
    add_views(world, tmp_path / "v.xlsx")
    assert world.views["elm", 0, 4] == ["room", "4"]


def test_the_paper_profile_with_a_users_features_and_images(tmp_path, tiny_t5, tiny_vlm):
    world = houses()
    house, random = world.buildings["elm"], np.random.default_rng(0)
    points = [
        {"image_id": n, "pose": [0, 0, 0, x, 0, 0, 0, y] + [0] * 8, "included": True, "unobstructed": joined.tolist()}
        for n, (x, y, _), joined in zip(house.names, house.positions, house.joined, strict=True)
    ]
    (tmp_path / "elm_connectivity.json").write_text(json.dumps(points))
    episodes = [
        {"scan": "elm", "path_id": n, "path": list(map(str, each.path)), "instructions": [each.text]}
        for n, each in enumerate(world.splits[UNSEEN][:8])
    ]
    (tmp_path / "e.json").write_text(json.dumps(episodes))
    np.savez(tmp_path / "v.npz", **{f"elm/{u}/{v}": random.normal(size=(4, 10)) for u, v in np.argwhere(house.joined)})
    (tmp_path / "elm").mkdir()
    for name in house.names:
        Image.new("RGB", (16, 16), (int(name) * 15, 0, 0)).save(tmp_path / f"elm/{name}.png")
    files = flags(episodes="e.json", graphs=".", views="v.npz", images=".", models=tiny_t5, captioner=tiny_vlm)
    sizes = flags(width=64, layers=1, queries=2, depth=2, branch_examples=4, rollout_epochs=0.3, variant_epochs=0.3)
    succeed("replicata", "run", "atd", "--profile", "paper", *files, *sizes, cwd=tmp_path)
    assert len(pd.read_csv(tmp_path / "results/atd/tables/ablations.csv")) == 6
    assert len(json.loads((tmp_path / "results/atd/trajectories.json").read_text())) == 1
