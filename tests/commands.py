"""The installed commands, run as a user runs them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd

BIN = Path(sys.executable).parent


def call(program, *arguments, cwd, **options):
    result = subprocess.run([BIN / program, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, **options)
    # A failed test shows it, and conftest.py looks in it for data that could not be fetched.
    print(result.stderr, file=sys.stderr)
    return result


def succeed(program, *arguments, cwd, **options):
    result = call(program, *arguments, cwd=cwd, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-4000:]
    return result


def tables_of(run):
    return {path.name: path.read_text() for path in [*(run / "tables").iterdir(), run / "claims.csv"]}


def flags(**parameters):
    return [word for name, value in parameters.items() for word in ("-p", name, value)]


def assert_released_files(folder, listing):
    """The run folder has each file that a released run had, with at least its columns."""
    for name, columns in json.loads(listing.read_text()).items():
        assert (folder / name).exists(), name
        if columns:
            found = pd.read_csv(folder / name) if name.endswith("csv") else pd.read_json(folder / name, lines=True)
            assert set(columns) <= set(found), name


def assert_no_section_is_empty(run):
    """Every section of the run's notebook that has code shows a table, a figure or a verdict."""
    sections = {}
    for cell in nbformat.read(run / "paper.ipynb", 4).cells:
        if cell.cell_type == "markdown" and (headings := re.findall(r"(?m)^#+ (.*)", cell.source)):
            heading = headings[-1]
        elif cell.cell_type == "code":
            sections[heading] = sections.get(heading, "") + str(cell.outputs)
    empty = [heading for heading, shown in sections.items() if not re.search("<td|image/png|</b>\\.", shown)]
    assert len(sections) > 3 and empty == ["Parameters"]
