import csv
import json

import pandas as pd
import pytest
from bs4 import BeautifulSoup

from replicata import ReplicataError
from replicata.reporting.evidence import evidence_page
from replicata.reporting.exports import write_csv, write_latex
from replicata.runs import folder

HOSTILE = ["<script>alert(1)</script>", "=1+1", "@SUM(A1)", "50% & _x_ \\input{a}"]


def test_text_stays_text_in_spreadsheets(tmp_path):
    write_csv(pd.DataFrame({"=head": HOSTILE, "number": -1.5}), tmp_path / "t.csv")
    rows = list(csv.reader((tmp_path / "t.csv").read_text().splitlines()))
    assert [row[0] for row in rows] == ["'=head", HOSTILE[0], "'=1+1", "'@SUM(A1)", HOSTILE[3]]
    assert rows[1][1] == "-1.5"


def test_text_stays_text_in_latex(tmp_path):
    write_latex(pd.DataFrame({"a_b": HOSTILE}), tmp_path / "t.tex", "two\nlines")
    source = (tmp_path / "t.tex").read_text()
    assert source.startswith("% two lines\n") and r"a\_b" in source
    assert r"50\% \& \_x\_ \textbackslash{}input\{a\}" in source


def test_text_stays_text_in_the_evidence_page():
    page = BeautifulSoup(evidence_page(pd.DataFrame({"reply": HOSTILE}), HOSTILE[0], HOSTILE[0]), "html.parser")
    assert [cell.text for cell in page.select("td")] == HOSTILE
    assert len(page.select("script")) == 1


def publish(tmp_path, *names):
    work = tmp_path / "-".join(names)
    work.mkdir()
    for name in names:
        (work / name).write_text(work.name)
    folder.publish(work, tmp_path / "out", {"format": 1})


def test_a_new_run_replaces_the_old_one_and_spares_other_files(tmp_path):
    publish(tmp_path, "a", "b")
    (tmp_path / "out/notes").touch()
    (tmp_path / "outside").touch()
    (tmp_path / "out/run.json").write_text(json.dumps({"format": 1, "files": ["a", "b", "../outside"]}))
    publish(tmp_path, "b", "c")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["b", "c", "notes", "run.json"]
    assert (tmp_path / "out/b").read_text() == "b-c" and (tmp_path / "outside").exists()


def test_a_full_disk_leaves_the_earlier_run_whole(tmp_path, monkeypatch):
    publish(tmp_path, "a")

    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(folder.shutil, "copytree", full)
    with pytest.raises(ReplicataError, match="No space left"):
        publish(tmp_path, "a", "b")
    assert folder.read_record(tmp_path / "out")["files"] == ["a"] and (tmp_path / "out/a").read_text() == "a"
