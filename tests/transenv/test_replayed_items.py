"""The page of items in a replay, whose recording holds no text."""

import json

import pandas as pd
import pytest
import requests
from bs4 import BeautifulSoup

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.papers.transenv.benchmarks import FILES
from replicata.papers.transenv.drops import pair_with_standard
from replicata.papers.transenv.evidence import items_page
from replicata.papers.transenv.released import REPOSITORY, with_meaning


@pytest.fixture
def scores():
    rows = pd.read_parquet(paper_file("transenv", "recorded/ask_models.parquet"))
    return rows.assign(correct=rows["answer"] == rows["expected"])


def page_of(scores):
    return items_page(scores, pair_with_standard(scores), scores.assign(steps="[]"), {}, 0).shown


def test_the_recording_holds_no_upstream_text_and_a_replay_downloads_none(scores, fresh_home, monkeypatch):
    monkeypatch.delenv("REPLICATA_MIRROR", raising=False)
    monkeypatch.setattr(requests, "get", lambda *_, **__: pytest.fail("A replay must not download."))
    assert set(scores[["question", "options", "text"]].stack()) == {""}
    shown = page_of(scores)
    assert "text" not in shown and len(shown) == len(scores) and shown["standard_reply"].iloc[0]


def test_with_the_files_a_flipped_problem_has_its_two_texts_and_replies_and_its_edits_marked(scores, upstream):
    upstream("transenv")
    problems = [json.loads(line) for line in fetch(FILES["gsm8k"][0]).read_text().splitlines()]
    flipped, replies = page_of(scores).query("drop.abs() == 1"), scores.set_index(["item", "variety"])["reply"]
    assert sum(map(len, flipped["variety"])) == pair_with_standard(scores)["drop"].abs().sum() > 0
    for row in flipped.itertuples():
        assert row.standard_text == problems[int(row.item.removeprefix("gsm8k-"))]["question"]
        assert (row.standard_reply, row.reply) == (replies[row.item, "SAE"], replies[row.item, row.variety[0]])
        assert BeautifulSoup(row.text, "html.parser").select("mark, del")

    row = next(row for row in page_of(scores).itertuples() if "NfldE" in row.variety)
    released = pd.read_csv(fetch(REPOSITORY + "variety_examples/gsm8k/dialect/newfoundland_rerun.csv"))["question"]
    marked = BeautifulSoup(row.text, "html.parser")
    for deleted in marked.select("del"):
        deleted.decompose()
    assert marked.text.strip('"').split() == released[int(row.item.removeprefix("gsm8k-"))].strip().strip('"').split()


def test_every_changed_learner_text_of_the_study_is_labelled_for_meaning(scores):
    learners = with_meaning(scores[scores["group"].str.startswith("level")])
    assert learners["meaning"].notna().equals(learners["changed"])
    assert learners["is_damaged"].tolist() == learners["meaning"].isin(["lost", "unclear"]).tolist()
