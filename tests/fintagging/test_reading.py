import math
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.locations import paper_file
from replicata.papers.fintagging import read_facts, tag
from replicata.papers.fintagging.corpus import filings_in
from replicata.papers.fintagging.facts import fact_value, filing_from, read_filing
from replicata.papers.fintagging.layout import parse_markup
from replicata.papers.fintagging.mentions import filed_at, find_mentions
from replicata.papers.fintagging.tagger import Reading
from replicata.papers.fintagging.tagging import follows_us_gaap, is_footnote_mark
from replicata.papers.fintagging.taxonomy import type_name
from replicata.training.sources import reachable_source

SAMPLE = paper_file("fintagging", "sample/quarterly.htm").read_text()


def facts_of(body):
    return filing_from(f"<html><body>{body}</body></html>", "test").facts


def fact(text, name="us-gaap:Assets", **attributes):
    return (
        f'<ix:nonFraction name="{name}" {" ".join(f"{k}={v!r}" for k, v in attributes.items())}>{text}</ix:nonFraction>'
    )


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: "\n\n  " + text, "utf-8"),
        (lambda text: text, "utf-8-sig"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: f"<DOCUMENT>\n<TYPE>10-Q\n<TEXT>\n<XBRL>\n{text}</XBRL></TEXT></DOCUMENT>", "utf-8"),
        (lambda text: text.replace("<ix:", "<i:").replace("</ix:", "</i:").replace("xmlns:ix=", "xmlns:i="), "utf-8"),
        (lambda text: text.replace('"us-gaap:', '"GAAP:').replace("xmlns:us-gaap", "xmlns:GAAP"), "utf-8"),
    ],
    ids=["leading space", "byte-order mark", "utf-16", "edgar wrapper", "ix prefix", "us-gaap prefix"],
)
def test_one_filing_saved_in_other_ways(change, encoding, tmp_path):
    (tmp_path / "f.htm").write_bytes(change(SAMPLE).encode(encoding))
    found, expected = read_facts(tmp_path / "f.htm"), filing_from(SAMPLE, "").facts
    columns = ["concept", "value", "unit", "context", "row", "cell"]
    assert len(found) == SAMPLE.count("<ix:nonFraction") and found[columns].equals(expected[columns])


def test_nested_hidden_and_nil_facts():
    nested = fact(fact("1,5<b>00</b>", "us-gaap:Cash", scale="3"), scale="6", sign="-")
    hidden = f'<div style="display: none">{fact("7")}</div>'
    found = facts_of(f'{hidden}<p>It was $({nested}).</p><ix:nonFraction name="x:Y" xsi:nil="true"/><p>5</p>')
    assert found["value"].tolist()[:3] == [7, -1.5e9, 1.5e6] and math.isnan(found["value"][3])
    assert found[["block", "start", "end"]].to_numpy().tolist() == [[-1] * 3, [0, 9, 14], [0, 9, 14], [-1] * 3]


@pytest.mark.parametrize(
    ("text", "number_format", "expected"),
    [
        ("1.234.567,89", "ixt:num-comma-decimal", 1234567.89),
        ("1\u00a0234,5", "ixt:numcommadecimal", 1234.5),
        ("1 234.5", "ixt:num-dot-decimal", 1234.5),
        ("1'234,5", "ixt:num-comma-decimal-apos", 1234.5),
        ("—", "ixt:fixed-zero", 0),
        ("No", "ixt-sec:numwordsen", 0),
        ("two hundred and six thousand", "ixt-sec:numwordsen", 206_000),
        ("5 euro 7 cent", "ixt:num-unit-decimal", 5.07),
        (".5", "", 0.5),
        ("1'234 Fr. 50", "ixt:num-unit-decimal-apos", 1234.5),
        ("1’234 Fr. 5", "ixt:num-unit-decimal-apos", 1234.05),
        ("1＇234 Fr. 50", "ixt:num-unit-decimal-apos", 1234.5),
        ("12,34,567.5", "ixt:numdotdecimalin", 1234567.5),
        ("１，２３４．５", "ixt:num-dot-decimal", 1234.5),
    ],
)
def test_formats(text, number_format, expected):
    assert fact_value(text, number_format, 0, False) == expected


@pytest.mark.parametrize("text", ["1.234,5", "1.2.3", "NaN", "1e3", "—", "5 million"])
def test_text_that_its_format_does_not_explain_has_no_value(text):
    assert math.isnan(fact_value(text, "ixt:num-dot-decimal", 0, False))


@given(st.integers(10**5, 10**12), st.sampled_from("'`´’′"), st.sampled_from([(".", "dot"), (",", "comma")]))
def test_each_apostrophe_of_the_registry_groups_digits(cents, apostrophe, decimal):
    text = f"{cents // 100:,}".replace(",", apostrophe) + f"{decimal[0]}{cents % 100:02}"
    filing = filing_from(f"<p>It was {fact(text, format=f'ixt:num-{decimal[1]}-decimal-apos')} in all.</p>", "")
    assert filing.facts["value"].tolist() == find_mentions(filing.blocks)["value"].tolist() == [cents / 100]


