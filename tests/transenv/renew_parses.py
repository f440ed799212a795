"""Parses the sample again. Run it after the sample's questions or the parser have changed."""

import json

from replicata.papers.transenv.own_items import read_items
from replicata.papers.transenv.parsing import parse
from replicata.papers.transenv.steps import SAMPLE

if __name__ == "__main__":
    questions = list(read_items(SAMPLE)["question"])
    lines = [json.dumps(pair) + "\n" for pair in zip(questions, parse(questions), strict=True)]
    SAMPLE.with_name("parses.jsonl").write_text("".join(lines), encoding="utf-8")
