"""A real Ray cluster of two workers, set up so that it contacts nothing but loopback."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import MagicMock

import pandas as pd
import psutil
import pytest
from commands import BIN, succeed
from huggingface_hub.constants import HF_HOME
from tiny_models import SMOLLM

from replicata.models import cluster as clusters
from replicata.models.spec import ModelSpec
from replicata.models.weights import model_folder

HEAD = """
import sys, ray
resources = {"num_cpus": 2, "num_gpus": 0, "resources": {"TPU": 0}}
context = ray.init(address="local", include_dashboard=False, _temp_dir=sys.argv[1], **resources)
print("ADDRESS", context.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""
RUN = [
    "run",
    "transenv",
    "--profile",
    "sample",
    "-p",
    "varieties",
    "NfldE,ja-A,UAAVE",
    "-p",
    "limit",
    "2",
    "-p",
    "single_features",
    "no",
]
RUN += ["-p", "protocols", "likelihood,generate", "-p", "generate_limit", "1", "-p", "max_new_tokens", "8"]


@pytest.fixture(scope="module")
def cluster():
    model_folder(ModelSpec(SMOLLM))
    # Its sockets' paths must be short. Without the file and the variables, Ray asks cloud metadata and public DNS.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        private = {
            "HOME": home,
            "HF_HOME": HF_HOME,
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_USAGE_STATS_ENABLED": "0",
        }
        private |= {"HF_HUB_OFFLINE": "1", "CUDA_VISIBLE_DEVICES": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with psutil.Popen([sys.executable, "-c", HEAD, home], env=os.environ | private, **pipes) as head:
            address = next(line.split()[1] for line in head.stdout if line.startswith("ADDRESS"))
            yield address, head, private


@pytest.mark.parametrize("address", ["local", "127.0.0.1:6379", "localhost:6379", "head-node:6379", "auto"])
def test_the_product_sets_the_same_guards_on_a_mock_of_ray(address, monkeypatch):
    seen, ray = {}, MagicMock()

    def init(_, **options):
        config = Path(os.environ["HOME"], "ray_bootstrap_config.yaml")
        seen.update(os.environ, **options, config=config.is_file() and config.read_text())
        seen["is_multi_node"] = ray._private.ray_constants.ENABLE_RAY_CLUSTER

    ray.init, ray._private.ray_constants.ENABLE_RAY_CLUSTER = init, True
    ray.cluster_resources.return_value = {"GPU": 2}
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.setattr(clusters, "find_spec", lambda name: name)
    before = dict(os.environ)
    started = clusters.Cluster(address)
    is_remote = address in ("head-node:6379", "auto")
    assert seen["RAY_USAGE_STATS_ENABLED"] == "0" and seen["is_multi_node"] == is_remote and os.environ == before
    assert seen.get("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER") == (None if is_remote else "0")
    if address == "local":
        assert (seen["config"], seen["HF_HOME"], seen["resources"]) == ("{}", HF_HOME, {"TPU": 0})
        assert seen["include_dashboard"] is False and Path(seen["HOME"]).is_dir()
        started.close()
        assert not Path(seen["HOME"]).exists()
    else:
        assert seen["HOME"] == before["HOME"] and "resources" not in seen


def busy_workers(head):
    found = []
    for process in head.children(recursive=True):
        with suppress(psutil.Error):
            found += [process] * " ".join(process.cmdline()).startswith("ray::Worker.answer")
    return found


def test_tables_equal_those_of_one_process_although_a_worker_is_killed(cluster, tmp_path):
    address, head, private = cluster
    alone = os.environ | private | {"REPLICATA_HOME": str(tmp_path / "alone")}
    succeed("replicata", *RUN, "--out", "one", cwd=tmp_path, env=alone)
    environment = os.environ | private | {"REPLICATA_HOME": str(tmp_path / "driver")}
    with subprocess.Popen(
        [BIN / "replicata", *RUN, "-p", "ray_address", address], cwd=tmp_path, env=environment
    ) as run:
        while len(workers := busy_workers(head)) < 2:
            assert run.poll() is None
            time.sleep(0.05)
        time.sleep(1)
        workers[0].kill()
    assert run.returncode == 0 and address.startswith("127.0.0.1:")
    assert json.loads((tmp_path / "results/transenv/run.json").read_text())["cluster"] == {"workers": 2, "gpus": 0}
    # Not every processor's kernels round alike on one thread and on two.
    for table in (tmp_path / "one/transenv/tables").glob("*.csv"):
        spread = pd.read_csv(tmp_path / "results/transenv/tables" / table.name)
        pd.testing.assert_frame_equal(pd.read_csv(table), spread, atol=0.01)
