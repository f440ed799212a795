"""Whole runs through the command line and papermill, with BASIC as the paper."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, suppress

import nbformat
import pandas as pd
import psutil
import pytest
from bs4 import BeautifulSoup
from commands import BIN, assert_no_section_is_empty, call, flags, succeed, tables_of
from tiny_models import MINILM

from replicata import ReplicataError, cli
from replicata.cli import main
from replicata.runs import runner
from replicata.runs.catalogue import code_cells, notebook_path
from replicata.runs.settings import resolve


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample") / "a {braced} name"
    folder.mkdir()
    return succeed("replicata", "run", "basic", "--profile", "sample", cwd=folder), folder / "results/basic"


def test_what_a_run_leaves(sample):
    result, run = sample
    record = json.loads((run / "run.json").read_text())
    assert (record["format"], record["profile"], record["seed"]) == (1, "sample", 0)
    assert len(record["models"][0]["revision"]) == 40 and record["packages"]["torch"] and record["seconds"] > 0
    assert {"paper.ipynb", "report.html", "items.html", "items.jsonl", "claims.csv", "params.yaml"} <= set(
        record["files"]
    )
    for name in record["results"]:
        assert all(
            (run / f"{name}.{kind}").stat().st_size for kind in (("csv", "tex") if "tables" in name else ("png", "pdf"))
        )
    header = (run / "claims.csv").read_text().partition("\n")[0]
    assert header == "claim,basis,scope,published,ours,low,high,verdict,exploratory,central,kind"
    assert "proves nothing" in result.stdout.splitlines()[0] and "Warning" not in result.stderr


def test_the_released_tables_keep_their_names_and_columns(sample, root):
    for released in (root / "tests/reference/f04442c_run/tables").iterdir():
        before, now = (list(pd.read_csv(path)) for path in (released, sample[1] / "tables" / released.name))
        assert [name for name in now if name in before] == before, released.name


def test_the_report_is_self_contained_and_opens_with_its_warning(sample):
    page = BeautifulSoup((sample[1] / "report.html").read_text(), "html.parser")
    assert "proves nothing" in next(page.body.stripped_strings)
    assert not page.select("script, link") and page.select("math")
    examples = sum("example" in tags for _, tags in code_cells("basic"))
    assert len(page.select("details[open]")) == examples < len(page.select("details pre"))
    assert all(image["src"].startswith("data:") for image in page.select("img"))
    assert "answer appears here" not in page.text
    assert_no_section_is_empty(sample[1])


def test_plain_papermill_and_the_saved_parameters_give_the_same_tables(sample, tmp_path):
    succeed("papermill", notebook_path("basic"), "out.ipynb", "-f", sample[1] / "params.yaml", cwd=tmp_path)
    assert tables_of(tmp_path / "results/basic") == tables_of(sample[1])


def test_a_saved_edit_of_the_parameters_cell_counts(root, tmp_path):
    """In a copy of the project, so that the edited file is the very one that the package reads."""
    for name in "replicata", "paper_reproductions":
        shutil.copytree(root / name, tmp_path / name)
    shutil.copy(root / "data_manifest.yaml", tmp_path)
    for slug in "basic", "kgst":
        path = tmp_path / f"paper_reproductions/{slug}.ipynb"
        path.write_text(path.read_text().replace("limit: Optional[int] = None", "limit: Optional[int] = 4"))
    copy = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}}
    succeed("jupyter", "execute", "paper_reproductions/basic.ipynb", **copy)
    tests = pd.read_csv(tmp_path / "paper_reproductions/results/basic/tables/descriptions_tests.csv")
    assert set(tests.query("factor == 'gender'")["n_cluster"]) == {4}

    notebook = nbformat.read(path, 4)
    start = next(at for at, cell in enumerate(notebook.cells) if "run.start" in cell.source)
    notebook.cells[start + 1 :] = [nbformat.v4.new_code_cell("assert p.limit == 4")]
    nbformat.write(notebook, path)
    succeed("jupyter", "execute", path, **copy)


def test_a_file_given_to_the_papers_notebook_is_sent_to_the_other(tmp_path):
    result = call("papermill", notebook_path("basic"), "out.ipynb", "-p", "responses", "mine.csv", cwd=tmp_path)
    assert result.returncode and "belongs in paper_reproductions/basic/own.ipynb" in result.stderr


def test_plain_papermill_stops_on_a_mistyped_parameter(tmp_path):
    result = call("papermill", notebook_path("basic"), "out.ipynb", "-p", "limt", "3", cwd=tmp_path)
    assert result.returncode and "Did you mean 'limit'?" in result.stderr
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run basic -p modles x", "no parameter 'modles'. Did you mean 'models'?"),
        ("run basci", "Did you mean 'basic'?"),
        ("run basic --profile cpus", "Did you mean 'cpu'?"),
        ("run basic -p limit few", "limit cannot be 'few'. Input should be a valid integer"),
        ("run basic -p limit 0", "limit cannot be 0"),
        ("run basic -p encoder none", "encoder cannot be turned off"),
        ("run basic -p image_source pair", "Did you mean 'pairs'?"),
        ("run basic --replay -p encoder a/b", "a replay cannot change it"),
        ("run basic --replay --profile cpu", "made with profile = 'study'"),
        ("run basic --replay absent", "not the folder of a complete run"),
        ("run --replay basic", "replicata run basic --replay"),
        ("run basic -p limit 1 -p limit 2", "limit is given twice"),
        ("run basic -p factors age", "factors would have no effect"),
        ("run basic --profile sample -p models a/b", "models would have no effect"),
        ("run basic -p models a/b,a/b", "both be called"),
        ("run basic -p image_source generated", "sets no action_model, image_model, filter_model"),
        ("run basic --params absent.yaml", "No such file"),
        ("run basic --kernel absent", "no Jupyter kernel 'absent'"),
        ("run basic -p responses absent.csv", "No such file"),
    ],
)
def test_bad_arguments_get_one_message(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line and not list(tmp_path.iterdir())


def test_list_loads_no_torch(tmp_path):
    program = "import sys; from replicata.cli import main; main(['list']); main(['list', 'basic']);"
    program += "main(['list', 'easydistill']);"
    program += "print('torch' in sys.modules)"
    listing = succeed("python", "-c", program, cwd=tmp_path).stdout
    assert "basic: Does a model" in listing and "responses (path)" in listing and listing.endswith("False\n")


def test_a_notebook_that_exits_early_is_not_complete(tmp_path, monkeypatch):
    cells = [nbformat.v4.new_code_cell(source) for source in ("import sys; sys.exit(0)", "1")]
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=nbformat.read(notebook_path("basic"), 4).metadata),
        tmp_path / "n.ipynb",
    )
    monkeypatch.setattr(runner, "notebook_path", lambda *_: tmp_path / "n.ipynb")
    with pytest.raises(ReplicataError, match="before its last cell"):
        runner.run_paper(resolve("basic", {}), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def stored(home):
    with suppress(sqlite3.Error), closing(sqlite3.connect(home / "responses.sqlite")) as database:
        return dict(database.execute("SELECT key, created FROM responses"))
    return {}


def stop_midway(arguments, cwd, home, stop):
    """Start a run, and call `stop` on it as soon as it has stored something new."""
    before = len(stored(home))
    process = psutil.Popen([BIN / "replicata", *arguments], cwd=cwd, stderr=subprocess.PIPE, text=True)
    while len(stored(home)) == before:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.05)
    family = process.children(recursive=True)
    stop(process, family)
    message = process.communicate(timeout=60)[1]
    psutil.wait_procs(family, timeout=10)
    for member in family:
        assert not member.is_running() or member.status() == psutil.STATUS_ZOMBIE
    return process.returncode, message


def test_interrupted_runs_are_not_complete_and_resume(tmp_path, fresh_home):
    arguments, run = ["run", "basic", "--profile", "sample", "-p", "encoder", MINILM], tmp_path / "results/basic"

    status, message = stop_midway(
        arguments, tmp_path, fresh_home, lambda process, _: process.send_signal(signal.SIGINT)
    )
    assert status == 130 and "run again to resume" in message and "Traceback" not in message
    assert not list(tmp_path.rglob("run.json"))

    status, message = stop_midway(arguments, tmp_path, fresh_home, lambda _, family: family[-1].kill())
    assert status == 1 and "kernel died" in message and "Traceback" not in message
    assert not list(tmp_path.rglob("run.json"))

    kept = stored(fresh_home)
    succeed("replicata", *arguments, cwd=tmp_path)
    assert kept.items() < stored(fresh_home).items()

    complete = (run / "run.json").read_text(), tables_of(run)
    stop_midway([*arguments, "-p", "mask_words", "the"], tmp_path, fresh_home, lambda process, _: process.kill())
    assert ((run / "run.json").read_text(), tables_of(run)) == complete


def test_a_named_kernel_runs_the_paper(sample, tmp_path):
    succeed(
        "python",
        "-m",
        "ipykernel",
        "install",
        "--prefix",
        tmp_path,
        "--name",
        "second",
        "--env",
        "REPLICATA_CACHE",
        tmp_path / "own",
        cwd=tmp_path,
    )
    environment = os.environ | {"JUPYTER_PATH": str(tmp_path / "share/jupyter")}
    succeed("replicata", "run", "basic", "--kernel", "second", "-p", "limit", 2, cwd=tmp_path, env=environment)
    assert (tmp_path / "own/responses.sqlite").exists()
    assert "cards" in json.loads((tmp_path / "results/basic/run.json").read_text())


def test_a_fetched_run_works_with_downloads_blocked(tmp_path, upstream):
    upstream("basic")
    arguments = "basic", "--profile", "sample", "-p", "axis_benchmark", "yes", "-p", "limit", 2
    homes = os.environ | {"REPLICATA_HOME": str(tmp_path / "home"), "HF_HOME": str(tmp_path / "hub")}
    succeed("replicata", "fetch", *arguments, cwd=tmp_path, env=homes)
    blocked = {"HF_HUB_OFFLINE": "1", "REPLICATA_MIRROR": str(tmp_path / "nothing")}
    succeed("replicata", "run", *arguments, cwd=tmp_path, env=homes | blocked)
    assert (tmp_path / "results/basic/tables/axis_human_ratings.csv").exists()


def test_a_run_from_a_cluttered_folder_to_a_distant_one_on_a_legacy_terminal(tmp_path):
    here, out = tmp_path / "clients/acme", tmp_path / "shared/结果"
    here.mkdir(parents=True)
    (here / "rules.csv").write_text("formula\nalways [0:1] (x < 5)\n")
    (here / "log.csv").write_text("time,x\n0,1\n0.5,9\n1,1\n")
    for library in "datasets", "seaborn", "lark", "statistics":
        (here / f"{library}.py").write_text("raise SystemExit")
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    arguments = "run", "kgst", *flags(requirements="rules.csv", traces="log.csv"), "--out", out
    succeed("replicata", *arguments, cwd=here, env=legacy, encoding="cp1252")
    assert not [path for path in out.rglob("*.*") if re.search(b"clients|acme", path.read_bytes())]
    assert "-p requirements rules.csv" in (out / "kgst/report.html").read_text()
    [again] = cli._settings(cli.parser().parse_args(["run", "kgst", "--params", str(out / "kgst/params.yaml")]))
    assert again["requirements"] == here / "rules.csv"


def test_a_folder_of_the_users_is_refused_before_the_work(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "transenv").mkdir()
    (tmp_path / "transenv/items.jsonl").write_text("mine")
    assert main(["run", "transenv", "--out", "."]) == 2
    printed = capsys.readouterr()
    assert "would overwrite transenv/items.jsonl" in printed.err and "Running" not in printed.out


def test_no_module_needs_a_library_that_windows_lacks(root):
    unix_only = re.compile(r"(?m)^\s*(import|from) (fcntl|resource|pwd|grp|termios)\b")
    assert [path.name for path in (root / "replicata").rglob("*.py") if unix_only.search(path.read_text())] == []
