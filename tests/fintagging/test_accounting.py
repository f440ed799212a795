"""Totals, the balance sheet, signs and shares. Every expected sum is shown in its table."""

import math
from decimal import Decimal
from types import SimpleNamespace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.papers.fintagging.accounting import conflicts, negative_values, too_many_shares, unbalanced
from replicata.papers.fintagging.facts import filing_from
from replicata.papers.fintagging.findings import STRONG
from replicata.papers.fintagging.mentions import find_mentions
from replicata.papers.fintagging.review import arithmetic_flags, flags_on_facts
from replicata.papers.fintagging.sums import linkbases_beside, read_linkbase, sums_by_linkbase, sums_in_tables
from replicata.papers.fintagging.tagger import Reading

LINKBASE = """<linkbase xmlns="http://www.xbrl.org/2003/linkbase" xmlns:xlink="http://www.w3.org/1999/xlink">
<calculationLink><loc xlink:label="t" xlink:href="a.xsd#us-gaap_GrossProfit"/>
<loc xlink:label="r" xlink:href="a.xsd#us-gaap_Revenues"/>
<loc xlink:label="c" xlink:href="a.xsd#us-gaap_CostOfRevenue"/>
<calculationArc xlink:from="t" xlink:to="r" weight="1.0"/><calculationArc xlink:from="t" xlink:to="c" weight="-1.0"/>
</calculationLink></linkbase>"""


def gaps(*rows):
    blocks = filing_from("\n".join("\t".join(map(str, row)) for row in rows), "test").blocks
    return [(gap.shown, gap.computed) for gap, foots in sums_in_tables(find_mentions(blocks), blocks) if not foots]


def facts(*rows, context="2024-12-31", decimals=0):
    table = pd.DataFrame([(f"us-gaap:{name}", float(value)) for name, value in rows], columns=["concept", "value"])
    return table.assign(context=context, unit="USD", decimals=decimals, block=0, text="…")


@given(st.lists(st.tuples(st.floats(300, 900), st.floats(300, 900)), min_size=2, max_size=6))
def test_rounding_is_never_a_gap(parts):
    totals = [round(sum(column)) for column in zip(*parts, strict=True)]
    rows = [("Goods", round(first), round(second)) for first, second in parts]
    assert gaps(*rows, ("Total", *(f"{total:,}" for total in totals))) == []


def test_a_subtotal_stands_for_its_parts():
    rows = [("Cash", 410, 380), ("Stock", 230, 210), ("Total current", 640, 590), ("Land", 170, 160)]
    assert gaps(*rows, ("Total assets", 810, 750)) == []
    assert gaps(*rows, ("Total assets", 860, 750)) == [(860, 640 + 170)]


def test_parentheses_are_negative_and_a_wrong_part_shows_in_its_total():
    assert gaps(("Plant", 905, 870), ("Depreciation", "(355)", "(290)"), ("Plant, net", 600, 580)) == [(600, 905 - 355)]


def test_averages_are_not_added():
    rows = [("At the start", 700, 21.5), ("Granted", 250, 30.25), ("Outstanding", 950, 23.8)]
    assert gaps(("", "Units", "Weighted average price"), *rows) == []


@pytest.mark.parametrize(("profit", "expected"), [(2_100_000, []), (2_101_000, []), (2_102_000, [True])])
def test_a_declared_sum_may_be_off_by_half_a_unit_for_each_figure(profit, expected, tmp_path):
    (tmp_path / "f_cal.xml").write_text(LINKBASE)
    now = facts(("Revenues", 5_200_000), ("CostOfRevenue", 3_100_000), ("GrossProfit", profit), decimals=-3)
    before = facts(("Revenues", 9), ("CostOfRevenue", 5), ("GrossProfit", 4), context="2023-12-31")
    found = sums_by_linkbase(pd.concat([now, before], ignore_index=True), read_linkbase(tmp_path / "f_cal.xml"))
    assert [gap.holds_elsewhere for gap, foots in found if not foots] == expected


