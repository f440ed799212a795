"""The tagger that `tag` trains on real filings."""

import re
import runpy
from dataclasses import replace

import pandas as pd
import pytest
from tiny_models import MINILM

from replicata.data import fetch
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.papers.fintagging import held_out, metrics, source, tag, tagging
from replicata.papers.fintagging.corpus import QUARTERLY, annual_keys, authors_keys
from replicata.papers.fintagging.facts import read_filing
from replicata.papers.fintagging.tagger import Reading
from replicata.papers.fintagging.teaching import Teachers

SAMPLE = paper_file("fintagging", "sample/quarterly.htm")


@pytest.fixture(scope="module", autouse=True)
def teachers(upstream):
    upstream("fintagging")
    return Teachers(load_model(MINILM))


def test_the_released_subsets(teachers):
    ours = teachers.tagger(without=teachers.in_subsets)
    assert set(ours.usage["company"]) == set(annual_keys())
    facts, finni = source.released_fincl(), source.released_finni()
    queries = held_out.queries_of(facts)
    zero_shot = metrics.ranks(facts["concept"], ours.zero_shot(queries, 200))
    supervised = metrics.ranks(facts["concept"], ours.rank(queries, 200, with_structure=False)["candidates"])
    assert (zero_shot <= 200).mean() >= 0.58 and (supervised <= 200).mean() >= 0.8 and (supervised == 1).mean() >= 0.3
    ids = finni.contexts["context"]
    pairs = held_out.triplets(ours, held_out.read_contexts(finni.contexts), ids, link=False)
    assert (
        metrics.Tally(metrics.matched(finni.gold, pairs, metrics.PAIR), pd.Series(list(ids), ids)).scores()["micro_f1"]
        >= 0.8
    )


def test_every_figure_of_a_property_trusts_income_statement_gets_a_suggestion(teachers):
    """Its title stands inside the table. The tagger of twelve companies has not seen this filing."""
    reading = Reading(read_filing(fetch(authors_keys()["lxp"])))
    found = tagging.public_view(tagging.suggest(teachers.tagger(without=teachers.in_subsets), reading), reading)
    block = found.loc[found["gold"] == "us-gaap:EarningsPerShareBasic", "block"].min()
    figures = found[(found["block"] == block) & found["gold"].notna()]
    assert len(figures) > 80 and figures["concept"].notna().all()


def test_a_company_that_is_left_out_teaches_nothing():
    """Other tags in its filing change no suggestion."""
    teachers = Teachers(load_model(MINILM), is_sample=True)
    filings = teachers.filings()
    facts = filings[0].facts.assign(concept=filings[0].facts["concept"].to_numpy()[::-1])
    misled = Teachers(teachers.encoder, is_sample=True)
    misled.hashes = teachers.hashes | {filings[0].name: "other"}
    spoilt = [replace(filings[0], facts=facts, sha256="other"), *filings[1:]]
    misled.filings = lambda without=(): [filing for filing in spoilt if filing.name not in without]
    found = [next(each.each_left_out(each.filings()))[1] for each in (teachers, misled)]
    honest, other = (tagging.suggest(tagger, Reading(filings[0])) for tagger in found)
    assert honest["candidates"].tolist() == other["candidates"].tolist()
    assert honest["confidence"].tolist() == pytest.approx(other["confidence"].tolist(), abs=1e-3)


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


def test_planted_errors_come_to_the_top(teachers, root):
    script = runpy.run_path(str(root / "benchmarks/fintagging_accuracy.py"))
    plant, review, found_in = script["plant"], script["review"], script["found_in"]
    taxonomy, encoder = teachers.taxonomy, teachers.encoder
    previous, filing = Reading(read_filing(fetch(annual_keys()["aapl"]))), read_filing(fetch(QUARTERLY))
    ours = teachers.tagger(previous=previous)
    suggested = tagging.suggest(ours, Reading(filing))
    spoilt, errors = plant(filing, taxonomy, encoder, 20, False, 0)
    as_filed, flags = (review(ours, Reading(each), suggested, taxonomy, previous) for each in (filing, spoilt))
    assert found_in(flags, errors).sum() >= 15 and found_in(as_filed, errors).sum() <= 3
