import os
import signal
from pathlib import Path

import pages
import pytest
import tiny_models
from hypothesis import settings

from replicata.data import fetch, manifest
from replicata.errors import UnavailableData

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores SIGINT, and so would the runs that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory, worker_id):
    """An empty response cache, so that the tests run the models and leave the user's cache alone."""
    base = tmp_path_factory.getbasetemp()
    # Workers share it, so that what one has trained the other need not.
    home = (base if worker_id == "master" else base.parent) / "shared-home"
    home.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REPLICATA_HOME", str(home))
        yield home


@pytest.fixture
def fresh_home(tmp_path, monkeypatch):
    monkeypatch.setenv("REPLICATA_HOME", str(home := tmp_path / "home"))
    return home


@pytest.fixture(scope="session")
def upstream(shared_home):
    """Fetches a paper's upstream data, or skips the test; in CI that is a failure."""

    def require(slug):
        try:
            for key, entry in manifest().items():
                if slug in entry.papers and not entry.paper_profile_only:
                    fetch(key)
        except UnavailableData as error:
            (pytest.fail if os.environ.get("CI") and os.environ.get("REPLICATA_MIRROR") else pytest.skip)(str(error))

    return require


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def tiny_vlm(tmp_path_factory):
    return tiny_models.save_llava(tmp_path_factory.mktemp("models") / "tiny-llava")


@pytest.fixture(scope="session")
def tiny_sdxl(tmp_path_factory):
    return tiny_models.save_sdxl(tmp_path_factory.mktemp("models") / "tiny-sdxl")


@pytest.fixture
def browser():
    with pages.start_browser() as driver:
        yield driver
