import json
import shutil

import pandas as pd
import peft
import pytest
import torch
import transformers
from bs4 import BeautifulSoup
from commands import assert_no_section_is_empty, assert_released_files, call, succeed, tables_of
from tiny_models import SMOLLM, save_llama

import replicata
from replicata import InputError
from replicata.cli import main
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.papers.transenv import measure_drops, rewrite_table, score_table, steps
from replicata.runs.settings import resolve

HEADER = "question,options,answer\n"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_llama(tmp_path_factory.mktemp("models") / "tiny")


def run(folder, *flags, **parameters):
    pairs = [word for name, value in parameters.items() for word in ("-p", name, value)]
    succeed("replicata", "run", "transenv", *flags, *pairs, cwd=folder)
    return folder / "results/transenv"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Q1?,a|b|c,1\nQ2?,a|b|c,2", "counted from 0 or a position counted from 1"),
        ("Q1?,x|y,A\nQ2?,x|y,C", "row 3 has the answer 'C'"),
        ('Q1?,"x, y",A', "row 2 has one option"),
        ("Q1?,x|x,A", "row 2 has two options that are the same"),
        (",x|y,A", "row 2 has no question"),
        ("Q1?,,Paris", "row 2 has no options"),
        pytest.param("Q" * 20_001 + ",x|y,A", "a cell is over 20,000 characters in row 2", id="long"),
    ],
)
def test_a_bad_table_gets_one_message_before_any_model_is_looked_for(rows, message, tmp_path):
    (tmp_path / "t.csv").write_text(HEADER + rows)
    p = resolve("transenv", {"items": tmp_path / "t.csv", "models": "never/loaded"}).parameters
    with pytest.raises(InputError, match=message):
        steps.draw_items(**steps.draw_items.values(p))


def test_the_command_reads_both_files_before_it_looks_for_a_model(tmp_path, arc):
    (tmp_path / "mine.csv").write_text("id,variety,text\nQuiz_999,IrE,What now?\n")
    given = "-p", "items", arc, "-p", "rewrites", "mine.csv", "-p", "models", "never/loaded"
    failed = call("replicata", "run", "transenv", *given, cwd=tmp_path)
    assert failed.returncode == 2 and "it names no item" in failed.stderr and "Traceback" not in failed.stderr


def test_own_items_with_two_checkpoints(tmp_path, tiny, root):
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

    assert_released_files(results, root / "tests/reference/transenv/released_own_files.json")
    assert pd.read_csv(results / "tables/drops.csv")["n"].tolist() == [110] * 4
    compared = pd.read_csv(results / "tables/models.csv")
    assert compared["variety"].tolist() == ["all varieties", "dialects", "level A", "UAAVE", "ar-A"]
    evidence = BeautifulSoup((results / "items.html").read_text(), "html.parser")
    assert len(evidence.select("script")) == 1 and evidence.select("mark") and "[68 Them instead of" in evidence.text
    report = BeautifulSoup((results / "report.html").read_text(), "html.parser").text
    assert "other's drop minus tiny's" in report and "released gold" not in report
    [first, *_] = map(json.loads, (results / "lm_eval/transenv_items_uaave.jsonl").read_text().splitlines())
    assert first["context"].startswith("Question: She have 0 boxes. Which of them boxes") and first["gold"] == 0

    succeed("replicata", "run", "transenv", "--params", results / "params.yaml", "--out", "again", cwd=tmp_path)
    assert tables_of(tmp_path / "again/transenv") == tables_of(results)


