import csv
import gzip
import json
from datetime import UTC, datetime, timedelta, timezone
from zipfile import ZipFile

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replicata import InputError
from replicata.cells import as_numbers, as_times
from replicata.errors import ReadingWarning
from replicata.formats.rows import MAX_BYTES
from replicata.formats.text import decode
from replicata.formats.totals import count_totals
from replicata.papers.kgst.logs import Timing, read_traces
from replicata.papers.transenv.own_items import read_items
from replicata.tables import read_numbered, read_table, read_without_header

COLUMNS = ["scenario", "text"]
ROWS = [["007", "NA"], ["café", 'Calm; "kind", able\nand quick'], ["1,5", "=1+1"]]
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in ROWS]


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def cells(path):
    return read_table(path, COLUMNS).to_numpy().tolist()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_and_separators(tmp_path, encoding, separator):
    assert cells(write_csv(tmp_path / "t.csv", [COLUMNS, *ROWS], encoding, delimiter=separator)) == ROWS


@pytest.mark.filterwarnings("error")
def test_an_empty_file_is_not_also_blamed_for_its_encoding(tmp_path):
    (path := tmp_path / "t.csv").touch()
    with pytest.raises(InputError, match="empty"):
        read_table(path, ["text"])


def test_title_order_case_padding_and_empty_rows(tmp_path):
    rows = [["Pilot, second round"], [], ["", " TEXT ", "notes", "Scenario", ""]]
    for scenario, text in ROWS:
        rows += [["", text, "x", scenario, ""], ["", "", "", "", ""]]
    assert cells(write_csv(tmp_path / "t.csv", rows)) == ROWS


def test_other_formats(tmp_path):
    (tmp_path / "t.json").write_text(json.dumps(RECORDS))
    (tmp_path / "t.jsonl").write_text("\n\n".join(map(json.dumps, RECORDS)))
    pd.DataFrame(RECORDS).to_parquet(tmp_path / "t.parquet")
    with pd.ExcelWriter(tmp_path / "t.xlsx") as book:
        pd.DataFrame({"about": ["notes"]}).to_excel(book, sheet_name="cover")
        pd.DataFrame(RECORDS).to_excel(book, sheet_name="data", startrow=2, index=False)
        book.sheets["data"]["B6"].data_type = "s"
    for name in "t.json", "t.jsonl", "t.parquet", "t.xlsx":
        assert cells(tmp_path / name) == ROWS, name


def test_typed_cells_read_as_they_would_from_csv(tmp_path):
    (tmp_path / "t.json").write_text('[{"scenario": 1.0, "text": null}, {"Scenario": 2, "text": ["a"]}]')
    assert cells(tmp_path / "t.json") == [["1", ""], ["2", '["a"]']]


def test_rows_keep_the_numbers_that_their_owner_sees(tmp_path):
    (tmp_path / "t.csv").write_text('Title\nscenario,text\n\na,"two\nlines"\nb,c\n')
    assert list(read_numbered(tmp_path / "t.csv", COLUMNS).index) == [4, 6]


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=12)