@given(st.integers(0, 10**12), st.integers(-4, 9), st.booleans(), st.booleans())
def test_a_written_amount_is_read_back(cents, scale, negative, european):
    text = f"{cents // 100:,}.{cents % 100:02}"
    text = text.translate(str.maketrans(",.", ".,")) if european else text
    number_format = f"ixt:num-{'comma' if european else 'dot'}-decimal"
    filing = filing_from(
        f"<p>It was {fact(text, format=number_format, scale=str(scale), sign='-' * negative)} in all.</p>", ""
    )
    assert filing.facts["value"].item() == pytest.approx((-1) ** negative * cents / 100 * 10.0**scale)
    numbers = find_mentions(filing.blocks)
    assert numbers["value"].tolist() == [pytest.approx(cents / 100)] and len(filed_at(numbers, filing.facts)) == 1


def test_what_surrounds_a_number():
    table = """<p>Segment results</p><table>
    <tr><td>(In thousands)</td><td colspan="2">Retail</td><td colspan="2">Online</td></tr>
    <tr><td>Costs:</td></tr>
    <tr><td>Rent (1)</td><td>$</td><td>1,200</td><td>$</td><td>(35)</td></tr>
    <tr><td></td><td>$</td><td>—</td><td colspan="2">9</td></tr></table>"""
    numbers = find_mentions(filing_from(table, "").blocks).query("kind == 'cell'")
    assert numbers[["value", "in_parentheses", "label", "header"]].to_numpy().tolist() == [
        [1200, False, "Rent", "Retail"],
        [35, True, "Rent", "Online"],
        [0, False, "Total Costs", "Retail"],
        [9, False, "Total Costs", "Online"],
    ]
    assert numbers[["section", "heading", "stated_scale"]].drop_duplicates().to_numpy().tolist() == [
        ["Costs", "Segment results", 3]
    ]


def test_plain_text_with_a_table():
    blocks = filing_from("Sales were < $5 million\nin all.\n\nCash     1,200     900\nDebt\t40\t30\n", "").blocks
    assert blocks[0].text == "Sales were < $5 million in all."
    assert [[cell.text for cell in row] for row in blocks[1].rows] == [["Cash", "1,200", "900"], ["Debt", "40", "30"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7\n", "is a PDF"),
        (b"", "is empty"),
        (b" \n", "is empty"),
        (b"PK\x03\x04", "zip or Office"),
        (b"\x89PNG\x00\x00", "not HTML or text"),
        (b"<html><body></body></html>", "holds no text"),
        (b'<xbrl xmlns="http://www.xbrl.org/2003/instance"><a>1</a></xbrl>', "XBRL instance"),
        pytest.param(b"<div>" * 5000 + b"1", "nested more than", id="deep"),
    ],
)
def test_a_file_that_is_no_filing_is_named_before_any_model_loads(content, message, tmp_path, fresh_home):
    (tmp_path / "f").write_bytes(content)
    with pytest.raises(InputError, match=message):
        tag(tmp_path / "f")
    assert not fresh_home.exists()


def test_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("replicata.papers.fintagging.layout.MAX_BYTES", 10)
    (tmp_path / "f").write_text("<p>eleven</p>")
    with pytest.raises(InputError, match="over the limit"):
        read_facts(tmp_path / "f")


def test_no_entity_is_fetched_or_expanded(tmp_path):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (secret := tmp_path / "secret").write_text("classified")
        url = f"http://127.0.0.1:{server.server_port}/x"
        entities = f'<!ENTITY file SYSTEM "{secret.as_uri()}"><!ENTITY web SYSTEM "{url}">'
        (tmp_path / "f.htm").write_text(
            f'<!DOCTYPE html SYSTEM "{url}" [{entities}]><html><p>&file; &web; {fact(3)}</p></html>'
        )
        filing = read_filing(tmp_path / "f.htm")
        server.shutdown()
    assert not requests and "classified" not in str(filing.blocks) and filing.facts["value"].tolist() == [3]


@pytest.mark.parametrize("declaration", ['<?xml version="1.0" encoding="ISO-8859-2"?>', '<meta charset="iso-8859-2">'])
def test_a_declared_encoding_is_honoured(declaration, tmp_path):
    (tmp_path / "f.htm").write_bytes(f"{declaration}<p>Łódź sold 5.</p>".encode("iso-8859-2"))
    assert read_filing(tmp_path / "f.htm").blocks[0].text == "Łódź sold 5."


def test_an_encoding_that_is_not_declared_must_be_named(tmp_path):
    (tmp_path / "f.txt").write_bytes("Выручка 5".encode("cp1251"))
    with pytest.raises(InputError, match="line 1 of f.txt is not UTF-8"):
        read_facts(tmp_path / "f.txt")
    assert read_filing(tmp_path / "f.txt", encoding="cp1251").blocks[0].text == "Выручка 5"


