"""The scripts in env/, against stand-ins for pip, the driver and the command."""

import os
import shutil
import subprocess
from importlib.metadata import distributions, metadata

import pytest
from commands import call
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

LOGGER = '#!/bin/sh\necho "$(basename "$0") $*" >> "$LOG"\n'


def executable(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)
    path.chmod(0o755)


@pytest.fixture
def script(root, tmp_path):
    """Runs a script in a copy of env/, and returns its result and the commands that it gave."""
    shutil.copytree(root / "env", tmp_path / "env")
    shutil.copy(root / "pyproject.toml", tmp_path)
    (tmp_path / "paper_reproductions").mkdir()
    for slug in "basic", "kgst", "transenv":
        (tmp_path / f"paper_reproductions/{slug}.ipynb").touch()
    for venv in ".venv", ".venv-gpu":
        for program in "python", "pip", "replicata":
            executable(tmp_path / venv / "bin" / program, LOGGER)
    executable(tmp_path / "env/spacy-model", "#!/bin/sh\n")

    def run(name, *arguments, **variables):
        (log := tmp_path / "log").write_text("")
        environment = os.environ | {"LOG": str(log), "PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"} | variables
        result = subprocess.run([tmp_path / "env" / name, *arguments], env=environment, capture_output=True, text=True)
        return result, log.read_text().splitlines()

    return run


def installs(commands):
    return [command.partition("--editable ")[2] for command in commands if "--editable" in command]


def test_run_installs_only_what_its_papers_need_and_only_once(script):
    result, commands = script("run")
    assert installs(commands) == ["."] and (os.uname().sysname != "Linux" or "gigabytes of CUDA" in result.stderr)
    assert commands[-1] == "replicata run"
    assert installs(script("run", "basic", "-p", "prompt", "dev")[1]) == []
    assert installs(script("run", "KGST", "-p", "ray_address", "auto")[1]) == [".[cluster,kgst]"]
    assert installs(script("setup")[1]) == [".[all,dev]"]
    assert installs(script("run", "all")[1] + script("setup", "chnci")[1]) == []


def test_lm_eval_and_rtamt_take_each_others_place(script, root):
    """Each pins its own version of ANTLR, so no constraint may name one."""
    assert "antlr" not in (root / "env/requirements.txt").read_text()
    commands = script("setup", "all", "dev", "lm-eval")[1]
    assert installs(commands) == [".[all,dev]", ".[lm-eval]"] and commands[-2].endswith("uninstall --quiet --yes rtamt")
    assert installs(script("setup", "all", "lm-eval")[1]) == []
    assert installs(script("setup")[1]) == [".[dev]"]
    assert installs(script("setup", "lm-eval")[1])[-1] == ".[lm-eval]"


def test_the_gpu_check_installs_nothing_and_vllm_has_its_own_environment(script, tmp_path):
    assert script("gpu", "--check", "--cpu")[1] == ["python env/gpu_check.py --cpu"]
    assert script("gpu", "--chekc")[0].returncode == 2
    executable(tmp_path / "bin/nvidia-smi", "#!/bin/sh\necho 580.65\n")
    for program in "python", "pip":
        executable(tmp_path / ".venv-vllm/bin" / program, LOGGER.replace('$(basename "$0")', "for vLLM:"))
    assert "for vLLM: -m pip install --quiet vllm==0.36.0" in script("gpu", "--vllm")[1]


def test_the_cpu_build_of_torch_comes_first(script):
    result, commands = script("run", "basic", TORCH_BUILD="cpu")
    assert commands[0].endswith("/whl/cpu torch") and "CUDA" not in result.stderr


@pytest.mark.parametrize(
    ("driver", "build", "works"), [("570.86.15", "", False), ("570.86.15", "cu126", True), ("580.65", "", True)]
)
def test_an_old_driver_is_named_and_offered_the_cuda_12_build(script, tmp_path, driver, build, works):
    executable(tmp_path / "bin/nvidia-smi", f"#!/bin/sh\necho {driver}\n")
    result, commands = script("gpu", TORCH_BUILD=build)
    assert (result.returncode == 0, bool(installs(commands))) == (works, works)
    assert ("TORCH_BUILD=cu126 env/gpu" in result.stderr) != works
    assert any("/whl/cu126" in command for command in commands) == bool(build)


@pytest.mark.parametrize("python", ["3.11.2", "3.12.0", "3.13.0"])
def test_every_pin_supports_every_python(root, python):
    environment = {"python_version": python.rpartition(".")[0], "python_full_version": python}
    pins = map(Requirement, (root / "env/requirements.txt").read_text().splitlines()[1:])
    # JupyterLab's pins are checked only where env/lab has installed them.
    installed = {canonicalize_name(package.name) for package in distributions()}
    checked = [pin for pin in pins if canonicalize_name(pin.name) in installed]
    assert {"torch", "nbdev", "ray"} <= {pin.name for pin in checked}
    for pin in checked:
        if not pin.marker or pin.marker.evaluate(environment):
            assert python in SpecifierSet(metadata(pin.name).get("Requires-Python") or ""), pin


@pytest.mark.parametrize(("mirror", "outcome"), [("", "2 skipped"), ("a mirror", "2 failed")])
def test_any_test_that_lacks_upstream_data_skips_unless_there_is_a_mirror(mirror, outcome, root, tmp_path):
    shutil.copy(root / "tests/conftest.py", tmp_path)
    (tmp_path / "test_fetching.py").write_text("""
from commands import call

# Its download fails with an OSError, and asks nothing of the network.
PROGRAM = "import pooch; pooch.retrieve = lambda *_, **__: open('/'); fetch(min(manifest()))"
PROGRAM = "from replicata.data import fetch, manifest; " + PROGRAM

def test_in_this_process():
    exec(PROGRAM, {})

def test_in_a_command(tmp_path):
    assert call("python", "-c", PROGRAM, cwd=tmp_path).returncode == 0
""")
    paths = os.pathsep.join([str(root), str(root / "tests")])
    result = call("pytest", "-q", cwd=tmp_path, env=os.environ | {"REPLICATA_MIRROR": mirror, "PYTHONPATH": paths})
    assert outcome in result.stdout.splitlines()[-1]
