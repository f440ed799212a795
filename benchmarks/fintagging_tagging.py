"""Time and memory of `tag` on a whole 10-K, and on files of up to ten, once the tagger is built.

Each size runs in a new process, imports included, with a response cache that holds only the taxonomy and the
tagger's own rows. A larger file joins different companies' reports, and every filing's words are altered, so that
none of its text is cached. The peer is the paper's builder on the same file: BeautifulSoup parsing it and collecting
its tagged numbers, which tags nothing.
"""

import multiprocessing
import os
import re
import resource
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path


def tag_file(path: Path) -> int:
    from replicata.papers.fintagging import tag

    return len(tag(path))


def parse_file(path: Path) -> int:
    import warnings

    from bs4 import BeautifulSoup

    warnings.simplefilter("ignore")
    return len(BeautifulSoup(path.read_bytes(), "lxml").find_all("ix:nonfraction"))


def measure(method: Callable[[Path], int], path: Path, home: Path) -> tuple[int, float, float]:
    os.environ["REPLICATA_HOME"] = str(home)
    started = time.perf_counter()
    count = method(path)
    return count, time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def main() -> None:
    from replicata.data import fetch
    from replicata.locations import home
    from replicata.papers.fintagging.corpus import annual_keys

    keys = annual_keys()
    reports = [fetch(keys[name]).read_text() for name in ["nvda", *(name for name in keys if name != "nvda")]]
    bodies = [
        re.sub(r"(>[A-Z][a-z]+ )", r"\1new ", text.partition("<body>")[2].rpartition("</body>")[0]) for text in reports
    ]
    with (
        tempfile.TemporaryDirectory() as scratch,
        multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
    ):
        path, built = Path(scratch, "filing.htm"), Path(scratch, "built")
        shutil.copytree(home(), built, ignore=shutil.ignore_patterns("responses.sqlite"))
        path.write_text("Cash was $5 million.")
        pool.apply(measure, (tag_file, path, built))
        print("reports     MB  numbers  replicata s  peak GB  BeautifulSoup s  peak GB")
        for size in 1, 3, 10:
            path.write_text(f"<html><body>{''.join(bodies[:size])}</body></html>")
            fresh = Path(shutil.copytree(built, Path(scratch, str(size))))
            ours, peer = (pool.apply(measure, (method, path, fresh)) for method in (tag_file, parse_file))
            megabytes = path.stat().st_size / 1e6
            print(
                f"{size:7}  {megabytes:5.1f}  {ours[0]:7}  {ours[1]:11.1f}  {ours[2]:7.2f}"
                f"  {peer[1]:15.1f}  {peer[2]:7.2f}"
            )


if __name__ == "__main__":
    main()
