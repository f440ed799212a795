import csv
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError, tables
from replicata.tables import read_numbered, read_table

COLUMNS = ["scenario", "text"]
ROWS = [["007", "NA"], ["café", 'Calm; "kind", able\nand quick'], ["1,5", "=1+1"]]
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in ROWS]


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def cells(path):
    return read_table(path, COLUMNS).to_numpy().tolist()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_and_separators(tmp_path, encoding, separator):
    assert cells(write_csv(tmp_path / "t.csv", [COLUMNS, *ROWS], encoding, delimiter=separator)) == ROWS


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
        ("t.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text table"),
        ("t.xlsx", b"scenario,text\n", "not a zip file"),
        ("t.parquet", b"scenario,text\n", "Parquet"),
        ("t.jsonl", b'{"scenario": 1}\n{"text"\n', "line 2 is not valid JSON"),
        ("t.json", b'{"a": 1}\n{"a": 2}\n', "must be named .jsonl"),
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
        file.truncate(tables.MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit is 1 GiB"):
        cells(tmp_path / "t.csv")


def test_utf_16_of_plain_letters(tmp_path):
    (tmp_path / "t.txt").write_text("a\tb\r\n1\tx\r\n", encoding="utf-16")
    assert read_table(tmp_path / "t.txt", ["a", "b"]).to_numpy().tolist() == [["1", "x"]]