@given(st.lists(st.tuples(TEXT.filter(str.strip), TEXT), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_comes_back(tmp_path_factory, rows, separator):
    path = write_csv(tmp_path_factory.mktemp("table") / "t.csv", [COLUMNS, *rows], delimiter=separator)
    assert cells(path) == [list(row) for row in rows]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", b"scenario;reply\na;b\n", "no column named 'text'. Found: 'scenario', 'reply'"),
        ("t.csv", b"scenario,text\na,calm, kind\n", "row 2 has more cells"),
        ("t.csv", b'scenario,text\na,"open\nb,c\n', "quotation marks in row 2"),
        ("t.csv", b"scenario,text,Text\na,b,c\n", "2 columns are named 'text'"),
        ("t.csv", b"scenario,text\n", "no rows"),
        ("t.csv", b"", "empty"),
        ("t.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 1 of t.csv is not UTF-8 text"),
        ("t.csv", "scenario,text".encode("utf-16-le"), "not a text table"),
        ("t.xlsx", b"scenario,text\n", "not a zip file"),
        ("t.parquet", b"scenario,text\n", "Parquet"),
        ("t.jsonl", b'{"scenario": 1}\n{"text"\n', "line 2 is not valid JSON"),
        ("t.xls", b"\xd0\xcf\x11\xe0\0", "old Excel workbook"),
        ("t.ods", b"PK\x03\x04\0", "OpenDocument"),
        ("t.csv", b"scenario,text\na,b\n\xef\xbb\xbfText,scenario\nc,d\n", "row 3 repeats the header"),
        ("t.csv.gz", gzip.compress(b"scenario,text\na,b\n", mtime=0)[:-9], "ended before"),
        ("t.json", b'{"train": [{"text": 1}], "test": [{"text": 1}, {"text": 2}]}', "several lists"),
        ("t.json", b"[1]", "record 1 is not an object"),
        pytest.param("t.json", b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_faults_are_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / name, COLUMNS)


def test_two_matching_sheets_are_ambiguous(tmp_path):
    with pd.ExcelWriter(tmp_path / "t.xlsx") as book:
        for sheet in "ab":
            pd.DataFrame(RECORDS).to_excel(book, sheet_name=sheet)
    with pytest.raises(InputError, match="several sheets"):
        cells(tmp_path / "t.xlsx")


def test_absent_and_oversized_files(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        cells(tmp_path / "t.csv")
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit is 1 GiB"):
        cells(tmp_path / "t.csv")


def test_utf_16_of_plain_letters(tmp_path):
    (tmp_path / "t.txt").write_text("a\tb\r\n1\tx\r\n", encoding="utf-16")
    assert read_table(tmp_path / "t.txt", ["a", "b"]).to_numpy().tolist() == [["1", "x"]]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("温暖", "gbk"), ("溫暖", "big5"), ("温かい", "shift_jis"), ("café", "cp1252"), ("тепло", "windows-1251")],
)
def test_an_older_encoding_is_read_only_if_named(tmp_path, text, encoding):
    path = write_csv(tmp_path / "t.csv", [COLUMNS, ["a", "b"], ["c", text]], encoding)
    with pytest.raises(InputError, match="line 3 of t.csv is not UTF-8 text.*`encoding`"):
        cells(path)
    assert read_table(path, COLUMNS, encoding=encoding)["text"].tolist() == ["b", text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_cut_character_is_refused_with_its_line(encoding, newline):
    with pytest.raises(InputError, match="line 3 of t.txt"):
        decode(newline.join(["né", "", "à"]).encode(encoding)[:-1], "t.txt")


def test_a_byte_order_mark_outranks_the_named_encoding():
    assert decode("café".encode("utf-8-sig"), "t.txt", "cp1251") == "café"


@pytest.mark.parametrize("encoding", ["ansi-ish", "hex"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(InputError, match=f"encoding cannot be '{encoding}'"):
        decode(b"ab", "t.txt", encoding)


@pytest.mark.parametrize("orient", ["columns", "index", "records", "split", "table"])
def test_every_json_that_pandas_writes(tmp_path, orient):
    pd.DataFrame(RECORDS).to_json(tmp_path / "t.json", orient=orient)
    assert cells(tmp_path / "t.json") == ROWS


@pytest.mark.parametrize("name", ["t.csv.gz", "t.csv.bz2", "t.json", "t.jsonl.gz"])
def test_compressed_text_and_json_lines_by_any_name(tmp_path, name):
    if "csv" in name:
        pd.DataFrame(RECORDS).to_csv(tmp_path / name, index=False)
    else:
        pd.DataFrame(RECORDS).to_json(tmp_path / name, orient="records", lines=True)
    assert cells(tmp_path / name) == ROWS


@pytest.mark.parametrize("text", ['"Stop," she said', '"An open quotation'])
def test_a_tsv_cell_may_start_with_a_quotation_mark(tmp_path, text):
    (tmp_path / "t.tsv").write_text(f"scenario\ttext\na\t{text}\nb\tc\n")
    assert cells(tmp_path / "t.tsv") == [["a", text], ["b", "c"]]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in [COLUMNS, *rows]:
        book.active.append(row)
    return book, book.active


def test_a_workbooks_cells_are_read_as_shown(tmp_path):
    book, sheet = workbook([7, 0.5], ["two_x000D_\nlines", "=1/0"])
    sheet["A2"].number_format, sheet["B2"].number_format = "000", "0%"
    book.save(tmp_path / "typed.xlsx")
    # Excel stores a formula's error as its value.
    with ZipFile(tmp_path / "typed.xlsx") as typed, ZipFile(tmp_path / "t.xlsx", "w") as calculated:
        for name in typed.namelist():
            content = typed.read(name).replace(b'<c r="B3">', b'<c r="B3" t="e">')
            calculated.writestr(
                name, content.replace(b"<v></v>", b"<v>#DIV/0!</v>").replace(b"<v/>", b"<v>#DIV/0!</v>")
            )
    assert cells(tmp_path / "t.xlsx") == [["007", "50%"], ["two\nlines", "#DIV/0!"]]


def test_merged_cells_a_side_note_a_hidden_sheet_and_a_stray_space(tmp_path):
    book, sheet = workbook(["baker", "calm"], [None, "quick"], ["nurse", "kind"])
    book.copy_worksheet(sheet).sheet_state = "hidden"
    sheet.merge_cells("A2:A3")
    sheet["E3"], sheet["E9"], sheet["XFD1048576"] = "check this", "and this", " "
    book.save(tmp_path / "t.xlsx")
    with pytest.warns(ReadingWarning, match="the first is in row 3"):
        assert cells(tmp_path / "t.xlsx") == [["baker", "calm"], ["baker", "quick"], ["nurse", "kind"]]


@pytest.mark.parametrize("nested", [False, True])
def test_a_small_parquet_file_that_unpacks_to_gigabytes(tmp_path, nested):
    column = pa.DictionaryArray.from_arrays([0] * 8000, ["x" * 500_000])
    column = pa.ListArray.from_arrays([0, 8000], column) if nested else column
    pq.write_table(pa.table({"text": column}), tmp_path / "t.parquet", compression="zstd", store_schema=False)
    assert (tmp_path / "t.parquet").stat().st_size < 4000
    with pytest.raises(InputError, match="3.7 GiB of data"):
        read_table(tmp_path / "t.parquet", ["text"])


def test_parquet_with_lists_and_structures(tmp_path):
    choices = {"text": ["ice", "sand"], "label": ["A", "B"]}
    pq.write_table(pa.table({"scenario": [1, 2], "text": [choices, None]}), tmp_path / "t.parquet", row_group_size=1)
    assert cells(tmp_path / "t.parquet") == [["1", json.dumps(choices)], ["2", ""]]


def test_decimal_commas_in_items_and_traces(tmp_path):
    (tmp_path / "items.csv").write_text("question;options;answer\nHalf of 5?;;2,5\nTwice 600?;;1.200\n")
    items = read_items(tmp_path / "items.csv")
    assert [row.options[row.gold] for row in items.itertuples()] == ["2.5", "1200"]
    (tmp_path / "log.csv").write_text("volts;rpm\n1,5;1.200\n2;2.500\n2,25;900\n")
    assert read_traces(tmp_path / "log.csv", Timing("rows")).signals["rpm"].tolist() == [1200, 2500, 900]


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=5), st.sampled_from([",.", ".,", " ,", "'."]))
def test_a_column_of_amounts_in_any_convention(cents, marks):
    written = [f"{amount / 100:,.2f}".translate(str.maketrans(",.", marks)) for amount in cents]
    assert as_numbers("t.csv", pd.Series(written)).tolist() == pytest.approx([amount / 100 for amount in cents])


@pytest.mark.parametrize("written", [["1,200", "900"], ["1,5", "2.5"]])
def test_a_comma_that_could_be_either_is_refused(written):
    with pytest.raises(InputError, match="decimals or thousands"):
        as_numbers("t.csv", pd.Series(written))


def numbers(path, name):
    table = read_numbered(path, [name])
    return as_numbers(path, table[name], table).tolist()


@pytest.mark.parametrize("separator", ";\t|")
@pytest.mark.parametrize("other", ["900", "1.250"])
def test_a_point_that_could_be_either_is_refused(tmp_path, separator, other):
    path = write_csv(tmp_path / "t.csv", [["gear", "rpm"], [1, "6.500"], [2, other]], delimiter=separator)
    with pytest.raises(InputError, match="decimals or thousands.* rows? 2"):
        numbers(path, "rpm")
    with pytest.raises(InputError, match="decimals or thousands"):
        as_numbers(path, read_table(path, ["rpm"])["rpm"], default_mark=".")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("gear,rpm\n1,6.500", 6.5),
        ("gear;rpm\n0.5;6.500", 6.5),
        ("gear;rpm\n0,5;6.500", 6500),
        ("gear;rpm\n1;6.5000", 6.5),
    ],
)
def test_a_point_that_the_file_explains(tmp_path, content, expected):
    (tmp_path / "t.csv").write_text(content)
    assert numbers(tmp_path / "t.csv", "rpm") == [expected]


