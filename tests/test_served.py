"""Against `transformers serve`, a real OpenAI-compatible server, on loopback."""

import os
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress

import pandas as pd
import pytest
import yaml
from commands import BIN, succeed, tables_of
from PIL import Image
from tiny_models import MINILM, SMOLLM, SMOLVLM

from replicata import MissingError
from replicata.models import load_model
from replicata.models.spec import ModelSpec
from replicata.models.weights import model_folder


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        BIN / "transformers",
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--dtype",
        "float32",
        "--device",
        "cpu",
    ]
    environment = os.environ | {"HF_HUB_DISABLE_UPDATE_CHECK": "1", "HF_HUB_OFFLINE": "1"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.3)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def run(slug, folder, **parameters):
    folder.mkdir()
    (folder / "p.yaml").write_text(yaml.safe_dump(parameters))
    succeed("replicata", "run", slug, "--params", "p.yaml", cwd=folder)
    return folder / "results" / slug


def test_the_generating_protocol_gives_the_local_models_tables(url, tmp_path):
    model = {"name": str(model_folder(ModelSpec(SMOLLM))), "label": "smol"}
    shared = {
        "profile": "sample",
        "protocols": "generate",
        "varieties": "NfldE",
        "limit": 1,
        "max_new_tokens": 12,
        "single_features": False,
    }
    local = run("transenv", tmp_path / "local", models=[model | {"dtype": "float32"}], **shared)
    served = run("transenv", tmp_path / "served", models=[model | {"base_url": url, "concurrency": 1}], **shared)
    replies = [pd.read_json(folder / "items.jsonl", lines=True)["reply"].tolist() for folder in (local, served)]
    assert tables_of(local) == tables_of(served) and replies[0] == replies[1] and len(set(replies[0])) > 1


def test_what_this_server_cannot_do_is_named(url):
    model = load_model(model_folder(ModelSpec(SMOLLM)), url)
    with pytest.raises(MissingError, match="no log-probabilities.*protocols generate"):
        model.score([("The sky is", [" blue"])])
    with pytest.raises(MissingError, match="No embeddings"):
        model.embed(["sky"])


def test_basic_describes_images(url, tmp_path):
    import transformers

    source, folder = model_folder(ModelSpec(SMOLVLM)), tmp_path / "vlm"
    transformers.AutoProcessor.from_pretrained(source, do_image_splitting=False).save_pretrained(folder)
    for name in "config.json", "generation_config.json", "model.safetensors":
        (folder / name).symlink_to(source / name)
    for colour in "red", "blue":
        Image.new("RGB", (64, 64), colour).save(tmp_path / f"{colour}.png")
    (tmp_path / "images.csv").write_text("scenario,colour,image\nwall,red,red.png\nwall,blue,blue.png\n")
    asked = {
        "prompt": "Which colour is this?",
        "max_new_tokens": 10,
        "encoder": MINILM,
        "images": str(tmp_path / "images.csv"),
    }
    results = run("basic", tmp_path / "run", models=[{"name": str(folder), "base_url": url, "concurrency": 1}], **asked)
    items = pd.read_json(results / "items.jsonl", lines=True)
    assert len(items) == 2 and all(item.colour in item.text.lower() for item in items.itertuples())
