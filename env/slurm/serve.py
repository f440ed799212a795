"""Starts vLLM for a run's served models, runs it, and stops them. `env/slurm/serve` calls this.

The servers stay on this machine's loopback, at fixed ports: a reply's cache key holds its server's address, so a job
that is requeued on another node must find its models at the same one.
"""

import http.client
import math
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from replicata import cli
from replicata.errors import InputError, MissingError, ReplicataError
from replicata.models.spec import ModelSpec
from replicata.models.weights import model_folder
from replicata.runs.plan import check_resources, make_plan

VLLM = Path(__file__).parents[2] / ".venv-vllm/bin/vllm"
REPLICATA = Path(sys.executable).with_name("replicata")
# vLLM takes about nine tenths of a card, and needs room beside the weights for its key-value cache.
USABLE_SHARE, MEMORY_PER_WEIGHTS = 0.9, 1.25
POLL_SECONDS = 5.0


def port_of(spec: ModelSpec) -> int | None:
    """The port of a model that this script serves."""
    found = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/v1/?", spec.base_url or "")
    return int(found[1]) if found else None


def models_by_port(specs: list[ModelSpec]) -> dict[int, str]:
    names: dict[int, str] = {}
    for spec in specs:
        if (port := port_of(spec)) and names.setdefault(port, spec.name) != spec.name:
            raise InputError(f"{names[port]} and {spec.name} both have port {port}. Give each its own.")
    return names


def visible_cards() -> dict[str, int]:
    """Each card's bytes of memory, under its name in CUDA_VISIBLE_DEVICES."""
    import torch

    sizes = [torch.cuda.get_device_properties(number).total_memory for number in range(torch.cuda.device_count())]
    named = os.environ.get("CUDA_VISIBLE_DEVICES")
    return dict(zip(named.split(",") if named else map(str, range(len(sizes))), sizes, strict=False))


def count_cards(weights: dict[str, int], cards: dict[str, int], reserved: int) -> dict[str, int]:
    """How many cards each model gets, from the bytes of its weights. The run itself keeps `reserved` cards."""
    if not cards:
        raise MissingError(f"No GPU is visible, so vLLM cannot serve {', '.join(weights)}.")
    usable = USABLE_SHARE * min(cards.values())
    counts = {name: math.ceil(MEMORY_PER_WEIGHTS * size / usable) for name, size in weights.items()}
    if (spare := len(cards) - reserved - sum(counts.values())) < 0:
        needs = [f"{count} for {name}" for name, count in counts.items()] + ["1 for the run's other models"] * reserved
        raise MissingError(
            f"This machine has {len(cards)} cards of {min(cards.values()) / 2**30:.0f} GB, and the run needs "
            f"{', '.join(needs)}. Run one model at a time (-p models NAME) and join the runs with --replay, or give "
            "a model the base_url of a server elsewhere."
        )
    for name, count in counts.items():
        if (more := 2 ** (count - 1).bit_length() - count) <= spare:
            counts[name], spare = count + more, spare - more
    return counts


def vllm_command(name: str, folder: Path, port: int, cards: int) -> list[str]:
    # Tensor parallelism is the faster, but must divide the attention heads. A pipeline takes any number of cards.
    split = "--tensor-parallel-size" if cards.bit_count() == 1 else "--pipeline-parallel-size"
    address = ["--host", "127.0.0.1", "--port", str(port), "--served-model-name", name]
    # Otherwise the model's own sampling defaults would apply, such as Qwen's repetition penalty.
    options = ["--generation-config", "vllm", *shlex.split(os.environ.get("VLLM_OPTIONS", ""))]
    return [str(VLLM), "serve", str(folder), *address, split, str(cards), *options]


def check_free(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise MissingError(f"Port {port} is taken. Stop what listens there, or use `replicata run` with it.") from error


def is_ready(port: int) -> bool:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


def start(stack: ExitStack, command: list[str], cards: list[str], **variables: str) -> subprocess.Popen[bytes]:
    """A process on these cards, which is stopped when `stack` closes."""
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ",".join(cards)} | variables
    process = stack.enter_context(subprocess.Popen(command, env=environment))
    stack.callback(process.terminate)
    return process


def run(words: list[str], served: dict[int, str], reserved: int) -> int:
    if not VLLM.is_file():
        raise MissingError("vLLM is not installed. Run `env/gpu --vllm`.")
    try:
        folders = {name: model_folder(ModelSpec(name)) for name in served.values()}
    except MissingError as error:
        raise MissingError(str(error).replace("replicata fetch", "env/slurm/serve fetch")) from error
    weights = {name: sum(file.stat().st_size for file in each.glob("*.safetensors")) for name, each in folders.items()}
    counts, free = count_cards(weights, cards := visible_cards(), reserved), list(cards)
    for port in served:
        check_free(port)
    with ExitStack() as stack:
        servers = {}
        for port, name in served.items():
            own, free = free[: counts[name]], free[counts[name] :]
            print(f"Starting vLLM for {name} on cards {', '.join(own)}.", flush=True)
            # vLLM compiles kernels with programs of its own environment.
            variables = {"VLLM_NO_USAGE_STATS": "1", "PATH": f"{VLLM.parent}{os.pathsep}{os.environ['PATH']}"}
            servers[port] = start(stack, vllm_command(name, folders[name], port, len(own)), own, **variables)
        while not all(map(is_ready, servers)):
            if ended := [served[port] for port, server in servers.items() if server.poll() is not None]:
                raise ReplicataError(f"vLLM stopped before it served {ended[0]}. Its messages stand above.")
            time.sleep(POLL_SECONDS)
        return start(stack, [str(REPLICATA), *words], free).wait()


def main(words: list[str]) -> int:
    arguments = cli.parser().parse_args(words)
    if arguments.verb not in ("run", "fetch"):
        raise InputError("Start with run or fetch.")
    plans = [(settings, make_plan(settings)) for settings in cli._settings(arguments)]
    models = [spec for _, plan in plans for spec in (*plan.models, *plan.pipelines)]
    served = models_by_port(models)
    if arguments.verb == "fetch":
        for name in served.values():
            model_folder(ModelSpec(name))
    if arguments.verb == "fetch" or not served:
        return cli.main(words)
    # Loading takes many minutes, so all else that can stop the run comes first.
    for settings, plan in plans:
        check_resources(settings, replace(plan, models=[spec for spec in plan.models if not port_of(spec)]))
    return run(words, served, reserved=int(any(spec.has_weights for spec in models)))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        sys.exit(main(sys.argv[1:]))
    except ReplicataError as error:
        sys.exit(str(error))
