from copy import deepcopy
from math import e

import pytest
import tiny_models
import torch

from replicata.models.spec import ModelSpec
from replicata.papers.atd.agents import Agent
from replicata.papers.atd.attention import StateGrounded
from replicata.papers.atd.batches import Groups
from replicata.papers.atd.branches import IMAGINATION, STATE, example_at, some_steps, text_losses
from replicata.papers.atd.houses import houses
from replicata.papers.atd.language import Language, Padded
from replicata.papers.atd.navigating import Navigator
from replicata.papers.atd.policy import GraphAware
from replicata.papers.atd.probes import swapped_losses
from replicata.papers.atd.scoring import scored
from replicata.papers.atd.study import BranchSettings, PolicySettings, Study
from replicata.papers.atd.world import TRAIN, UNSEEN
from replicata.training import checkpoints
from replicata.training.loop import Recipe

BRANCHES = BranchSettings(None, 64, 2, False, 64, 16, 3e-3, 0)
POLICIES = PolicySettings(64, 1, 15, 1, 0.3, 5, 16, 3e-3)
MIXINGS = ["mlp", "none", "state", "imagination", "sgca", "reversed", "added"]


@pytest.fixture(scope="module")
def tiny_t5(tmp_path_factory):
    return ModelSpec(str(tiny_models.save_t5(tmp_path_factory.mktemp("models") / "t5")))


@pytest.fixture(scope="module")
def study(tiny_t5):
    return Study(houses(), tiny_t5, BRANCHES, POLICIES)


def test_state_grounded_attention():
    layer = StateGrounded(2)
    for weight in layer.parameters():
        torch.nn.init.eye_(weight)
    imagined = Padded(torch.tensor([[[5.0, 0], [0, 2], [9, 9]]]), torch.tensor([[True, True, False]]))
    out, _ = layer(torch.tensor([[[3.0, 0]]]), imagined)
    # The cosines are 1 and 0.
    assert out.flatten().tolist() == pytest.approx([5 * e / (e + 1), 2 / (e + 1)])


def test_graph_aware_attention():
    layer = GraphAware(4, 1)
    weights = {"query_key_value.weight": torch.eye(4).repeat(3, 1), "query_key_value.bias": torch.zeros(12)}
    layer.load_state_dict(
        weights | {"out.weight": torch.eye(4), "out.bias": torch.zeros(4), "per_metre": torch.tensor([-0.5])}
    )
    out = layer(2 * torch.eye(4)[:2], torch.tensor([[0.0, 2], [2, 0]]), Groups([2], torch.device("cpu")))
    # The scores are 4/√4 + 0 = 2 and 0 − 0.5 × 2 = −1.
    assert out[0].tolist() == pytest.approx([2 * e**3 / (e**3 + 1), 2 / (e**3 + 1), 0, 0])


@pytest.mark.parametrize("is_tiny", [True, False])
def test_the_text_loss_is_transformers_own(tiny_t5, is_tiny):
    language = Language(tiny_t5 if is_tiny else ModelSpec("google/flan-t5-small"))
    texts, targets = ["Go left at the sink.", "Stop."], ["kitchen", "a long white hallway"]
    ours = language.losses(language.encode(language.embed(texts)), targets)
    for loss, text, target in zip(ours, texts, targets, strict=True):
        theirs = language.model(**language.tokenizer(text, text_target=target, return_tensors="pt")).loss
        assert loss.item() == pytest.approx(theirs.item(), rel=1e-4)


@pytest.mark.parametrize("full_prompts", [False, True])
def test_gradients_reach_both_q_formers_and_never_the_language_model(tiny_t5, full_prompts, fresh_home):
    study = Study(houses(), tiny_t5, BRANCHES._replace(full_prompts=full_prompts), POLICIES)
    before = deepcopy(study.language.model.state_dict())
    for name in STATE, IMAGINATION:
        branch = study.trained.untrained(name)
        examples = [example_at(branch, study.sight, *step) for step in some_steps(study.world.splits[TRAIN], 4, 0)]
        text_losses(branch, study.sight, examples).mean().backward()
        assert all(weight.grad.abs().sum() > 0 for weight in branch.parameters())
    assert study.trained.branches.keys() == {STATE, IMAGINATION}
    torch.testing.assert_close(study.language.model.state_dict(), before, rtol=0, atol=0)
    assert all(weight.grad is None for weight in study.language.model.parameters())


