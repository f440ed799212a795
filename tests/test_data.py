import hashlib
import re
import time

import pytest
import requests
from mock_server import serving

from replicata import MissingError, data

KEY = "owner/repo/folder/file.csv"
# The blob id is from `printf a,b | git hash-object --stdin`.
CHECKSUMS = {"sha256": hashlib.sha256(b"a,b").hexdigest(), "git_blob": "58ee403f98538ec02409538b3f80adf610accdec"}


@pytest.fixture(params=CHECKSUMS)
def mirror(request, tmp_path, fresh_home, monkeypatch):
    checksum = {request.param: CHECKSUMS[request.param]}
    entry = data.Upstream("owner/repo", "c0ffee", "folder/file.csv", "MIT", "", [], size=3, **checksum)
    monkeypatch.setattr(data, "manifest", lambda: {KEY: entry})
    monkeypatch.setenv("REPLICATA_MIRROR", str(tmp_path / "mirror"))
    (path := tmp_path / "mirror" / KEY).parent.mkdir(parents=True)
    path.write_bytes(b"a,b")
    return path


def test_a_fetched_file_outlives_its_mirror(mirror):
    data.fetch(KEY)
    mirror.unlink()
    assert data.fetch(KEY).read_bytes() == b"a,b"


def test_a_damaged_copy_is_fetched_again(mirror):
    data.fetch(KEY).write_bytes(b"a,")
    assert data.fetch(KEY).read_bytes() == b"a,b"


def test_a_file_is_at_hand_only_if_it_is_here_and_intact(mirror, fresh_home, monkeypatch):
    monkeypatch.setattr(requests, "get", lambda *_, **__: pytest.fail("It must not download."))
    assert data.local_copy(KEY) == mirror and not list(fresh_home.rglob("*.csv"))
    fetched = data.fetch(KEY)
    mirror.write_bytes(b"a;b")
    assert data.local_copy(KEY) == fetched
    fetched.write_bytes(b"a,")
    assert data.local_copy(KEY) is None
    monkeypatch.delenv("REPLICATA_MIRROR")
    assert data.local_copy(KEY) is None


def test_a_wrong_checksum_is_refused_and_leaves_nothing(mirror, fresh_home):
    mirror.write_bytes(b"a;b")
    with pytest.raises(MissingError, match=f"Wrong checksum.*{KEY}"):
        data.fetch(KEY)
    assert not [path for path in fresh_home.rglob("*") if path.is_file()]


def test_with_no_network_the_error_names_the_file_and_both_remedies(mirror, monkeypatch):
    asked = []

    def unreachable(url, **_):
        asked.append(url)
        raise requests.ConnectionError

    monkeypatch.delenv("REPLICATA_MIRROR")
    monkeypatch.setattr(requests, "get", unreachable)
    with pytest.raises(MissingError, match=f"{KEY}.*replicata fetch.*REPLICATA_MIRROR"):
        data.fetch(KEY)
    assert asked == ["https://raw.githubusercontent.com/owner/repo/c0ffee/folder/file.csv"]


@pytest.fixture
def github(mirror, monkeypatch):
    """A loopback server in GitHub's place. Its `waits` are noted, and not waited."""
    with serving() as server:
        server.waits = []
        monkeypatch.delenv("REPLICATA_MIRROR")
        monkeypatch.setattr(data, "GITHUB", server.url)
        monkeypatch.setattr(time, "sleep", server.waits.append)
        yield server


@pytest.mark.parametrize(
    ("fault", "waits"),
    [
        ((429, b"", {"Retry-After": 40}), [40, 40]),
        ((429, b"", {"Retry-After": "soon"}), [1, 2]),
        ((503, b"", {}), [1, 2]),
        ((403, b"", {"x-ratelimit-remaining": 0}), [1, 2]),
        ((403, b"You have exceeded a secondary rate limit.", {}), [1, 2]),
        ((200, b"a", {"content-length": 3, "connection": "close"}), [1, 2]),
    ],
)
def test_a_rate_limit_or_a_failure_is_waited_out(github, fault, waits):
    github.fault = lambda number, _: fault if number < 3 else (200, b"a,b", {})
    assert data.fetch(KEY).read_bytes() == b"a,b" and github.waits == waits


@pytest.mark.parametrize(
    ("fault", "attempts", "message"),
    [
        ((429, b"", {}), 8, "status 429: GitHub is limiting.*later"),
        ((429, b"", {"Retry-After": 3600}), 1, "asks for a wait of 3600 s"),
        ((502, b"", {}), 8, "status 502: GitHub is failing"),
        ((403, b"Forbidden", {}), 1, "status 403.*denied"),
        ((404, b"", {}), 1, "status 404.*withdrawn"),
    ],
)
def test_a_lasting_fault_is_not_blamed_on_the_network(github, fault, attempts, message):
    github.fault = lambda *_: fault
    with pytest.raises(MissingError, match=message) as stopped:
        data.fetch(KEY)
    assert len(github.requests) == attempts and "a network" not in str(stopped.value)


def test_the_manifest_lists_each_file_once_and_in_full(root):
    entries = data.manifest().values()
    assert len(entries) == len(re.findall("sha256:|git_blob:", (root / "data_manifest.yaml").read_text()))
    for entry in entries:
        assert re.fullmatch(
            "([0-9a-f]{64} | [0-9a-f]{40}) [0-9a-f]{40}", f"{entry.sha256} {entry.git_blob} {entry.commit}"
        )
        assert entry.size is not None or entry.paper_profile_only
        assert entry.licence and entry.credit and entry.papers