@pytest.mark.parametrize("content", ["", LINKBASE[:200], LINKBASE.replace('to="r"', 'to="nowhere"')])
def test_a_damaged_linkbase_is_named(content, tmp_path):
    (tmp_path / "f_cal.xml").write_text(content)
    with pytest.raises(InputError, match="f_cal.xml is not a calculation linkbase"):
        read_linkbase(tmp_path / "f_cal.xml")


@pytest.mark.parametrize(("other_side", "flagged"), [(900, 0), (901, 0), (902, 2), (880, 2)])
def test_the_balance_sheet_equation(other_side, flagged):
    assert len(list(unbalanced(facts(("Assets", 900), ("LiabilitiesAndStockholdersEquity", other_side))))) == flagged


def test_shares_are_compared_within_a_class():
    issued, authorised = ("CommonStockSharesIssued", 120), ("CommonStockSharesAuthorized", 100)
    assert {flag.reason for flag in too_many_shares(facts(issued, authorised))} == {
        "120 shares are issued, and only 100 authorized"
    }
    classes = pd.concat([facts(issued, context="2024; Class=A"), facts(authorised, context="2024; Class=B")])
    assert not list(too_many_shares(classes))


def test_which_negative_values_are_flagged():
    names = ["ResearchAndDevelopmentExpense", "OperatingLeaseExpense", "IncomeTaxExpenseBenefit", "NetIncomeLoss"]
    rows = [(name, -5) for name in names]
    assert [(flag.fact, flag.weight >= STRONG) for flag in negative_values(facts(*rows))] == [(0, True), (1, False)]
    assert not list(negative_values(facts(*rows, context="2024; Consolidation=Eliminations")))


@pytest.mark.parametrize(
    ("values", "decimals", "is_conflict"),
    [
        ([631_000, 632_000], [-3, -3], True),
        ([0.21, 0.22], [2, 2], True),
        ([10**12, 10**12 + 1], [math.inf, math.inf], True),
        ([631_000, 632_000, 600_000], [-3, -3, -5], True),
        ([500, 560], [-2, -1], True),
        ([0, math.nan], [0, math.inf], True),
        ([500, 550], [-2, -1], False),  # the EDGAR Filer Manual's example
        ([500, 550], [-2, math.inf], False),
        ([631_000, 631_000], [-3, -3], False),
        ([math.nan, math.nan], [math.inf, math.inf], False),
    ],
)
def test_duplicate_facts(values, decimals, is_conflict):
    twice = facts(*(("A", value) for value in values), decimals=decimals).assign(concept="acme:Rent", text="")
    assert bool(list(conflicts(twice))) == is_conflict


@given(st.integers(-(10**11), 10**11), st.lists(st.integers(-6, 2), min_size=2, max_size=4))
def test_roundings_of_one_value_never_conflict(cents, decimals):
    rounded = [("A", round(Decimal(cents) / 100, places)) for places in decimals]
    assert not list(conflicts(facts(*rounded, decimals=decimals)))


def test_the_facts_of_two_entities_are_not_duplicates():
    contexts = "".join(f'<x:context id="{name}"><x:identifier>{name}</x:identifier></x:context>' for name in "ab")
    page = f"<ix:header>{contexts}</ix:header><p>{tagged('5', 'a:B', 'a')} and {tagged('7', 'a:B', 'b')}</p>"
    assert not list(conflicts(filing_from(page, "test").facts))


def link(*parts, role="Balance", arc=""):
    """A link in which the parts, which share one label, add up to Total."""
    locators = "".join(f'<loc xlink:label="p" xlink:href="a.xsd#acme_{part}"/>' for part in parts)
    total = '<loc xlink:label="t" xlink:href="a.xsd#acme_Total"/>'
    arcs = f'<calculationArc xlink:from="t" xlink:to="p" weight="1" {arc}/>'
    return f'<calculationLink xlink:role="{role}">{total}{locators}{arcs}</calculationLink>'


def linkbase(*links):
    return LINKBASE.partition("\n")[0] + "".join(links) + "</linkbase>"