def test_a_blind_branch_shows_no_rise_in_loss(study):
    branch = deepcopy(study.trained.branches[IMAGINATION])
    steps = some_steps(study.world.splits[UNSEEN], 20, 0)
    seeing = swapped_losses(branch, study.sight, steps)
    torch.nn.init.zeros_(branch.qformer.view.weight)
    blind = swapped_losses(branch, study.sight, steps)
    assert (seeing["loss"] - seeing["loss_with_other_inputs"]).abs().max() > 1e-3
    assert (blind["loss"] - blind["loss_with_other_inputs"]).abs().max() < 1e-4


def test_the_policy_learns_and_both_branches_reach_its_scores(study):
    agent, episodes = Agent("sgca", 4), study.world.splits[TRAIN]
    assert scored(study.world.buildings, episodes, study.routes(agent, 0, TRAIN))["sr"].mean() > 0.7
    policy = study.policy(agent, 0)
    study.navigator.loss(policy, study.trained.dreams, episodes[:2], 0).backward()
    parts = policy.mixer.state, policy.mixer.imagined, *(each.key for each in policy.mixer.layers)
    assert all(part.weight.grad.abs().sum() > 0 for part in parts)


@pytest.mark.parametrize("mixing", MIXINGS)
def test_a_decision_does_not_depend_on_its_batch(study, mixing):
    policy = study._untrained(Agent(mixing, 2)).eval()
    lessons = [each for episode in study.world.splits[TRAIN][:5] for each in study.navigator.demonstration(episode)]
    observations = [each.observation for each in lessons]
    together = policy(study.navigator.batch(observations), study.trained.dreams)
    for row, observation in zip(together, observations, strict=True):
        [alone] = policy(study.navigator.batch([observation]), study.trained.dreams)
        torch.testing.assert_close(row[: len(alone)], alone, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("mixing", ["mlp", "sgca"])
def test_neither_targets_nor_goals_are_inputs(tiny_t5, study, mixing):
    policy = study._untrained(Agent(mixing, 4)).eval()

    def stop_chances(world):
        other = Study(world, tiny_t5, BRANCHES, POLICIES)
        other.trained.branches = study.trained.branches
        walks, _ = other.navigator.roll_out(policy, other.trained.dreams, world.splits[UNSEEN])
        return [walk.stop_chances for walk in walks]

    changed = houses()
    changed.descriptions = dict.fromkeys(changed.descriptions, "a secret")
    changed.splits[UNSEEN] = [episode._replace(path=episode.path[:1]) for episode in changed.splits[UNSEEN]]
    assert stop_chances(changed) == stop_chances(houses())


def test_an_interrupted_policy_resumes_with_its_learning_curve(study, tmp_path, monkeypatch):
    agent, steps, stop_after, loss = Agent("none", is_watched=True), [], [], Navigator.loss

    def counted(*arguments):
        if [len(steps)] == stop_after:
            raise KeyboardInterrupt
        steps.append(1)
        return loss(*arguments)

    def weights():
        steps.clear()
        with checkpoints.resumable(tmp_path / "policy"):
            return study._weights(agent, 0)

    monkeypatch.setattr(Navigator, "loss", counted)
    monkeypatch.setattr(study, "_stored", lambda *arguments: arguments[-1]())
    monkeypatch.setattr(type(POLICIES), "phases", lambda _: [(Recipe(0.1, 8, 0.01), 0), (Recipe(0.1, 8, 0.01), 1)])
    monkeypatch.setattr(checkpoints, "INTERVAL", 0)
    monkeypatch.setattr(checkpoints, "TRAINING_PER_WRITING", 0)
    monkeypatch.setattr("replicata.papers.atd.study.CURVE_EPISODES", 4)
    expected = weights()
    stop_after.append(len(steps) - 1)
    with pytest.raises(KeyboardInterrupt):
        weights()
    stop_after.clear()
    torch.testing.assert_close(weights(), expected, rtol=0, atol=0)
    assert len(steps) == 1
