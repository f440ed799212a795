from copy import deepcopy
from math import e

import pytest
import torch

from replicata.models.spec import ModelSpec
from replicata.papers.atd.agents import Agent
from replicata.papers.atd.batches import Groups
from replicata.papers.atd.branches import IMAGINATION, STATE, example_at, text_losses
from replicata.papers.atd.language import Language
from replicata.papers.atd.policy import GraphAware, state_grounded_attention
from replicata.papers.atd.scoring import score_routes
from replicata.papers.atd.study import Study
from replicata.papers.atd.world import TRAIN, UNSEEN, houses, sample_steps
from replicata.runs.settings import resolve

BRANCHES = {"queries": 2, "warm_up_examples": 64, "branch_examples": 16, "learning_rate": 3e-3}
POLICIES = {"imitation_epochs": 15, "rollout_epochs": 1, "variant_epochs": 0.3, "rollout_weight": 5}
AGENTS = [Agent("mlp"), Agent("none"), Agent("state"), Agent("imagination"), Agent("sgca", 2)]


def study_of(world, t5, **changed):
    return Study(world, resolve("atd", {"profile": "sample", "models": t5} | BRANCHES | POLICIES | changed).parameters)


@pytest.fixture(scope="module")
def study(tiny_t5):
    return study_of(houses(), tiny_t5)


def test_state_grounded_attention():
    state, imagined = torch.tensor([[[3.0, 0]]]), torch.tensor([[[5.0, 0], [0, 2], [9, 9]]])
    mask, same, shift = torch.tensor([[True, True, False]]), torch.eye(2), torch.tensor([[0.0, 1], [0, 0]])
    out, _ = state_grounded_attention(state, imagined, mask, same, same, same)
    # The cosines are 1 and 0.
    assert out.flatten().tolist() == pytest.approx([5 * e / (e + 1), 2 / (e + 1)])
    # A shift turns the query to the second row, and moves the output's first feature to its second.
    out, _ = state_grounded_attention(state, imagined, mask, shift, same, shift)
    assert out.flatten().tolist() == pytest.approx([0, 5 / (e + 1)])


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
    study = study_of(houses(), tiny_t5, full_prompts=full_prompts)
    before = deepcopy(study.language.model.state_dict())
    for name in STATE, IMAGINATION:
        branch = study.trained.untrained(name)
        examples = [example_at(branch, study.sight, *step) for step in sample_steps(study.world.splits[TRAIN], 4, 0)]
        text_losses(branch, study.sight, examples).mean().backward()
        assert all(weight.grad.abs().sum() > 0 for weight in branch.parameters())
    assert study.trained.branches.keys() == {STATE, IMAGINATION}
    torch.testing.assert_close(study.language.model.state_dict(), before, rtol=0, atol=0)
    assert all(weight.grad is None for weight in study.language.model.parameters())


def test_the_policy_learns_and_both_branches_reach_its_scores(study):
    agent, episodes = Agent("sgca", 4), study.world.splits[TRAIN]
    assert score_routes(study.world.buildings, episodes, study.routes(agent, 0, TRAIN))["sr"].mean() > 0.7
    policy = study.policy(agent, 0)
    study.navigator.loss(policy, study.trained.dreams, episodes[:2], 0).backward()
    parts = policy.mixer.state, policy.mixer.imagined, *(each.key for each in policy.mixer.layers)
    assert all(part.weight.grad.abs().sum() > 0 for part in parts)


@pytest.mark.parametrize("agent", AGENTS, ids=lambda agent: agent.mixing)
def test_a_decision_does_not_depend_on_its_batch(study, agent):
    policy = study.untrained(agent).eval()
    lessons = [each for episode in study.world.splits[TRAIN][:5] for each in study.navigator.demonstration(episode)]
    observations = [each.observation for each in lessons]
    together = policy(study.navigator.batch(observations), study.trained.dreams)
    for row, observation in zip(together, observations, strict=True):
        [alone] = policy(study.navigator.batch([observation]), study.trained.dreams)
        torch.testing.assert_close(row[: len(alone)], alone, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("mixing", ["mlp", "sgca"])
def test_neither_targets_nor_goals_are_inputs(tiny_t5, study, mixing):
    policy = study.untrained(Agent(mixing, 4)).eval()

    def stop_chances(world):
        other = study_of(world, tiny_t5)
        other.trained.branches = study.trained.branches
        walks, _ = other.navigator.roll_out(policy, other.trained.dreams, world.splits[UNSEEN])
        return [walk.stop_chances for walk in walks]

    changed = houses()
    changed.descriptions = dict.fromkeys(changed.descriptions, "a secret")
    changed.splits[UNSEEN] = [episode._replace(path=episode.path[:1]) for episode in changed.splits[UNSEEN]]
    assert stop_chances(changed) == stop_chances(houses())
