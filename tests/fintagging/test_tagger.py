"""The tagger that `tag` trains on the twelve filings."""

import re

import pandas as pd
import pytest
from tiny_models import MINILM

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.papers.fintagging import answering, metrics, subsets, tag, tagger, tagging
from replicata.papers.fintagging.corpus import QUARTERLY, annual_keys
from replicata.papers.fintagging.facts import read_filing
from replicata.papers.fintagging.planting import found_in, plant
from replicata.papers.fintagging.review import review
from replicata.papers.fintagging.taxonomy import read_taxonomy

SAMPLE = paper_file("fintagging", "sample/quarterly.htm")


@pytest.fixture(scope="module", autouse=True)
def parts(upstream):
    upstream("fintagging")
    encoder = load_model(MINILM)
    return tagging.default_weights(encoder), read_taxonomy(), encoder


def test_the_released_subsets(parts):
    ours, facts, finni = tagger.Tagger(*parts), subsets.released_fincl(), subsets.released_finni()
    queries = answering.located(facts)
    zero_shot, supervised = (
        metrics.ranks(facts["concept"], ours.rank(queries, 200, z)["candidates"]) for z in (True, False)
    )
    assert (zero_shot <= 200).mean() >= 0.58 and (supervised <= 200).mean() >= 0.8 and (supervised == 1).mean() >= 0.3
    ids = finni.contexts["context"]
    pairs = answering.triplets(ours, answering.read_contexts(finni.contexts), ids, link=False)
    assert (
        metrics.Tally(metrics.matched(finni.gold, pairs, metrics.PAIR), pd.Series(list(ids), ids)).scores()["micro_f1"]
        >= 0.8
    )


def test_a_filings_own_tags_change_nothing_but_the_gold(tmp_path):
    text = SAMPLE.read_text()
    (tmp_path / "bare.htm").write_text(re.sub(r"</?ix:nonFraction[^>]*>", "", text))
    (tmp_path / "wrong.htm").write_text(re.sub(r'name="us-gaap:\w+"', 'name="us-gaap:Goodwill" sign="-"', text))
    filed, bare, wrong = map(tag, [SAMPLE, tmp_path / "bare.htm", tmp_path / "wrong.htm"])
    for other in bare, wrong:
        pd.testing.assert_frame_equal(filed.drop(columns="gold"), other.drop(columns="gold"))
    assert filed["gold"].count() == text.count("<ix:nonFraction") and bare["gold"].isna().all()
    assert set(filed.query("label == 'Total assets'")["concept"]) == {"us-gaap:Assets"}
    assert filed.query("text == '2019'")["concept"].isna().all()


@pytest.mark.parametrize(
    ("text", "values", "concept"),
    [
        ("Advertising expense was $1,204.5 million in 2024.", [1204.5, 2024], "us-gaap:AdvertisingExpense"),
        ("Total assets\t1.234.567,5\t1.100,0\nGoodwill\t300,5\t200,0", [1234567.5, 1100, 300.5, 200], "us-gaap:Assets"),
        ("Nothing to count here.", [], None),
    ],
)
def test_plain_text(text, values, concept, tmp_path):
    (tmp_path / "note.txt").write_text(text)
    found = tag(tmp_path / "note.txt")
    assert found["value"].tolist() == values and next(iter(found["concept"]), None) == concept


def test_another_taxonomy_year_is_named(tmp_path):
    (tmp_path / "old.htm").write_text(SAMPLE.read_text().replace("us-gaap/2024", "us-gaap/2019-01-31"))
    with pytest.warns(UserWarning, match="taxonomy of 2019"):
        tag(tmp_path / "old.htm")


def test_the_next_quarter_with_the_annual_report():
    found = tag(fetch(QUARTERLY), previous=fetch(annual_keys()["aapl"]))
    is_us_gaap = read_filing(fetch(QUARTERLY)).facts["concept"].str.startswith("us-gaap:")
    assert (
        (found["concept"] == found["gold"]) & found["gold"].str.startswith("us-gaap:")
    ).sum() >= 0.75 * is_us_gaap.sum()
    assert found["concept"].str.startswith("aapl:").any()


def test_planted_errors_come_to_the_top(parts):
    _, taxonomy, encoder = parts
    previous, filing = tagger.Reading(read_filing(fetch(annual_keys()["aapl"]))), read_filing(fetch(QUARTERLY))
    ours = tagger.Tagger(*parts, previous)
    suggested = tagging.suggest(ours, tagger.Reading(filing))
    spoilt, errors = plant(filing, taxonomy, encoder, 20, False, 0)
    as_filed, flags = (review(ours, tagger.Reading(each), suggested, taxonomy, previous) for each in (filing, spoilt))
    assert found_in(flags, errors).sum() >= 15 and found_in(as_filed, errors).sum() <= 3