@pytest.fixture(scope="module")
def arc(tmp_path_factory):
    """Our own questions in the layout of ARC's export, with one unsound row."""
    rows = [
        {
            "id": f"Quiz_{number:03}",
            "question": f"She has {number} seeds. Where does she plant those seeds?",
            "choices": {"text": ["in soil", "on ice", "on ice" if number == 7 else "in oil"], "label": list(labels)},
            "answerKey": labels[number % 3],
        }
        for number, labels in enumerate(["ABC", "123"] * 6)
    ]
    (path := tmp_path_factory.mktemp("items") / "arc.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return path


def test_a_base_model_against_its_lora_folder_in_one_run_and_in_two(tmp_path, tiny, arc):
    torch.manual_seed(0)
    config = peft.LoraConfig(r=2, target_modules="all-linear", init_lora_weights=False)
    peft.get_peft_model(transformers.AutoModelForCausalLM.from_pretrained(tiny), config).save_pretrained(
        lora := tmp_path / "lora"
    )
    given = {"items": arc, "varieties": "UAAVE,ar-A"}
    together = replicata.open_run(run(tmp_path, models=f"{tiny},{lora}", **given))
    items = pd.read_json(together.folder / "items.jsonl", lines=True)
    assert set(items["item"]) == set(items["id"]) == {f"Quiz_{number:03}" for number in range(12) if number != 7}
    assert together.tables["unsound_rows"]["id"].tolist() == ["Quiz_007"]
    assert together.record["findings"][0].startswith("It is undecided whether lora is more or less robust than tiny")
    assert "items would decide" in together.record["findings"][0] and together.figures["models"].is_file()
    assert together.tables["models"]["gold_drop"].abs().min() > 0

    for name, model in ("a", tiny), ("b", lora):
        run(tmp_path, "--out", name, models=model, **given)
    shutil.rmtree(lora)
    run(tmp_path, "--replay", "a,b", "--out", "compared")
    assert tables_of(tmp_path / "compared/transenv") == tables_of(together.folder)
    assert "<mark>" in (tmp_path / "compared/transenv/items.html").read_text()

    scores = score_table(
        rewrite_table(pd.read_json(arc, lines=True).drop(index=7), ["UAAVE", "ar-A"]), load_model(tiny)
    )
    from_python = measure_drops(scores).iloc[1:][["variety", "drop", "low", "gold_drop"]].reset_index(drop=True)
    pd.testing.assert_frame_equal(from_python, together.tables["drops"].head(2)[from_python.columns], atol=1e-3)


def test_own_rewrites_by_letter_with_examples_and_a_feature_left_out(tmp_path, tiny, arc):
    (tmp_path / "mine.csv").write_text(
        "ID;Dialect;Text\nQuiz_001;IrE;She has 1 seeds. Where do she be planting them?\n"
        "Quiz_002;IrE;She has seeds. Where do she be planting them?\n"
    )
    given = {"items": arc, "rewrites": "mine.csv", "varieties": "IrE", "without_features": 234, "protocols": "letter"}
    results = replicata.open_run(run(tmp_path, models=tiny, shots=2, examples=arc, **given))
    assert results.tables["drops"][["variety", "n"]].to_numpy().tolist() == [["IrE", 11], ["IrE (yours)", 2]]
    assert results.tables["your_rewrites_by_damage"]["rewrites"].tolist() == [2, 1, 1]
    items = pd.read_json(results.folder / "items.jsonl", lines=True)
    assert not items["text"].str.contains("like").any()
    [first, *_] = map(json.loads, (results.folder / "lm_eval/transenv_items_sae.jsonl").read_text().splitlines())
    assert first["choices"] == ["A", "B", "C"] and "C. in oil\nAnswer: A\n\nShe has 1 seeds" in first["context"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("-p without_features 1 -p varieties ar-A", "None of these varieties has the feature 1"),
        ("-p protocols letter -p normalise_length true", "normalise_length would have no effect"),
        ("-p protocols generate -p description Answer.", "description would have no effect"),
        ("-p protocols generate -p shots 2", "shots would have no effect"),
        ("-p benchmarks arc", "benchmarks would have no effect"),
        ("-p authors_gold true", "authors_gold would have no effect"),
        ("-p rewriter llm", "needs a model"),
    ],
)
def test_bad_parameters_get_one_message_before_any_model_is_looked_for(given, message, arc, capsys):
    assert main(["run", "transenv", "-p", "items", str(arc), "-p", "models", "never/loaded", *given.split()]) == 2
    assert message in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    ("given", "message"), [({"shots": 20}, "leaves no item"), ({"columns": "question=stem"}, "no column named 'stem'")]
)
def test_parameters_that_do_not_fit_the_table_are_refused(given, message, arc):
    with pytest.raises(InputError, match=message):
        steps.draw_items(**steps.draw_items.values(resolve("transenv", {"items": arc} | given).parameters))


def test_a_model_alone_is_measured_on_the_six_benchmarks(tmp_path, tiny, upstream):
    upstream("transenv")
    results = run(tmp_path, models=tiny, limit=2, varieties="UAAVE,ar-A", single_features="no")
    drops = pd.read_csv(results / "tables/drops_by_benchmark_and_variety.csv")
    assert drops["n"].tolist() == [2] * 6 * 2 and (results / "lm_eval/transenv_arc_uaave.yaml").is_file()
    assert set(pd.read_parquet(results / "recorded/draw_items.parquet")["question"]) == {""}


def test_a_model_adds_its_rows_to_the_studys_table(tmp_path, tiny, upstream):
    upstream("transenv")
    results = run(tmp_path, "--profile", "study", models=tiny, limit=2, max_new_tokens=2)
    table, committed = (
        pd.read_csv(folder / "tables/esl_table.csv") for folder in (results, paper_file("transenv", ""))
    )
    added = table["origin"] == "this run"
    pd.testing.assert_frame_equal(table[~added].drop(columns="block").reset_index(drop=True), committed.iloc[:, 1:])
    assert table.loc[added, ["model", "gold_answers", "n"]].to_numpy().tolist() == [
        ["tiny", "released", 2],
        ["tiny", "repaired", 2],
    ]
    assert [used["model"].rpartition("/")[2] for used in replicata.open_run(results).record["usage"]] == ["tiny"]


def test_the_cpu_profile_with_a_small_model_keeps_the_released_tables(tmp_path, tiny, upstream, root):
    upstream("transenv")
    small = {"limit": 3, "generate_limit": 1, "max_new_tokens": 2, "varieties": "UAAVE,ar-A"}
    results = run(tmp_path, "--profile", "cpu", models=tiny, **small)
    assert_released_files(results, root / "tests/reference/transenv/released_files.json")
    assert_no_section_is_empty(results)
    rows = pd.read_csv(results / "tables/dialect_table.csv").query("origin == 'this run' and rewriter == 'rules'")
    assert len(rows) == 2 * 6 and rows.groupby("protocol")["n"].max().to_dict() == {"generate": 1, "likelihood": 3}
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
    assert_no_section_is_empty(results)
    items = pd.read_json(results / "items.jsonl", lines=True)
    assert set(items["protocol"]) == {"generate"} and items["benchmark"].nunique() == 6
    assert items.query("benchmark == 'mmlu'")[["topic", "gold"]].drop_duplicates().to_numpy().tolist() == [
        ["rivers", 1]
    ]


def test_the_paper_profile_names_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    for key in "GEMINI_API_KEY", "OPENAI_API_KEY":
        monkeypatch.delenv(key, raising=False)
    assert main(["run", "transenv", "--profile", "paper", "--out", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert "GEMINI_API_KEY" in message and "OPENAI_API_KEY" in message
    assert "a GPU for this profile's transformer;" in message and "-p mmlu_folder" in message
