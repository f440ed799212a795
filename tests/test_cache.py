"""Nothing that was paid for is lost: not to a kill, a second run or a full disk."""

import random
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from commands import call, succeed
from mock_server import serving

from replicata.locations import cache_file

PROGRAM = """
import sys
from replicata.models import load_model
replies = load_model("m", sys.argv[1], concurrency=4).generate([f"{n} " + "x" * 500 for n in range(int(sys.argv[2]))])
print([reply.text for reply in replies] == [f"You said {n} " + "x" * 500 for n in range(int(sys.argv[2]))])
"""


pytestmark = pytest.mark.usefixtures("fresh_home")


def start(server, count):
    return subprocess.Popen([sys.executable, "-c", PROGRAM, server.url, str(count)], stdout=subprocess.PIPE, text=True)


def stored():
    with closing(sqlite3.connect(cache_file())) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute("SELECT count(*) FROM responses").fetchone()[0]


def test_twenty_kills_each_repeat_one_batch_at_most(tmp_path):
    draw = random.Random(0)
    with serving(latency=0.01) as server:
        for _ in range(20):
            sent, kept = len(server.requests), stored() if cache_file().exists() else 0
            with start(server, 1000) as run:
                while len(server.requests) == sent:
                    assert run.poll() is None
                    time.sleep(0.002)
                time.sleep(draw.uniform(0, 0.08))
                run.kill()
            time.sleep(0.05)
            assert (len(server.requests) - sent) - (stored() - kept) <= 4
        assert succeed("python", "-c", PROGRAM, server.url, 1000, cwd=tmp_path).stdout == "True\n" and stored() == 1000


def test_two_runs_share_one_cache_at_once():
    with serving(latency=0.005) as server, start(server, 400) as first, start(server, 500) as second:
        assert [first.stdout.read(), second.stdout.read()] == ["True\n"] * 2
    assert stored() == 500


def test_a_full_disk_gives_one_clear_error_and_an_intact_cache(tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with serving() as server:
        failed = call("python", "-B", "-c", PROGRAM, server.url, 400, cwd=tmp_path, preexec_fn=little_room)
        assert "Cannot use the response cache" in failed.stderr and "Free some space" in failed.stderr
        kept, server.requests = stored(), []
        assert succeed("python", "-c", PROGRAM, server.url, 400, cwd=tmp_path).stdout == "True\n"
    assert 0 < kept == 400 - len(server.requests)


def test_the_cache_can_be_moved_alone(tmp_path, fresh_home, monkeypatch):
    monkeypatch.setenv("REPLICATA_CACHE", str(tmp_path / "local disk"))
    with serving() as server:
        succeed("python", "-c", PROGRAM, server.url, 3, cwd=tmp_path)
    assert (tmp_path / "local disk/responses.sqlite").exists() and not fresh_home.exists()
