import json
import shutil

import pandas as pd
import pytest
import torch
from bs4 import BeautifulSoup
from commands import succeed, tables_of
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import SMOLLM, save_llama

from replicata.cli import main
from replicata.papers.transenv.own_items import read_items, split_options

HEADER = "question,options,answer\n"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_llama(tmp_path_factory.mktemp("models") / "tiny")


def run(folder, *flags, **parameters):
    pairs = [word for name, value in parameters.items() for word in ("-p", name, value)]
    succeed("replicata", "run", "transenv", *flags, *pairs, cwd=folder)
    return folder / "results/transenv"


@pytest.mark.parametrize(
    "rows",
    [
        "Q1?,red | blue | tan,B\nQ2?,up|down,a",
        'Q1?,"[""red"", ""blue"", ""tan""]",blue\nQ2?,"[\'up\', \'down\']",UP',
        'Q1?,"A) red\nB) blue\nC) tan",1\n\nQ2?,up; down,0',
    ],
)
def test_ways_to_write_options_and_answers(rows, tmp_path):
    (tmp_path / "t.csv").write_text("My quiz\n" + HEADER.upper() + rows)
    assert read_items(tmp_path / "t.csv")[["options", "gold"]].to_numpy().tolist() == [
        [["red", "blue", "tan"], 1],
        [["up", "down"], 0],
    ]


@given(st.lists(st.text("ab|;, '\"[é", min_size=1).map(str.strip).filter(bool), min_size=2, max_size=5))
def test_a_list_of_options_is_read_back(options):
    assert split_options(json.dumps(options)) == split_options(repr(options)) == options


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Q1?,a|b|c,1\nQ2?,a|b|c,2", "counted from 0 or from 1"),
        ("Q1?,x|y,A\nQ2?,x|y,C", "row 3 has the answer 'C'"),
        ('Q1?,"x, y",A', "row 2 has one option"),
        ("Q1?,x|x,A", "row 2 has two options that are the same"),
        (",x|y,A", "row 2 has no question"),
        ("Q1?,x|y,A\nQ1?,x|y,B", "row 3 repeats"),
        ("Q1?,,Paris", "row 2 has no options"),
        pytest.param("Q" * 20_001 + ",x|y,A", "row 2 has a cell over the limit", id="long"),
    ],
)
def test_a_bad_table_gets_one_message_before_any_model_is_looked_for(rows, message, tmp_path, capsys):
    (tmp_path / "t.csv").write_text(HEADER + rows)
    assert main(["run", "transenv", "-p", "items", str(tmp_path / "t.csv"), "-p", "models", "never/loaded"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


def test_own_items_with_two_checkpoints(tmp_path, tiny):
    hostile = "<script>alert(1)</script> {{ 7 * 7 }}"
    rows = [
        {
            "question": f"She has {number} boxes. Which of those boxes is {hostile}?",
            "options": ["red", "=blue"],
            "answer": "A",
        }
        for number in range(110)
    ]
    (tmp_path / "quiz.json").write_text(json.dumps(rows))
    other = save_llama(tmp_path / "other", seed=1)
    results = run(tmp_path, items="quiz.json", models=f"{tiny},{other}", varieties="aave,AR-a")

    assert pd.read_csv(results / "tables/drops.csv")["n"].tolist() == [110] * 4
    compared = pd.read_csv(results / "tables/models.csv")
    assert compared["variety"].tolist() == ["all varieties", "dialects", "level A", "UAAVE", "ar-A"]
    evidence = BeautifulSoup((results / "items.html").read_text(), "html.parser")
    assert len(evidence.select("script")) == 1 and evidence.select("mark") and "[68 Them instead of" in evidence.text
    report = BeautifulSoup((results / "report.html").read_text(), "html.parser").text
    assert "other's drop minus tiny's" in report and "The released files" not in report
    [first, *_] = map(json.loads, (results / "lm_eval/transenv_items_uaave.jsonl").read_text().splitlines())
    assert first["context"].startswith("Question: She have 0 boxes. Which of them boxes") and first["gold"] == 0

    succeed("replicata", "run", "transenv", "--params", results / "params.yaml", "--out", "again", cwd=tmp_path)
    assert tables_of(tmp_path / "again/transenv") == tables_of(results)


def test_the_cpu_profile_with_a_small_model(tmp_path, tiny, upstream):
    upstream("transenv")
    results = run(tmp_path, "--profile", "cpu", models=tiny, limit=3, generate_limit=1, max_new_tokens=2)
    drops = pd.read_csv(results / "tables/drops_by_benchmark_and_variety.csv")
    assert len(drops) == 2 * 6 * 38 and drops.groupby("protocol")["n"].max().to_dict() == {
        "generate": 1,
        "likelihood": 3,
    }
    claims = pd.read_csv(results / "claims.csv").set_index("claim")
    assert claims.loc["Rewritten learner items keep their answers", "verdict"] == "differs"
    assert claims.query("basis == 'measured'")["scope"].str.startswith("substitute").all()


def test_the_paper_profile_with_small_models(tmp_path, tiny, upstream):
    upstream("transenv")
    (mmlu := tmp_path / "mmlu").mkdir()
    (mmlu / "rivers_test.csv").write_text('"Which is wet, now?",sand,water,None,ash,B\n')
    shutil.copy(mmlu / "rivers_test.csv", mmlu / "high_school_us_history_test.csv")
    small = {"models": SMOLLM, "transformer": tiny, "checker": tiny, "rewrite_tokens": 2, "max_new_tokens": 4}
    results = run(
        tmp_path, "--profile", "paper", **small, limit=1, varieties="AusE", mmlu_folder=mmlu, all_released_files="no"
    )
    items = pd.read_json(results / "items.jsonl", lines=True)
    assert set(items["protocol"]) == {"generate"} and items["benchmark"].nunique() == 6
    assert items.query("benchmark == 'mmlu'")[["topic", "gold"]].drop_duplicates().to_numpy().tolist() == [
        ["rivers", 1]
    ]


def test_the_paper_profile_names_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert main(["run", "transenv", "--profile", "paper", "--out", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert "a GPU for this profile's models, transformer, checker" in message and "-p mmlu_folder" in message
