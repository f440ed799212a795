"""A run replaces an earlier one whole or not at all, and loses nothing of the user's."""

import json
import multiprocessing
import os
import random
import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from replicata import InputError, ReplicataError, open_run
from replicata.runs.folder import check_target, publish, read_record


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def content(folder):
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    return {name: (folder / name).read_text() for name in names if name != "run.json" and name[0] != "."}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results/paper"


@pytest.fixture
def run(tmp_path, out):
    numbers = count()
    return lambda files, inputs=(): publish(write(tmp_path / f"work{next(numbers)}", files), out, {"format": 1}, inputs)


def publish_until(step, work, out):
    """Dies, as by kill -9, just before its `step`th call to the file system."""
    calls = count()

    def die(event, _):
        if event.startswith(("os.", "shutil.", "open")) and event != "os.kill" and next(calls) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(die)
    publish(work, out, {"format": 1, "run": "new"})
    os._exit(0)


def cannot_exchange(*_):
    raise OSError


@pytest.mark.parametrize("exchanges", [True, False], ids=["Linux", "a file system that cannot exchange folders"])
def test_a_kill_at_any_step_leaves_one_whole_run(exchanges, tmp_path, out, monkeypatch):
    if not exchanges:
        monkeypatch.setattr("replicata.runs.folder._exchange", cannot_exchange)
    draw, names = random.Random(0), ["claims.csv", "report.html", "tables/a.csv", "tables/b.csv", "figures/a.png"]
    runs = {run: dict.fromkeys([*draw.sample(names, 3), f"{run}/only"], run) for run in ("earlier", "new", "next")}
    work = {run: write(tmp_path / run, files) for run, files in runs.items()}
    mine, found = {"notes.txt": "mine", "tables/mine.csv": "mine"}, set()
    for step in count():
        shutil.rmtree(out.parent, ignore_errors=True)
        publish(work["earlier"], out, {"format": 1, "run": "earlier"})
        write(out, mine)
        process = multiprocessing.get_context("fork").Process(target=publish_until, args=(step, work["new"], out))
        process.start()
        process.join()
        # Where folders can be exchanged, the run is whole without any help from replicata.
        record = json.loads((out / "run.json").read_text()) if exchanges else read_record(out)
        assert content(out) == runs[record["run"]] | mine and set(record["files"]) == set(runs[record["run"]]), step
        if process.exitcode == 0:
            break
        assert process.exitcode == -signal.SIGKILL
        found.add(record["run"])
        publish(work["next"], out, {"format": 1})
        assert content(out) == runs["next"] | mine and not list(out.parent.rglob(".*")), step
    assert found == {"earlier", "new"}


def test_two_runs_that_publish_together_leave_one_whole(tmp_path, out, monkeypatch):
    work = {run: write(tmp_path / run, dict.fromkeys(["1", "2", "3", run], run)) for run in "ab"}
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: time.sleep(0.02) or replace(*paths))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda run: publish(work[run], out, {"format": 1, "run": run}), "ab"))
    assert content(out) == content(work[read_record(out)["run"]])


def test_a_new_run_replaces_the_old_one_in_the_same_folder_and_spares_other_files(run, out):
    run({"a": "old", "b": "old"})
    write(out, {"notes": "mine", "../outside": "mine"})
    (out / "run.json").write_text(json.dumps({"format": 1, "files": ["a", "b", "../outside"]}))
    folder = out.stat().st_ino
    run({"b": "new", "c": "new"})
    assert content(out) == {"b": "new", "c": "new", "notes": "mine"} and (out / "../outside").exists()
    assert out.stat().st_ino == folder


def test_a_full_disk_leaves_the_earlier_run_whole(run, out, monkeypatch):
    run({"a": "old"})

    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", full)
    with pytest.raises(ReplicataError, match="No space left"):
        run({"a": "new", "b": "new"})
    assert read_record(out)["files"] == ["a"] and content(out) == {"a": "old"}


