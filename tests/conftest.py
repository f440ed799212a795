import os
import re
import runpy
import signal
from contextlib import nullcontext
from pathlib import Path

import pages
import pytest
import tiny_models
from hypothesis import settings

from replicata.data import fetch, manifest

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores SIGINT, and so would the runs that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

HAS_MIRROR = bool(os.environ.get("REPLICATA_MIRROR"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """With no mirror, any test that fails for want of a download skips, wherever it or its commands asked for one."""
    report = yield
    if report.failed and not HAS_MIRROR:
        unreachable = re.search(r"Cannot get [^{\n]+? from https://", f"{report.longrepr}\n{report.capstderr}")
        if unreachable:
            reason = "It needs upstream data, and there is neither a network nor REPLICATA_MIRROR."
            report.outcome, report.longrepr = "skipped", (str(item.path), item.location[1] + 1, reason)
    return report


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


@pytest.fixture(scope="module")
def reader(request, tmp_path_factory):
    """A live page after Run All, of the paper in whose folder the test lies."""
    import live  # It needs Jupyter, which the tests of the models do not.

    with live.after_run_all(request.path.parent.name, tmp_path_factory.mktemp("reader")) as found:
        yield found


@pytest.fixture
def fresh_home(tmp_path, monkeypatch):
    monkeypatch.setenv("REPLICATA_HOME", str(home := tmp_path / "home"))
    return home


@pytest.fixture(scope="session")
def upstream(shared_home):
    """Fetches a paper's upstream data, so that a test which needs it skips before it starts its work."""

    def require(slug):
        for key, entry in manifest().items():
            if slug in entry.papers and not entry.paper_profile_only:
                fetch(key)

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


@pytest.fixture
def bfloat16_path():
    """The processor's bfloat16 instructions, or else an imitation of them."""
    from replicata.models.cpu_kernels import has_onednn
    from replicata.models.weights import has_bfloat16_instructions

    if not has_onednn():
        pytest.skip("needs an x86 processor")
    imitated = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks/imitated_bfloat16.py"))
    with nullcontext() if has_bfloat16_instructions() else imitated["imitated_instructions"]():
        yield
