"""Scores the tagger of release f04442c on the authors' twenty annual reports, whose companies it has never seen.

That tagger learnt from twelve companies, and from words alone. It runs in a process of its own, on a copy of that
release. The counts are written where the executable paper reads them, as the baseline of today's tagger.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.papers.fintagging.accuracy import tag_counts, tag_marks
from replicata.papers.fintagging.corpus import authors_keys
from replicata.papers.fintagging.taxonomy import TYPES, read_taxonomy

RELEASE = "f04442c"
TAG_EACH = """
import pathlib, sys
from replicata.papers.fintagging import tag
for path in map(pathlib.Path, sys.argv[1:]):
    tag(path).to_parquet(path.stem + ".parquet")
"""


def released_tags(paths: dict[str, Path]) -> dict[str, pd.DataFrame]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "-W", "ignore", "-c", TAG_EACH, *paths.values()], cwd=folder, check=True)
        tables = {company: pd.read_parquet(Path(folder, f"{path.stem}.parquet")) for company, path in paths.items()}
    return {company: table.assign(candidates=table["candidates"].map(list)) for company, table in tables.items()}


def main() -> None:
    taxonomy = read_taxonomy()
    concepts = taxonomy.loc[taxonomy["type"].isin(TYPES), "concept"]
    tagged = released_tags({company: fetch(key) for company, key in sorted(authors_keys().items())})
    marks = {company: tag_marks(numbers, concepts) for company, numbers in tagged.items()}
    marks["all"] = pd.concat(marks, ignore_index=True)
    counts = pd.DataFrame({"company": company, **tag_counts(rows)} for company, rows in marks.items())
    counts.to_csv(paper_file("fintagging", "first_tagger.csv"), index=False)
    print(counts.to_string(index=False))


if __name__ == "__main__":
    main()