def tagged(text, concept, context):
    sign = 'sign="-"' * text.startswith("(")
    attributes = f'name="{concept}" contextRef="{context}" unitRef="usd" decimals="0" {sign}'
    return f"{'(' * bool(sign)}<ix:nonFraction {attributes}>{text.strip('()')}</ix:nonFraction>{')' * bool(sign)}"


def table(header, *rows, concept=lambda label, column: f"acme:{label.replace(' ', '')}"):
    """Each row is a label and its figures, set apart by bars. Each column has its own context."""
    lines = ["".join(f"<td>{title}</td>" for title in header.split("|"))]
    for label, *figures in (row.split("|") for row in rows):
        cells = [text and tagged(text, concept(label, at), f"c{at}") for at, text in enumerate(figures)]
        lines.append("".join(f"<td>{cell}</td>" for cell in [label, *cells]))
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def review(page, arcs=None):
    flags = arithmetic_flags(Reading(filing_from(page, "test")), arcs)
    return [(flag.check, flag.weight >= STRONG) for flag in flags]


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ([link("A", "B"), link("C", "D")], []),
        ([link("A", "B", "C", "D", "E"), link("E", arc='use="prohibited" priority="1"')], []),
        ([link("A", "B", "C"), link("D", arc='priority="2"'), link("D", arc='use="prohibited" priority="1"')], []),
        ([link("A", "B"), link("C", "D", role="Another")], [("footing", False)]),
    ],
    ids=["two links", "prohibited", "prohibition overridden", "two roles"],
)
def test_the_links_of_one_role_make_one_sum(links, expected, tmp_path):
    (tmp_path / "f_cal.xml").write_text(linkbase(*links))
    page = table("|2024", "A|1,100", "B|2,200", "C|3,400", "D|450", "Total|7,150", "E|90")
    assert review(page, read_linkbase(tmp_path / "f_cal.xml")) == expected


@pytest.mark.parametrize("schema", ["f.xsd", "acme-2024.xsd"])
@pytest.mark.parametrize("is_inside", [True, False])
def test_a_linkbase_is_found_through_the_schema(schema, is_inside, tmp_path):
    role = "http://www.xbrl.org/2003/role/calculationLinkbaseRef"
    reference = f'<linkbaseRef xmlns:x="http://www.w3.org/1999/xlink" x:href="sums.xml" x:role="{role}"/>'
    (tmp_path / "sums.xml").write_text(sums := linkbase(link("A", "B")))
    (tmp_path / schema).write_text(f"<schema><appinfo>{sums if is_inside else reference}</appinfo></schema>")
    page = f'<link:schemaRef xlink:href="{schema}"/>' + table("|2024", "A|1,100", "B|2,200", "Total|3,900")
    found = linkbases_beside(tmp_path / "f.htm", filing_from(page, "f").schemas)
    assert review(page, read_linkbase(*found)) == [("footing", False)] and review(page) == []


OPTIONS = [
    "Outstanding at the start|20,720|1,350",
    "Granted|3,050|{}",
    "Exercised|(3,470)|{}",
    "Outstanding|20,300|740",
]


@pytest.mark.parametrize(
    "page",
    [
        table("|Options|Aggregate intrinsic value", *(row.format("15") for row in OPTIONS)),
        table("|Options|Worth", *(row.format("") for row in OPTIONS)),
        table(
            "|Options|Worth",
            *(row.format("15") for row in OPTIONS),
            concept=lambda row, at: f"a:{row}" + "IntrinsicValue" * at,
        ),
        table(
            "|2024|2023",
            "Opening|1,060|1,730",
            "Bought|7,700|6,400",
            "Paid|(1,060)|(730)",
            "Lost|(710)|(580)",
            "Total|6,990|6,820",
        ),
        table(
            "|Tools|Toys|All",
            "Revenue|116,190|14,300|130,490",
            "Costs|33,310|9,210|",
            "Operating income|82,880|5,090|81,450",
        ),
    ],
    ids=["by its header", "by its blanks", "by its tags", "an accidental subtotal", "a part that is not shown"],
)
def test_a_sound_table_has_no_strong_finding(page):
    assert ("footing", True) not in review(page)


