import signal
import subprocess
import sys

import pandas as pd
import psutil
import pytest
from commands import flags, succeed

from replicata import ReplicataError
from replicata.papers.backtrack.browser import browser, missing_for_browser
from replicata.papers.backtrack.in_browser import played
from replicata.papers.backtrack.loop import Agent, run_episode
from replicata.papers.backtrack.miniwob import TASKS, MiniWob, demonstration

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
    steps = demonstration(driver, "click-checkboxes", 0)
    path = [step.gold for step in steps]
    stray = next(each for each in steps[0].view.actions if each not in path)

    def right(view, _attempts=()):
        return next(each for each in path if each not in view.history)

    def generator(view):
        return right(view) if view.history else stray

    def succeeds(agent, budget):
        return played(MiniWob(driver, "click-checkboxes", 0), agent, budget)[0]["success"]

    whole = Agent(generator, lambda view, action, _: action in path, right)
    assert not succeeds(Agent(generator), 15)
    assert succeeds(whole, len(path) + 1) and not succeeds(whole, len(path))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_browser_outlives_its_run(how):
    code = "import time\nfrom replicata.papers.backtrack.browser import browser\n"
    code += "with browser():\n print(flush=True)\n time.sleep(99)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        run.stdout.readline()
        started = psutil.Process(run.pid).children(recursive=True)
        assert any(process.name().startswith("chromium") for process in started)
        run.send_signal(how)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(started, 5)[1])


def test_the_paper_profile_runs_with_a_small_model(tmp_path, tiny_vlm):
    options = flags(
        models=tiny_vlm,
        corpus="sample",
        folds=2,
        retrainings=1,
        limit=1,
        reflections=1,
        browser_tasks="click-collapsible-2-nodelay",
        training_seeds=6,
        test_seeds=4,
        budget=6,
    )
    succeed("replicata", "run", "backtrack", "--profile", "paper", *options, cwd=tmp_path)
    table = pd.read_csv(tmp_path / "results/backtrack/tables/browser.csv").query("page == 'all'").set_index("agent")
    assert table["episodes"].tolist() == [4] * 5
    # Each link hides in one section at most, so the four paths have one or two steps.
    [fate] = pd.read_csv(tmp_path / "results/backtrack/tables/browser_recovery.csv").itertuples()
    assert 4 <= fate.steps <= 8 and fate.repaired <= fate.caught <= fate.errors and fate.broken <= fate.false_alarms
    # The explorer opens each of the three sections once at most, and then clicks the link.
    assert table.at["scripted explorer", "success"] == 1 and table.at["scripted explorer", "executed_an_episode"] <= 4
    assert (
        pd.read_csv(tmp_path / "results/backtrack/tables/with_screenshots.csv")["attempts_an_episode"].tolist()
        == [6, 12] * 2
    )