def test_what_a_run_reads_or_the_user_edited_outlives_every_later_run(run, out):
    run({"benchmark.json": "built", "students/a/weights": "trained", "edited.txt": "old", "stale.txt": "old"})
    write(out, {"edited.txt": "mine"})
    run({"claims.csv": "second"}, inputs=[out / "benchmark.json", out / "students/a"])
    run({"claims.csv": "third"}, inputs=[out.parent])
    kept = {"benchmark.json": "built", "students/a/weights": "trained", "edited.txt": "mine"}
    assert content(out) == kept | {"claims.csv": "third"}


@pytest.mark.parametrize("name", ["items.jsonl", "params.yaml", "methods.md", "run.json", "figures/mine.png"])
def test_a_folder_of_the_users_own_files_is_refused_before_the_work(out, name):
    check_target(write(out, {"notes.txt": "mine"}))
    with pytest.raises(InputError, match=f"would overwrite .*{name}"):
        check_target(write(out, {name: "mine"}))


@pytest.mark.parametrize("name", ["paper.ipynb", "tables/a.csv"])
def test_an_edited_result_or_one_given_as_input_is_refused_before_the_work(run, out, name):
    run({name: "written"})
    check_target(write(out, {"tables/mine.csv": "mine"}))
    with pytest.raises(InputError, match=name):
        check_target(out, [out / name])
    with pytest.raises(InputError, match=name):
        check_target(write(out, {name: "edited!"}))


def test_an_edit_of_a_run_without_checksums_is_known_by_its_time(out):
    write(out, {"paper.ipynb": "written", "run.json": json.dumps({"format": 1, "files": ["paper.ipynb"]})})
    check_target(out)
    os.utime(out / "paper.ipynb", (time.time() + 60,) * 2)
    with pytest.raises(InputError, match="paper.ipynb"):
        check_target(out)


def test_a_run_without_checksums_is_kept_as_its_edits_may_not_show(run, out):
    write(
        out, {"tables/a.csv": "edited, then copied", "run.json": json.dumps({"format": 1, "files": ["tables/a.csv"]})}
    )
    run({"tables/a.csv": "new"})
    run({"tables/a.csv": "newer"})
    [kept] = out.parent.glob("paper-*")
    assert content(kept) == {"tables/a.csv": "edited, then copied"} and read_record(kept)
    assert kept.name == "paper-earlier" and content(out) == {"tables/a.csv": "newer"}


@pytest.mark.parametrize("mine", ["gallery/a.png", "gallery", "gallery/a.png/inside"])
def test_a_clash_found_at_the_end_loses_neither_side(run, out, mine):
    run({"claims.csv": "old"})
    write(out, {mine: "mine"})
    with pytest.raises(ReplicataError, match="saved in .*paper-2"):
        run({"claims.csv": "new", "gallery/a.png": "new"})
    assert content(out) == {"claims.csv": "old", mine: "mine"}
    assert content(out.with_name("paper-2")) == {"claims.csv": "new", "gallery/a.png": "new"}


@pytest.mark.parametrize("damaged", ["n\n1\n", "n\n1\n2", "n\n1\n24\n", ""])
def test_a_damaged_table_is_refused(run, out, damaged):
    run({"claims.csv": "claim\n", "tables/a.csv": "n\n1\n25\n"})
    assert open_run(out).tables["a"]["n"].tolist() == [1, 25]
    with pytest.raises(InputError, match="a.csv.*damaged or edited"):
        open_run(write(out, {"tables/a.csv": damaged}))


def test_a_released_table_that_was_cut_is_refused(root, tmp_path):
    table = shutil.copytree(root / "tests/reference/f04442c_run", tmp_path / "run") / "claims.csv"
    table.write_bytes(table.read_bytes()[: table.stat().st_size // 2])
    with pytest.raises(InputError, match="damaged or edited"):
        open_run(table.parent)