def test_a_figure_that_spans_the_cell_for_a_parenthesis_is_in_the_same_column():
    rows = [
        ("Goods", "4,100", "3,800"),
        ("Refunds", "(230)", "(210)"),
        ("Fees", "950", "870"),
        ("Total", "4,820", "{}"),
    ]
    shapes = {True: '<td colspan="3">{}</td>', False: '<td colspan="2">{}</td><td></td>'}
    lines = [
        f"<td>{label}</td>"
        + "".join(shapes["(" in text].format(tagged(text, f"a:{label}", at)) for at, text in enumerate(figures))
        for label, *figures in rows
    ]
    page = "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"
    assert review(page.format("4,460")) == [] and review(page.format("4,960")) == [("footing", True)]


@pytest.mark.parametrize("mark", [",", "´", "’", " "])
def test_a_wrong_total_is_strong_however_digits_are_grouped(mark):
    rows = ["Goods|4,100|3,800", "Rent|2,300|2,100", "Fees|1,950|1,870", "Total|8,350|7,270"]
    assert review(table("|2024|2023", *(row.replace(",", mark) for row in rows))) == [("footing", True)]


def test_the_arithmetic_of_an_ifrs_report_is_checked():
    rows = ["Assets|900", "EquityAndLiabilities|880", "Inventories|(40)", "Revenue|631", "Revenue|632", "Cash|1.234,5"]
    rows += ["NumberOfSharesIssued|120", "NumberOfSharesAuthorised|100"]
    page = table("|2024", *rows, concept=lambda label, _: f"i:{label}")
    context = '<x:context id="c0"><x:instant>2024-12-31</x:instant></x:context>'
    page = f'<html xmlns:i="https://xbrl.ifrs.org/taxonomy/2024-03-27/ifrs-full">{context}{page}'
    assert set(review(page)) == {(check, True) for check in ("balance", "negative", "conflict", "shares", "format")}


def strong_checks(page, kind="monetaryItemType"):
    taxonomy = pd.DataFrame({"concept": ["acme:Item"], "type": kind})
    flags = flags_on_facts(None, Reading(filing_from(page, "test")), taxonomy, None, None)
    return [flag.check for flag in flags if flag.weight >= STRONG]


@pytest.mark.parametrize(
    ("inside", "after", "right", "wrong"),
    [
        ("five thousand", " dollars", 0, 3),
        ("five", " thousand dollars", 3, 0),
        ("40", " million", 6, 0),
        ("0.4", "%", -2, 0),
    ],
)
def test_the_scale_in_a_sentence(inside, after, right, wrong):
    unit, kind = ("pure", "percentItemType") if after == "%" else ("usd", "monetaryItemType")
    words = 'format="ixt-sec:numwordsen"' * inside[0].isalpha()
    fact = f'<ix:nonFraction name="acme:Item" unitRef="{unit}" scale="{{}}" {words}>{inside}</ix:nonFraction>'
    page = f"<p>The limit is {fact}{after} a year.</p>"
    assert strong_checks(page.format(right), kind) == [] and strong_checks(page.format(wrong), kind) == ["scale"]


def test_a_minus_that_the_page_does_not_show_is_strong():
    page = table("|Hedges|Plans|Currency|All", "Opening|(900)|60|140|(700)", concept=lambda *_: "acme:Item")
    assert strong_checks(page) == [] and strong_checks(page.replace(">60<", ' sign="-">60<')) == ["sign"]


def test_a_changed_tag_is_weak():
    now, before = (Reading(filing_from(table("|2024", f"{name}|900"), name)) for name in ("Item", "Old"))
    sure = SimpleNamespace(rank=lambda facts, k: pd.DataFrame([(["acme:Old"], [0.5], 1.0)], facts.index))
    taxonomy = pd.DataFrame({"concept": ["acme:Item"], "type": "monetaryItemType"})
    [flag] = flags_on_facts(sure, now, taxonomy, before, None)
    assert flag.check == "changed" and flag.weight < STRONG