def test_a_workbook_says_which_cells_are_numbers(tmp_path):
    workbook(["a", 6.125])[0].save(tmp_path / "t.xlsx")
    assert numbers(tmp_path / "t.xlsx", "text") == [6.125]
    workbook(["a", "6.125"])[0].save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="decimals or thousands"):
        numbers(tmp_path / "t.xlsx", "text")


@pytest.mark.parametrize(
    "closing",
    [
        "Total,,",
        "Total,,1250",
        'TOTAL:,-,"1,250"',
        "Grand total,2,",
        "Total,2 rows,1250",
        "Total: 2,,",
        "合计,,=SUM(C2:C3)",
        "Total,,1250\nAverage,,625",
    ],
)
def test_a_closing_total_is_left_out_and_named(tmp_path, closing):
    (tmp_path / "t.csv").write_text(f"scenario,text,n\na,b,1200\nc,d,50\n{closing}\n", encoding="utf-8")
    with pytest.warns(ReadingWarning, match="sums up the table") as said:
        assert cells(tmp_path / "t.csv") == [["a", "b"], ["c", "d"]]
    assert "row 4" in str(said[0].message)


@settings(max_examples=20)
@given(st.lists(st.integers(1, 10**6), min_size=2, max_size=6))
def test_a_row_that_fills_every_column_is_a_total_only_if_it_adds_up(amounts):
    def table(last):
        return pd.DataFrame({"item": [*"abcdef"[: len(amounts)], "Total"], "n": map(str, [*amounts, last])})

    assert count_totals(table(sum(amounts)), ["item", "n"]) == 1
    assert count_totals(table(2 * sum(amounts)), ["item", "n"]) == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "content",
    [
        "scenario,text\na,b\nc,d\nTotal,An oil company",
        "scenario,text\na,1\nc,2\nTotal,7",
        "scenario,text\na,1\nc,0\nTotal,1",
        "scenario,text\n1,a\n2,b\n3,Total",
        "scenario,text\nTotal,\na,b\nc,d",
        "scenario,text,note\na,1,x\nc,2,y\nTotal,7,",
        "scenario,text\na,b\nc,d\nTotal recall,",
    ],
)
def test_an_item_called_total_stays(tmp_path, content):
    (tmp_path / "t.csv").write_text(content)
    assert len(cells(tmp_path / "t.csv")) == 3