@pytest.mark.parametrize(
    "mark",
    [
        "<sup>1</sup>",
        '<span style="vertical-align: super"> (1)</span>',
        '<span style="position:relative;top:-3.5pt"> 1</span>',
    ],
)
def test_a_raised_number_is_a_footnote_mark(mark):
    cells = f'<td>Sales</td><td>1,200{mark}</td><td><span style="margin-top:-1pt">7</span></td>'
    reading = Reading(filing_from(f"<table><tr>{cells}</tr></table>", "test"))
    assert list(reading.numbers["text"][~is_footnote_mark(reading)]) == ["1,200", "7"]


@pytest.mark.parametrize(
    ("body", "is_ifrs"),
    [
        (f"<p>{fact('5', 'ifrs-full:Revenue')}</p>", True),
        (f'<p xmlns:us-gaap="http://fasb.org/us-gaap/2024">{fact("5", "ifrs-full:Revenue")}</p>', True),
        (f"<p>{fact('5', 'uk-core:Turnover')}</p>", True),
        (f"<p>Under IFRS, with non-GAAP measures. {fact('5', 'dei:EntityPublicFloat')}</p>", True),
        (f"<p>A subsidiary follows IFRS. {fact('5')}</p>", False),
        ("<p>These statements follow IFRS. Revenue was 5.</p>", True),
        ("<p>These statements follow US GAAP, and a subsidiary's follow IFRS.</p>", False),
    ],
)
def test_a_report_under_other_standards_is_recognised(body, is_ifrs):
    assert follows_us_gaap(filing_from(body, "test")) != is_ifrs


def test_each_document_of_a_split_report_gets_a_warning(tmp_path):
    contexts = "".join(f'<xbrli:context id="c{number}"></xbrli:context>' for number in range(40))
    (tmp_path / "main.htm").write_text(f"<ix:header>{contexts}</ix:header><p>{fact('5', contextRef='c0')}</p>")
    (tmp_path / "second.htm").write_text(re.sub(r"<ix:header>.*</ix:header>", "", SAMPLE, flags=re.DOTALL))
    for name, message in ("main.htm", "tags of the others"), ("second.htm", "defined in another"):
        with pytest.warns(UserWarning, match=message):
            read_facts(tmp_path / name)


@pytest.mark.parametrize(
    ("title", "statement"),
    [
        ("CONSOLIDATED BALANCE SHEETS", "balance"),
        ("Consolidated Statements of Operations and Comprehensive Income", "income"),
        ("Consolidated Statements of Comprehensive Income (Loss)", "comprehensive income"),
        ("Consolidated Statement of Changes in Equity", "equity"),
        ("Combined Statements of Cash Flows", "cash flows"),
        ("See the notes to the consolidated balance sheets", ""),
        ("Consolidated Balance Sheets 54", ""),
    ],
)
@pytest.mark.parametrize("layout", ["<p>{}</p><table>", "<table><tr><td>A TRUST</td></tr><tr><td>{}</td></tr>"])
def test_a_statements_title_counts_above_its_table_or_inside_it(title, statement, layout):
    rows = "".join(f"<tr><td>Row</td><td>{amount}</td></tr>" for amount in range(100, 108))
    page = f"<p>Report of Independent Accountants</p>{layout.format(title)}{rows}</table><table>{rows}</table>"
    cells = find_mentions(filing_from(page, "x").blocks).query("kind == 'cell'")
    assert cells["statement"].tolist() == [statement] * 8 + [""] * 8
    assert not statement or cells["part"].iloc[0] == "statements"


@pytest.mark.parametrize(
    ("openings", "labels"),
    [
        (["2025", "2026", "Fiscal 2027", "Thereafter"], ["Year one", "Year two", "Year three", "Thereafter"]),
        (["Granted in 2024", "Granted in 2023"], ["Granted in", "Granted in"]),
    ],
)
def test_the_years_of_a_schedule_are_named_by_how_far_ahead_they_lie(openings, labels):
    text = "\n".join(f"{opening}\t1,200" for opening in openings)
    assert find_mentions(filing_from(text, "x").blocks).query("text == '1,200'")["label"].tolist() == labels


def test_text_reads_alike_in_every_unicode_form():
    assert type_name("Ｍｏｎｅｔａｒｙ") == type_name("monetary") == "monetaryItemType"
    assert "Société" in "".join(parse_markup("<html><p>Socie\u0301te\u0301</p></html>").itertext())


def test_a_kept_reading_does_not_rename_the_stored_tagger():
    before = reachable_source(Reading)
    Reading.of(filing_from("<p>Cash was $5 million.</p>", "kept"))
    assert reachable_source(Reading) == before


def test_two_filings_of_one_name_are_refused(tmp_path):
    for name in "acme.htm", "acme.html", "acme.xsd":
        (tmp_path / name).write_text(SAMPLE)
    with pytest.raises(InputError, match="acme.htm and acme.html"):
        filings_in(tmp_path)
    (tmp_path / "acme.html").unlink()
    assert filings_in(tmp_path) == {"acme": tmp_path / "acme.htm"}
