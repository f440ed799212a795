"""How often our tagger is right on companies that it has learnt nothing from.

Each of the authors' twenty filings, or of those in a folder, is left out of the training in turn and then tagged. One
company's quarterly report is tagged with and without its annual one, and reviewed with planted errors.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from replicata.models import load_model
from replicata.papers.fintagging import corpus, held_out, quarterly
from replicata.papers.fintagging.benchmark import gold_of
from replicata.papers.fintagging.held_out import tag_counts
from replicata.papers.fintagging.marking import marked
from replicata.papers.fintagging.metrics import PAIR, each_context, set_scores
from replicata.papers.fintagging.parameters import ENCODER
from replicata.papers.fintagging.source import Source
from replicata.papers.fintagging.tagger import Reading
from replicata.papers.fintagging.teaching import Teachers
from replicata.stats import mean_estimate

BANDS = {"none": 0, "1": 1, "2 to 3": 3, "4 to 6": 6, "7 to 9": 9, "10 or more": np.inf}
F1S = ["gold", "micro_f1", "micro_low", "micro_high", "macro_f1"]


def show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}\n{table.round(3).to_string()}", flush=True)


def suggestions(marks: pd.DataFrame) -> None:
    groups = [*marks.groupby("company"), ("all", marks)]
    show("Counts by company", pd.DataFrame({company: tag_counts(rows) for company, rows in groups}).T)
    facts = marks[marks["is_fact"]]
    is_first = {
        "copying other companies' tag for the row": facts["copy_is_right"],
        "before the second look": facts["rank_by_words"] == 1,
        "ours": facts["rank"] == 1,
    }
    shares = {name: mean_estimate(right, facts["company"]).as_share()._asdict() for name, right in is_first.items()}
    show("The first candidate is right, with intervals over companies", pd.DataFrame(shares).T)


def by_frequency(marks: pd.DataFrame) -> None:
    facts = marks[marks["concept"] != ""]
    bands = facts.groupby(pd.cut(facts["filers"], [-1, *BANDS.values()], labels=list(BANDS)), observed=True)
    scores = {
        band: set_scores(rows, rows.groupby("context")["company"].first(), 0) for band, rows in [*bands, ("all", facts)]
    }
    show("Whole filings, by how many teachers use the concept", pd.DataFrame(scores).T[F1S])


def main(source: Source) -> None:
    teachers = Teachers(load_model(ENCODER), source.is_sample)
    suggested, triplets = [], []
    for filing, tagger in teachers.each_left_out(list(corpus.read_all(source.paths).values())):
        reading = Reading.of(filing)
        suggested.append(held_out.suggestion_marks(tagger, reading, source.types).assign(company=filing.name))
        triplets.append(held_out.marks_in_filing(tagger, reading, source.types))
    suggestions(pd.concat(suggested, ignore_index=True))
    by_frequency(pd.concat(triplets, ignore_index=True))

    contexts, tagger = source.subsets.query("source == 'FinNI'"), teachers.tagger(without=teachers.in_subsets)
    found = held_out.triplets(tagger, held_out.read_contexts(contexts), contexts["context"], link=False)
    pairs = marked(contexts, gold_of(contexts), found, PAIR)
    show("The FinNI subset", pd.DataFrame([set_scores(pairs, each_context(pairs), 0)])[F1S[:4]])
    show("The next quarter", quarterly.tagged_quarter(teachers))
    show("Planted errors", quarterly.spoilt_quarter(teachers))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="authors", choices=["sample", "sec", "authors"])
    parser.add_argument("--filings", type=Path, help="a folder of inline XBRL filings, in place of the corpus's")
    main(Source(**vars(parser.parse_args())))