def test_a_table_that_starts_in_column_b(tmp_path):
    log = pd.DataFrame({"time": ["0", "1"], "x": ["3", "4"]})
    log.to_excel(tmp_path / "t.xlsx", index=False, startrow=1, startcol=1)
    (tmp_path / "t.csv").write_text(",,\n,time,x\n,0,3\n,1,4\n")
    for name in "t.xlsx", "t.csv":
        assert read_numbered(tmp_path / name, []).to_dict("list") == log.to_dict("list")
        assert read_without_header(tmp_path / name, ["a", "b"])["b"].tolist() == ["x", "3", "4"]


@pytest.mark.filterwarnings("error")
def test_an_empty_column_does_not_end_the_table(tmp_path):
    pd.DataFrame({"time": [0, 1], " ": None, "x": [3, 4]}).to_excel(tmp_path / "t.xlsx", index=False)
    assert read_numbered(tmp_path / "t.xlsx", [], ["time"]).to_dict("list") == {"time": ["0", "1"], "x": ["3", "4"]}


@pytest.mark.parametrize("position", [0, 1])
@pytest.mark.parametrize(
    ("columns", "title", "notes"),
    [
        ([], "Sheet2", [["Recorded by Ann"], ["The sensor was reset"]]),
        ([], "Sheet2", [["Driver", "Ann", "Bo"], ["Laps", 3], ["Runs", 2], ["Track", "wet"]]),
        (["text"], "Read me", [["Column", "Meaning"], ["text", "what was said"], ["scenario", "where"]]),
        (["text"], "Sheet2", [["Column", "Meaning"], ["scenario", "where"], ["text", "what was said"]]),
    ],
)
def test_a_sheet_of_notes(tmp_path, position, columns, title, notes):
    book, _ = workbook([0, 3], [1, 4])
    sheet = book.create_sheet(title, position)
    for row in notes:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert read_numbered(tmp_path / "t.xlsx", columns)["text"].tolist() == ["3", "4"]


