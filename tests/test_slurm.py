"""The jobs in env/slurm, against stand-ins for Slurm, Ray, vLLM and the command."""

import importlib.util
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import pytest
import yaml

from replicata import ReplicataError
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve

# It stores a reply, says so, and is still at work when its job ends.
REPLICATA = """
import os, sqlite3, time
cache = sqlite3.connect(os.environ["REPLICATA_CACHE"], isolation_level=None)
cache.executescript("pragma journal_mode=wal; create table if not exists replies (n); insert into replies values (1)")
print("stored", flush=True)
time.sleep(60)
"""
# It writes its arguments and surroundings to a file of its own.
LOGGER = """
import json, os, pathlib, sys
config = pathlib.Path.home() / "ray_bootstrap_config.yaml"
entry = {"words": sys.argv[1:], "config": config.is_file() and config.read_text(), **os.environ}
pathlib.Path(os.environ["LOGS"], f"{os.path.basename(sys.argv[0])}-{os.getpid()}").write_text(json.dumps(entry))
"""
VLLM = """
from http.server import BaseHTTPRequestHandler, HTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path == "/health" else 404)
        self.end_headers()
HTTPServer(("127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1])), Handler).serve_forever()
"""


def program(path, code, interpreter=f"{sys.executable} -S"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!{interpreter}\n{code}")
    path.chmod(0o755)
    return path


@pytest.fixture
def logged(tmp_path, monkeypatch):
    (logs := tmp_path / "logs").mkdir()
    monkeypatch.setenv("LOGS", str(logs))
    return lambda name: [json.loads(path.read_text()) for path in logs.glob(f"{name}-*")]


@pytest.fixture
def job(root, tmp_path, logged):
    """Starts a job in a copy of env/, and kills what is left of it."""
    shutil.copytree(root / "env", tmp_path / "env")
    program(tmp_path / ".venv-gpu/bin/replicata", REPLICATA)
    # The wait for Ray's nodes must not reach the real Ray.
    joined = 'until [ "$(ls "$LOGS" | grep -c ^ray-)" = 2 ]; do sleep 0.05; done; sleep 0.1'
    python = f'case $2 in "import ray"*) {joined};; *) exec {sys.executable} -S "$@";; esac'
    program(tmp_path / ".venv-gpu/bin/python", python, "/bin/sh")
    program(tmp_path / ".venv-gpu/bin/ray", LOGGER)
    program(tmp_path / "bin/scontrol", LOGGER)
    program(tmp_path / "bin/srun", 'while [ "${1#--}" != "$1" ]; do shift; done; exec "$@"', "/bin/sh")

    @contextmanager
    def start(name, **variables):
        places = {"KEPT": str(tmp_path / "kept/responses.sqlite"), "TMPDIR": str(tmp_path)}
        slurm = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}", "SLURM_JOB_ID": "7", "SLURM_RESTART_COUNT": "0"}
        options = {"env": os.environ | places | slurm | variables, "stdout": subprocess.PIPE, "start_new_session": True}
        with subprocess.Popen(["bash", f"env/slurm/{name}.sbatch", "kgst"], cwd=tmp_path, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    return start


def kept_replies(tmp_path):
    with suppress(sqlite3.OperationalError):
        uri = f"file:{tmp_path}/kept/responses.sqlite?immutable=1"
        with closing(sqlite3.connect(uri, uri=True)) as cache:
            return cache.execute("select count(*) from replies").fetchone()[0]
    return 0


def test_the_time_limit_requeues_with_the_replies_and_cancelling_does_not(job, logged, tmp_path, root):
    for script in (root / "env/slurm").glob("*.sbatch"):
        assert "#SBATCH --requeue --signal=B:USR1@" in script.read_text()
    endings = [(signal.SIGUSR1, "0"), (signal.SIGTERM, "1"), (signal.SIGUSR1, "10")]
    for replies, (ending, restarts) in enumerate(endings, 1):
        with job("one-node", SLURM_RESTART_COUNT=restarts) as process:
            process.stdout.readline()
            process.send_signal(ending)
            assert process.wait(20) == 128 + ending
        assert kept_replies(tmp_path) == replies
        assert [call["words"] for call in logged("scontrol")] == [["requeue", "7"]]


def test_a_lost_node_leaves_its_replies(job, tmp_path):
    with job("one-node", KEEP_EVERY="0.05") as process:
        deadline = time.monotonic() + 20
        while not kept_replies(tmp_path) and time.monotonic() < deadline:
            time.sleep(0.02)
        assert process.poll() is None
    assert kept_replies(tmp_path) == 1


@pytest.mark.parametrize("nodes", [1, 2])
def test_ray_starts_with_one_token_and_its_guards(job, logged, tmp_path, nodes):
    program(tmp_path / ".venv-gpu/bin/replicata", LOGGER)
    with job("ray", SLURM_JOB_NUM_NODES=str(nodes), SLURM_CPUS_PER_TASK="2", SLURMD_NODENAME="first") as process:
        assert process.wait(20) == 0
    [run], started = logged("replicata"), logged("ray")
    assert len(run["RAY_AUTH_TOKEN"]) == 64 and (run["words"][-1] == "local") == (nodes == 1) == (not started)
    for node in started:
        assert (node["RAY_AUTH_TOKEN"], node["RAY_AUTH_MODE"]) == (run["RAY_AUTH_TOKEN"], "token")
        assert (node["config"], node["RAY_USAGE_STATS_ENABLED"]) == ("{}", "0")
        assert "://" not in node["RAY_USAGE_STATS_REPORT_URL"] and not node["HF_HOME"].startswith(node["HOME"])


@pytest.fixture
def serve(root):
    spec = importlib.util.spec_from_file_location("serve", root / "env/slurm/serve.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_the_paper_profiles_serve_the_models_that_need_several_cards(serve):
    qwen, llama = "Qwen/Qwen2.5-72B-Instruct", "meta-llama/Llama-3.3-70B-Instruct"
    large = {
        "transenv": {qwen, llama, "deepseek-ai/DeepSeek-R1-Distill-Llama-70B"},
        "steerbench": {qwen, llama},
        "fintagging": {"deepseek-ai/DeepSeek-V3"},
    }
    for slug, names in large.items():
        models = make_plan(resolve(slug, {"profile": "paper"})).models
        assert set(serve.models_by_port(models).values()) == names
        assert not names & {spec.name for spec in models if spec.has_weights}


@pytest.mark.parametrize(
    ("weights", "gibibytes", "counts"),
    [([145], 80, [4]), ([145, 141], 80, [4, 3]), ([145, 141, 141], 140, [2, 2, 2]), ([689], 140, [7])],
)
def test_eight_cards_are_shared_out_with_one_for_the_run(serve, weights, gibibytes, counts):
    sizes, cards = {str(at): size * 1e9 for at, size in enumerate(weights)}, dict.fromkeys("01234567", gibibytes << 30)
    assert list(serve.count_cards(sizes, cards, 1).values()) == counts
    with pytest.raises(ReplicataError, match="has 2 cards.* for 0.*-p models NAME"):
        serve.count_cards(sizes, dict.fromkeys("01", gibibytes << 30), 1)


def test_vllm_is_started_before_the_run_and_stopped_after_it(serve, logged, tmp_path, monkeypatch):
    (folder := tmp_path / "large").mkdir()
    (folder / "model.safetensors").write_bytes(bytes(120))
    monkeypatch.setattr(serve, "VLLM", program(tmp_path / "vllm", LOGGER + VLLM))
    monkeypatch.setattr(serve, "REPLICATA", program(tmp_path / "replicata", LOGGER + "sys.exit(3)"))
    monkeypatch.setattr(serve, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(serve, "visible_cards", lambda: dict.fromkeys("456", 100))
    monkeypatch.setattr(serve, "check_resources", lambda settings, plan: [])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        models = [{"name": str(folder), "base_url": f"http://127.0.0.1:{port}/v1"}, "org/small"]
        (params := tmp_path / "params.yaml").write_text(yaml.safe_dump({"models": models}))
        words = ["run", "steerbench", "--profile", "paper", "--params", str(params)]
        with pytest.raises(ReplicataError, match=f"Port {port} is taken"):
            serve.main(words)
    assert serve.main(words) == 3
    [server], [run] = logged("vllm"), logged("replicata")
    assert (server["CUDA_VISIBLE_DEVICES"], run["CUDA_VISIBLE_DEVICES"], run["words"]) == ("4,5", "6", words)
    assert " ".join(server["words"]) == (
        f"serve {folder} --host 127.0.0.1 --port {port} --served-model-name {folder} --tensor-parallel-size 2 "
        "--generation-config vllm"
    )
    serve.check_free(port)
    program(serve.VLLM, "raise SystemExit(1)")
    with pytest.raises(ReplicataError, match="vLLM stopped before it served"):
        serve.main(words)
