"""320 requests to a server with 100 ms of latency: in series, and 32 at a time.

The server is the tests' mock, in a process of its own. The peer is the official client in a plain thread
pool, with no cache.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import openai

from replicata.models import load_model

PROMPTS = [f"prompt {number}" for number in range(320)]


def serve(urls: Any) -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
    from mock_server import serving

    with serving(latency=0.1) as server:
        urls.put(server.url)
        time.sleep(600)


def ours(url: str, concurrency: int) -> float:
    with tempfile.TemporaryDirectory() as os.environ["REPLICATA_CACHE"]:
        model = load_model("mock", url, concurrency=concurrency)
        model.generate(["warm-up"])
        started = time.perf_counter()
        model.generate(PROMPTS)
        return time.perf_counter() - started


def peer(url: str, concurrency: int) -> float:
    client = openai.OpenAI(base_url=url, api_key="unused")

    def ask(prompt: str) -> object:
        return client.chat.completions.create(model="mock", messages=[{"role": "user", "content": prompt}])

    ask("warm-up")
    started = time.perf_counter()
    with ThreadPoolExecutor(concurrency) as pool:
        list(pool.map(ask, PROMPTS))
    return time.perf_counter() - started


if __name__ == "__main__":
    urls: Any = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(urls,), daemon=True).start()
    url = urls.get()
    series, pooled, plain = ours(url, 1), ours(url, 32), peer(url, 32)
    print(
        f"in series {series:.1f} s; 32 at a time {pooled:.2f} s ({series / pooled:.1f}x)"
        f"; the client alone {plain:.2f} s"
    )