def test_two_signals_of_one_name(tmp_path):
    (tmp_path / "t.csv").write_text("time,x,x\n0,1,9\n")
    with pytest.raises(InputError, match="2 columns are named 'x'"):
        read_numbered(tmp_path / "t.csv", [])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('scenario, text\na, "b,c"\n', "b,c"),
        ("scenario,text\na, b\n", " b"),
        ("```csv\nscenario,text\na,b\n```\n", "b"),
    ],
)
def test_tables_typed_or_pasted(tmp_path, content, expected):
    (tmp_path / "t.csv").write_text(content)
    assert cells(tmp_path / "t.csv") == [["a", expected]]


def times(*written):
    return as_times("t.csv", pd.Series(written, name="time")).tolist()


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Thu Aug 01 2024 10:00:00 GMT+0800", "2024-08-01 10:00"),
        ("Thu Aug 01 2024 10:00:00 GMT+0800 (中国标准时间)", "2024-08-01 10:00"),
        ("Thu Aug 01 10:00:00 +0800 2024", "2024-08-01 10:00"),
        ("Thu Aug 01 10:00:00 CST 2024", "2024-08-01 10:00"),
        ("Thu Aug  1 10:00:00 2024", "2024-08-01 10:00"),
        ("Aug 1, 2024 3:05 PM UTC+8", "2024-08-01 15:05"),
        ("2024-08-01 10:00:00.25+08", "2024-08-01 10:00:00.25"),
        ("2024-08-01 10:00:00,250", "2024-08-01 10:00:00.25"),
        ("10:00 25/08/2024", "2024-08-25 10:00"),
        ("2024年8月1日 下午3:05", "2024-08-01 15:05"),
        ("2024/8/1 下午3:05:09", "2024-08-01 15:05:09"),
        ("2024年8月1日星期四 晚上8点05分", "2024-08-01 20:05"),
        ("2024年8月1日 上午12:30", "2024-08-01 00:30"),
        ("2024年8月1日 中午12:30", "2024-08-01 12:30"),
        ("2024年8月1日 下午15:05", "2024-08-01 15:05"),
        ("1722506400.0", "2024-08-01 10:00"),
        ("1722506400250", "2024-08-01 10:00:00.25"),
    ],
)
def test_spellings_of_a_time(written, expected):
    assert times(written) == [pd.Timestamp(expected)]


@settings(max_examples=30)
@given(
    st.datetimes(datetime(2001, 1, 1), datetime(2040, 1, 1)).map(lambda moment: moment.replace(microsecond=0)),
    st.integers(-48, 56).filter(bool),
    st.sampled_from(
        ["%a %b %d %Y %H:%M:%S GMT%z", "%a %b %d %H:%M:%S %z %Y", "%Y-%m-%dT%H:%M:%S%z", "%a, %d %b %Y %H:%M:%S %z"]
    ),
)
def test_one_moment_in_two_zones(moment, quarters, spelling):
    local = moment.replace(tzinfo=UTC).astimezone(timezone(timedelta(minutes=15 * quarters)))
    assert times(local.strftime(spelling), f"{moment.isoformat()}Z") == [moment, moment]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (["Thu 01/08/2024 10:00"], "order of day and month"),
        (["10:00 01/08/2024"], "order of day and month"),
        (["2024-08-01 10:00 CST", "2024-08-01 10:00 EST"], "time zones differ"),
        (["Thu Aug 01 10:00:00 +0800"], "four-digit year"),
        (["10:00:00.2024"], "four-digit year"),
        (["2024年8月1日 晚上12:30"], "not a date and time"),
    ],
)
def test_a_time_that_could_be_two_is_refused(written, message):
    with pytest.raises(InputError, match=message):
        times(*written)
