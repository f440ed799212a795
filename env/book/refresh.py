"""`env/refresh SLUG` replaces a paper's notebook with a replay of its recordings, or with a new run."""

import json
import shutil
import sys
from pathlib import Path

import nbformat

from book.pages import generated
from replicata.cli import main
from replicata.locations import bundled, paper_file
from replicata.models.cache import digest
from replicata.runs.catalogue import code_cells, example_values, notebook_path, profiles, select
from replicata.runs.recordings import has_recordings
from replicata.runs.results import run


def _has_own_notebook(slug: str) -> bool:
    return notebook_path(slug, own=True).exists()


def source_hash(slug: str) -> str:
    """A hash of a paper's code cells and profile values.

    CI never runs `cpu` or `study`. It compares this with the recorded hash, so outputs cannot outlive their code.
    """
    cells = code_cells(slug) + (code_cells(slug, own=True) if _has_own_notebook(slug) else [])
    return digest([source for source, _ in cells], profiles(slug)["profiles"])


def _replace_files(source: Path, pattern: str, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for path in source.glob(pattern):
        shutil.copyfile(path, folder / path.name)


def _adopt_notebook(run: Path, committed: Path) -> None:
    notebook = nbformat.read(run / "paper.ipynb", 4)
    notebook.cells = [cell for cell in notebook.cells if "injected-parameters" not in cell.metadata.get("tags", [])]
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
        for holder in [cell, *cell.get("outputs", [])]:
            if "execution_count" in holder:
                holder.execution_count = None
    notebook.metadata = nbformat.read(committed, 4).metadata
    nbformat.write(notebook, committed)


def adopt(slug: str, run: Path) -> None:
    """Make the run in `run` the committed notebook, with its claims and tables."""
    _adopt_notebook(run, notebook_path(slug))
    shutil.copyfile(run / "claims.csv", paper_file(slug, "claims.csv"))
    _replace_files(run / "tables", "*.csv", paper_file(slug, "tables"))
    paper_file(slug, "refreshed.json").write_text(json.dumps({"source_hash": source_hash(slug)}, indent=2) + "\n")


def _run_again(slug: str, how: list[str]) -> int:
    if how or not has_recordings(slug):
        profile = "study" if "study" in profiles(slug)["profiles"] else "cpu"
        flags = ["-p", "verify", "8"] if how[:1] == ["--verify"] else ["--profile", profile]
        if status := main(["run", slug, *flags, *how[1:]]):
            return status
        _replace_files(Path("results", slug, "recorded"), "*", paper_file(slug, "recorded"))
    # The committed notebook is always the replay, which is what a reader can run, and shows no upstream text.
    return main(["run", slug, "--replay"])


def refresh(arguments: list[str]) -> int:
    """Run and adopt each named paper, and renew the pages. Returns the exit status.

    `--compute` first records the study, and `--verify` checks it. The words after either go to that run.
    """
    end = next((at for at, word in enumerate(arguments) if word in ("--compute", "--verify")), len(arguments))
    for slug in select(arguments[:end]) if end else []:
        if status := _run_again(slug, arguments[end:]):
            return status
        adopt(slug, Path("results", slug))
        if _has_own_notebook(slug):
            _adopt_notebook(run(slug, out="results/own", **example_values(slug)).folder, notebook_path(slug, own=True))
    for path, content in generated(bundled()).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return 0


if __name__ == "__main__":
    sys.exit(refresh(sys.argv[1:]))
