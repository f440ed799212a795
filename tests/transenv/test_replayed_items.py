"""The page of items in a replay, whose recording holds no text."""

import json

import pandas as pd
import pytest
import requests
from bs4 import BeautifulSoup

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.papers.transenv import stages
from replicata.papers.transenv.benchmarks import FILES
from replicata.papers.transenv.evidence import items_page
from replicata.runs.settings import resolve


def recorded(name):
    return pd.read_parquet(paper_file("transenv", f"recorded/{name}.parquet"))


@pytest.fixture
def study():
    """The committed scores of one item in which Urban AAVE changed something."""
    p = resolve("transenv", {"replay": ["committed"]}).parameters
    scores = stages.all_scores(recorded("rewrite_log"), [recorded("score_likelihoods")], p)
    item = scores.query("variety == 'UAAVE' and changed and benchmark == 'arc'")["item"].iloc[0]
    return scores[scores["item"] == item], p


def page_of(scores, p):
    return items_page(scores, stages.pair_up(scores), pd.DataFrame(), recorded("variety_features"), p)


def test_with_no_files_it_names_the_features_and_downloads_nothing(study, fresh_home, monkeypatch):
    monkeypatch.delenv("REPLICATA_MIRROR", raising=False)
    monkeypatch.setattr(requests, "get", lambda *_, **__: pytest.fail("A replay must not download."))
    scores, p = study
    shown = page_of(scores.assign(applied=scores["applied"].mask(scores["variety"] == "UAAVE", "[68]")), p).shown
    assert shown.set_index("variety")["applied"]["UAAVE"] == ("68 Them instead of demonstrative those",)
    assert "text" not in shown


def test_with_the_files_it_shows_the_texts_that_were_recorded(study):
    scores, p = study
    entry = json.loads(fetch(FILES["arc"][0]).read_bytes())[int(scores["item"].iloc[0].removeprefix("arc-"))]
    page = page_of(scores, p)
    texts = page.shown.set_index("variety")["text"]
    assert f"question: {texts['SAE']}" in entry["instruction"] and "text" not in page.frame
    labels = {label["title"] for label in BeautifulSoup(texts["UAAVE"], "html.parser").select("small")}
    assert labels and labels <= set(page.shown.set_index("variety")["applied"]["UAAVE"])
    # As if the rules had changed since the recording.
    other = page_of(scores.assign(applied=scores["applied"].mask(scores["variety"] == "UAAVE", "[1]")), p)
    assert other.shown.set_index("variety")["text"][["SAE", "UAAVE"]].isna().tolist() == [False, True]
