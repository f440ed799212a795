"""Values computed independently, with lxml and the authors' own builder."""

import pandas as pd
import pytest
from lxml import etree
from tiny_models import MINILM

from replicata.data import fetch
from replicata.models import load_model
from replicata.papers.fintagging import benchmark, metrics, read_facts, source
from replicata.papers.fintagging.corpus import QUARTERLY, annual_keys, authors_keys, fetch_all
from replicata.papers.fintagging.facts import read_filing
from replicata.papers.fintagging.layout import parse_markup, read_source
from replicata.papers.fintagging.retrieval import Retriever, by_regular_expression, query, structured_context
from replicata.papers.fintagging.taxonomy import TYPES, read_taxonomy

# nonFraction, us-gaap, positive texts and their facts, positive tables and their facts, concepts
COUNTS = {
    "aapl": (963, 887, 24, 65, 32, 754, 224),
    "adbe": (1274, 1152, 48, 126, 40, 866, 276),
    "amzn": (1261, 1140, 48, 141, 39, 907, 296),
    "hd": (1270, 1177, 43, 98, 55, 934, 293),
    "ma": (1596, 1401, 46, 94, 54, 1075, 325),
    "meta": (1099, 1058, 39, 100, 39, 824, 263),
    "nflx": (1213, 1101, 33, 79, 44, 812, 251),
    "nvda": (1229, 1146, 42, 106, 43, 938, 282),
    "tsla": (1460, 1278, 48, 141, 47, 978, 305),
    "unh": (2065, 1967, 27, 69, 39, 1554, 341),
    "unp": (1163, 1055, 43, 94, 45, 858, 286),
    "wmt": (1207, 1154, 40, 98, 41, 972, 252),
}


@pytest.fixture(scope="module", autouse=True)
def taxonomy(upstream):
    upstream("fintagging")
    return read_taxonomy()


def test_the_taxonomy(taxonomy):
    assert len(taxonomy) == 17388 and taxonomy["type"].value_counts()[TYPES].tolist() == [7650, 463, 224, 161, 98]


@pytest.mark.parametrize("company", COUNTS)
def test_the_counts_of_each_filing(company, taxonomy):
    path, types = fetch(annual_keys()[company]), taxonomy.set_index("concept")["type"]
    theirs = benchmark.build_as_authors(parse_markup(read_source(path)), company, types)
    ours = benchmark.build(read_filing(path, company), types)
    found = len(ours.gold), ours.gold["concept"].str.startswith("us-gaap:").sum(), *benchmark.counts(theirs).iloc[0, 1:]
    assert found == COUNTS[company]
    pairs = [
        set(zip(each.gold["value"], each.gold["concept"], strict=True))
        for each in (theirs, benchmark.scored_part(ours))
    ]
    assert pairs[0] <= pairs[1]


def test_the_authors_builder_gives_their_released_contexts_letter_for_letter(taxonomy):
    paths = fetch_all({company: authors_keys()[company] for company in ("hri", "whr")})
    built = benchmark.contexts_from(paths, taxonomy.set_index("concept")["type"], "authors").contexts["text"]
    # A cover page may be another company's, and differ in its spaces alone. So only contexts with facts count.
    released = source.released_subsets().loc[lambda rows: rows["gold"].map(len) > 0, "text"].drop_duplicates()
    ours = released[released.str.replace(r"\s", "", regex=True).isin(built.str.replace(r"\s", "", regex=True))]
    assert len(ours) > 20 and ours.isin(built).all() and ours.str.contains(r"\( [\d,]+ \)").any()


def test_every_released_query():
    facts = list(source.released_fincl().itertuples())
    assert len(facts) == 500 and [query(fact, "SAC") for fact in facts] == [fact.query for fact in facts]
    lost = [fact for fact in facts if structured_context(fact, repair=False) == "None"]
    assert len(lost) == 112 and all(structured_context(fact, repair=True) != "None" for fact in lost)


@pytest.mark.parametrize(
    ("method", "expected"), [("BM25", [0.050, 0.140, 0.210, 0.286]), ("embeddings", [0.008, 0.056, 0.140, 0.208])]
)
def test_retrieval_with_the_released_queries(method, expected, taxonomy):
    facts = source.released_fincl()
    found = Retriever(taxonomy, load_model(MINILM, dtype="float32")).candidates(facts, "SAC", method, 200)
    places = metrics.ranks(facts["concept"], found)
    assert [(places <= k).mean() for k in (1, 10, 50, 200)] == expected


def test_the_regular_expression_control():
    finni = source.released_finni()
    items = metrics.matched(finni.gold, by_regular_expression(finni.contexts), metrics.PAIR)
    assert (len(finni.gold), items["gold"].sum(), items["predicted"].sum()) == (2248, 2145, 3646)
    ids = finni.contexts["context"]
    assert metrics.Tally(items, pd.Series(list(ids), ids)).scores()["micro_f1"] == 2 * 1912 / (2145 + 3646)


def test_the_quarterly_report_against_its_instance():
    root = etree.parse(fetch(QUARTERLY.replace(".htm", "_htm.xml"))).getroot()
    instance = {e.get("id"): (f"{e.prefix}:{etree.QName(e).localname}", e.text) for e in root.iterfind("*[@unitRef]")}
    facts = read_facts(fetch(QUARTERLY)).set_index("id")
    assert len(facts) == len(instance) == 674 and facts["value"].isna().sum() == 2
    for name, (concept, text) in instance.items():
        assert facts.loc[name, "concept"] == concept
        assert facts.loc[name, "value"] == float(text) if text else pd.isna(facts.loc[name, "value"])
