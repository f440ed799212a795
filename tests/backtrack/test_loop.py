from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from commands import flags, succeed
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.papers.backtrack import Action, Agent, Element, Page, box_iou, run_episode
from replicata.papers.backtrack.actions import COMPLETE, parse_action
from replicata.papers.backtrack.episodes import score_episodes
from replicata.papers.backtrack.evaluation import Scorer, score_steps
from replicata.papers.backtrack.rankers import fit
from replicata.papers.backtrack.recorded import droidtask, droidtask_files, restricted

boxes = st.tuples(*[st.integers(0, 6)] * 4).map(lambda b: (b[0], b[1], b[0] + b[2], b[1] + b[3]))


class Logged:
    """`idle` changes nothing, `pay` is irreversible, and `quit` ends the episode."""

    def __init__(self):
        self.calls, self.path = [], []

    def observe(self):
        return Page(tuple(Element(0, "p", name) for name in self.path if name != "idle"), final="quit" in self.path)

    def actions(self):
        return [Action("click", name, irreversible=name == "pay") for name in ("idle", "wrong", "right", "pay", "quit")]

    def execute(self, action):
        self.calls.append(f"execute {action.name}")
        self.path.append(action.name)

    def restore(self):
        self.calls.append(f"restore {self.path.pop()}")


@pytest.mark.parametrize(
    ("proposals", "options", "calls"),
    [
        (
            "idle ? wrong right",
            {},
            "propose, execute idle, restore idle, propose, propose, execute wrong, judge wrong, restore wrong, "
            "propose, execute right, judge right",
        ),
        ("wrong right", {"actual": False}, "propose, judge wrong, propose, judge right, execute right"),
        ("pay pay pay pay right", {}, ", ".join(["propose, judge pay"] * 4)),
        (
            "wrong idle",
            {"reflections": 1, "actual": False, "keep": "first"},
            "propose, judge wrong, propose, judge idle, execute wrong",
        ),
        ("quit right", {}, "propose, execute quit"),
        ("idle", {"reflector": None}, "propose, execute idle"),
    ],
)
def test_the_order_of_calls(proposals, options, calls):
    app, waiting = Logged(), iter(proposals.split())

    def propose(*_):
        app.calls.append("propose")
        return f'click("{next(waiting)}")'

    def judge(view, action, after):
        app.calls.append(f"judge {action.name}")
        return action.name == "right"

    run_episode(app, replace(Agent(propose, judge, propose), **options), "a task", 1)
    assert ", ".join(app.calls) == calls


@given(boxes, boxes)
def test_iou_counts_pixels(a, b):
    first, second = ({(x, y) for x in range(box[0], box[2]) for y in range(box[1], box[3])} for box in (a, b))
    assert box_iou(a, b) == pytest.approx(len(first & second) / max(1, len(first | second)))


@given(st.text(st.characters(exclude_characters="<", codec="utf-8")), boxes, st.text('ab"\\ ,)', min_size=1))
def test_actions_round_trip(name, box, text):
    for action in (
        Action("click", name, box=box),
        Action("input", name, 3, text=text),
        Action("scroll", name, box=box, text="up"),
        COMPLETE,
    ):
        assert parse_action(f"I think so.\nAction: {action}") == action


def test_the_tolerance_is_a_share_of_the_screen():
    gold, scorer = Action("click", "Save it", box=(0, 0, 10, 10)), Scorer((100, 1000))
    assert scorer(gold, Action("click", "save IT", box=(0, 140, 10, 150))) == {"place": True, "text": True}
    assert scorer(gold, Action("click", "Save", box=(15, 0, 25, 10))) == {"place": False, "text": False}


def test_the_extra_losses_move_the_policy():
    rows = [(np.eye(3, dtype=np.float32), np.zeros((3, 1), int))] * 40
    plain, costly = (
        fit(rows, [0, 1] * 20, 0, None, costs).scores(rows[0]) for costs in ((), [np.float32([1, 0, 0])] * 40)
    )
    assert abs(plain[0] - plain[1]) < 0.1 and costly[1] - costly[0] > 0.5


@pytest.fixture(scope="module")
def apps(upstream):
    upstream("backtrack")
    return droidtask()


def test_droidtasks_counts(apps, monkeypatch):
    without_walks = [key for key in droidtask_files() if key.endswith(".json")]
    monkeypatch.setattr("replicata.papers.backtrack.recorded.droidtask_files", lambda: without_walks)
    for graph, expected in (droidtask(), (389, 430)), (apps, (577, 918)):
        edges = [(app, pages) for (app, _), own in graph.edges.items() for pages in own.values()]
        assert (len({*graph.edges} | {(app, page) for app, pages in edges for page in pages}), len(edges)) == expected
    steps = [restricted(apps, step) for step in apps.steps]
    assert sum(len(pages) > 1 for _, pages in edges) == 44
    assert pd.Series(step.gold.kind for step in steps).value_counts().to_dict() == {
        "click": 435 + 82,
        "complete": 158,
        "input": 43,
    }
    assert (
        len({step.task for step in steps}) == 158
        and sum(bool(step.outcomes.keys() - {step.gold.id}) for step in steps) == 469
    )
    assert sum(a.task == b.task and a.view.page == b.view.page for a, b in zip(steps, steps[1:], strict=False)) == 13


def test_trivial_agents(apps):
    assert sum(step.view.actions[0].id == step.gold.id for step in apps.steps) == 93
    assert np.mean([1 / len(step.view.actions) for step in apps.steps]) == pytest.approx(0.114957, abs=1e-6)
    assert np.mean([1 / len(restricted(apps, step).view.actions) for step in apps.steps]) == pytest.approx(
        0.369, abs=5e-4
    )


def test_no_role_can_tell_which_actions_are_recorded(apps):
    def seen(step, actual):
        inputs = []

        def role(view, *rest):
            inputs.append((view, rest))
            return False if rest and isinstance(rest[0], Action) else view.actions[len(inputs) % len(view.actions)]

        score_steps([step], {"agent": lambda _: Agent(role, role, role, actual=actual)}, Scorer())
        return inputs

    for step in apps.steps[::7]:
        known = apps.outcomes(step.app, step.view.page)
        assert seen(step._replace(outcomes=known), actual=False) == seen(step, actual=False)
        view, _ = seen(restricted(apps, step), actual=True)[0]
        assert {each.id for each in view.actions} - {None} <= known.keys()


def test_a_users_episodes(tmp_path):
    save, other = 'click("Save",[0,0][9,9])', 'click("<script>",[500,0][509,9])'
    rows = [
        ["a", save, other, save],
        ["A ", "complete", "complete", "complete"],
        ["b", save, save, "=1+1"],
        ["b", save, other, save],
    ]
    pd.DataFrame(rows, columns=["Task", "GOLD", "first", "Predicted"]).to_csv(tmp_path / "e.csv", sep=";", index=False)
    succeed("replicata", "run", "backtrack", *flags(episodes="e.csv", screen="1000,1000"), cwd=tmp_path)
    scores, fates = (
        pd.read_csv(tmp_path / f"results/backtrack/tables/your_{name}.csv").iloc[0] for name in ("episodes", "recovery")
    )
    assert (scores["step"], scores["task"], fates["repaired"], fates["broken"]) == (3 / 4, 1 / 2, 2, 1)
    (tmp_path / "e.csv").write_text("task,gold,predicted\na,tap it,complete")
    with pytest.raises(InputError, match="gold is not an action .* in row 2"):
        score_episodes(tmp_path / "e.csv", Scorer())
