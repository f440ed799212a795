import signal
import subprocess
import sys

import psutil
import pytest

import replicata
from replicata import ReplicataError
from replicata.papers.backtrack import steps
from replicata.papers.backtrack.loop import Agent, run_episode
from replicata.papers.backtrack.miniwob import TASKS, MiniWob, browser, demonstration, missing_for_browser, play_episode
from replicata.papers.backtrack.parameters import Tuning
from replicata.runs.settings import resolve

pytestmark = pytest.mark.skipif(bool(missing_for_browser()), reason="; ".join(missing_for_browser()))


@pytest.fixture(scope="module")
def driver():
    with browser() as driver:
        yield driver


@pytest.mark.parametrize("name", TASKS)
def test_the_last_page_does_not_show_the_reward(driver, name):
    path, ends = [step.gold for step in demonstration(driver, name, 3)], {}
    page = MiniWob(driver, name, 3, screenshots=True)
    page.replay(path[:-1])
    for action in [each for each in page.actions() if each.irreversible] + path[-1:]:
        page.replay([*path[:-1], action])
        ends[page.succeeded()] = vars(page.observe())
    assert ends[True] == ends.get(False, ends[True]) == {"elements": (), "image": None, "final": True, "drawn": None}


def test_a_restore_is_checked_against_the_dom(driver):
    page = MiniWob(driver, "click-tab-2", 1)
    before, tab = page.observe(), page.actions()[1]
    page.execute(tab)
    assert page.observe() != before
    page.restore()
    assert page.observe() == before
    page.execute(tab)
    driver.execute_script("document.getElementById('wrap').append('a lasting side effect')")
    with pytest.raises(ReplicataError, match="did not restore"):
        page.restore()
    driver.refresh()


def test_undoing_a_wrong_click_saves_an_episode(driver):
    path, name = [step.gold for step in demonstration(driver, "click-tab-2-hard", 3)], "click-tab-2-hard"

    def right(view, _attempts=()):
        return path[len(view.history)]

    def wrong(view):
        return next(each for each in reversed(view.actions) if not each.irreversible and each != right(view))

    whole = Agent(wrong, lambda view, action, _: action == right(view), right)
    for agent, succeeds in (Agent(wrong), False), (whole, True):
        page = MiniWob(driver, name, 3)
        run_episode(page, agent, page.task, len(path))
        assert (page.succeeded(), page.restores) == (succeeds, len(path) * succeeds)


def test_a_wrong_tick_does_harm_and_an_undone_one_counts_against_the_budget(driver):
    shown = demonstration(driver, "click-checkboxes", 0)
    path = [step.gold for step in shown]
    stray = next(each for each in shown[0].view.actions if each not in path)

    def right(view, _attempts=()):
        return next(each for each in path if each not in view.history)

    def generator(view):
        return right(view) if view.history else stray

    def succeeds(agent, budget):
        return play_episode(MiniWob(driver, "click-checkboxes", 0), agent, budget)[0]["success"]

    whole = Agent(generator, lambda view, action, _: action in path, right)
    assert not succeeds(Agent(generator), 15)
    assert succeeds(whole, len(path) + 1) and not succeeds(whole, len(path))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_browser_outlives_its_run(how):
    code = "import time\nfrom replicata.papers.backtrack.miniwob import browser\n"
    code += "with browser():\n print(flush=True)\n time.sleep(99)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        run.stdout.readline()
        started = psutil.Process(run.pid).children(recursive=True)
        assert any(process.name().startswith("chromium") for process in started)
        run.send_signal(how)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(started, 5)[1])


def test_rankers_and_a_prompted_model_play_under_the_paper_profile(tmp_path, tiny_vlm):
    sizes = {"limit": 1, "reflections": 1, "training_seeds": 6, "test_seeds": 4, "budget": 6}
    given = {"models": tiny_vlm, "corpus": "sample", "browser_tasks": "click-collapsible-2-nodelay"}
    table = replicata.run("backtrack", profile="paper", out=tmp_path, **given, **sizes).tables["browser"]
    rankers = table[table["system"] == "rankers on MiniWoB"].set_index("agent")
    assert rankers["episodes"].tolist() == [4] * 3
    # The explorer opens each of the three sections once at most, and then clicks the link.
    explorer = rankers.loc["scripted explorer"]
    assert explorer["success"] == 1 and explorer["executed_an_episode"] <= 4
    assert table.loc[table["system"].str.contains("prompted"), "attempts_an_episode"].tolist() == [6, 12]


def test_live_episodes_are_played_in_pieces_by_one_tuned_model(tiny_vlm, fresh_home):
    tasks = ["click-checkboxes", "click-checkboxes-soft"]
    given = {"backbone": tiny_vlm, "browser_tasks": tasks, "tuning_seeds": [1, 1], "test_seeds": 5, "budget": 7}
    p = resolve("backtrack", {"profile": "study", "limit": 2, "reflections": 1, "seed": 1} | given).parameters
    screened = steps.screen_tasks(**steps.screen_tasks.values(p))
    # The script ticks what the task names, so synonyms defeat it.
    assert screened.groupby("page")["success"].mean().lt(0.5).tolist() == [False, True]

    wanted, values = steps.live_episodes_of(tasks[1:], p), steps.play_tuned.values(p)
    whole = steps.play_tuned(wanted, Tuning.of(p), **values)
    adapters = set(fresh_home.rglob("*.safetensors"))
    piece = steps.play_tuned(wanted[1:], Tuning.of(p), **values)
    assert len(adapters) == 5 and set(fresh_home.rglob("*.safetensors")) == adapters
    assert len(whole) == 2 * 4 and piece.equals(whole[4:].reset_index(drop=True))
    assert (
        not set(whole["seed"]) & set(screened["seed"]) and not whole.query("agent != 'backtracking'")["restores"].any()
    )
