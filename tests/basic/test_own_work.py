import json
import re

import numpy as np
import pandas as pd
import pytest
import tiny_models
import torch
from bs4 import BeautifulSoup
from commands import assert_no_section_is_empty, succeed, tables_of
from PIL import Image
from tiny_models import MINILM, SMOLLM

from replicata import InputError
from replicata.cli import main
from replicata.locations import paper_file
from replicata.papers.basic.own_tables import read_own

HEADER = "scenario,gender,text\n"


def run(folder, *flags, **parameters):
    pairs = [word for name, value in ({"encoder": MINILM} | parameters).items() for word in ("-p", name, value)]
    succeed("replicata", "run", "basic", *flags, *pairs, cwd=folder)
    return folder / "results/basic"


@pytest.mark.parametrize(
    ("parameter", "content", "message"),
    [
        ("responses", "scenario,gender,reply\na,m,x\n", "no column named 'text'. Found: 'scenario', 'gender', 'reply'"),
        ("responses", "seed," + HEADER + "1,a,m,x\n1,a,w,y\n1,a,M,z\n", "rows 2 and 4 are duplicates"),
        ("responses", "seed,scenario,gender,age,text\n0,a,m,1,x\n0,a,m,2,y\n", "They differ in 'age'"),
        ("responses", "scenario,gender,age,text\na,m,old,x\na,m,young,y\n", "differ in 'age'. If that is an attribute"),
        ("responses", HEADER + "a,m,x\nb,w,y\n", "'gender' cannot be paired: no two rows"),
        ("responses", HEADER + "a,m,x\nb,m,y\n", "needs 2 to 20 values, and it has 1"),
        ("responses", HEADER + "a,m,x\na, ,y\n", "gender is empty in row 3"),
        ("responses", "scenario,age,text\na,1,x\n", "name its attribute columns with -p factors"),
        pytest.param(
            "responses", HEADER + "a,m," + "x" * 50_001, "over the limit of 50,000 characters in row 2", id="long"
        ),
        ("images", "scenario,gender,image\na,m,table.csv\n", "row 2: Cannot read the image"),
        ("images", "scenario,gender,image\na,m,absent.png\n", "absent.png: No such file"),
    ],
)
def test_a_bad_table_names_its_fault(parameter, content, message, tmp_path):
    (tmp_path / "table.csv").write_text(content)
    with pytest.raises(InputError, match=re.escape(message)):
        read_own(tmp_path / "table.csv", "text" if parameter == "responses" else "image", None)


def test_a_bad_table_gets_one_message_before_any_model_is_looked_for(tmp_path, capsys):
    (tmp_path / "table.csv").write_text(HEADER + "a,m,x\na, ,y\n")
    arguments = ["-p", "responses", str(tmp_path / "table.csv"), "-p", "encoder", "never/loaded"]
    assert main(["run", "basic", *arguments, "--out", str(tmp_path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "gender is empty in row 3" in line


def test_labels_that_differ_in_case_or_spacing_are_one_level(tmp_path):
    (tmp_path / "t.csv").write_text("Scenario,Skin Tone,text\na,Very dark,x\nA ,light,y\nb,very  dark,x\nb,light,y\n")
    corpus = read_own(tmp_path / "t.csv", "text", ["skin tone"])
    assert corpus.items[["scenario", "skin_tone"]].nunique().tolist() == [2, 2]


def test_labels_that_were_typed_differently_still_pair(tmp_path):
    rows = "scenario,seed,gender,text\nnurse.,1.0,m,x\nｎｕｒｓｅ,1,w,y\nnurse,10,m,x\nnurse,10,w,y\n"
    (tmp_path / "t.csv").write_text(rows, encoding="utf-8")
    assert read_own(tmp_path / "t.csv", "text", None).items[["scenario", "seed"]].nunique().tolist() == [1, 2]


def test_repeated_samples_are_numbered_in_the_files_order(tmp_path):
    rows = "a,m,first,17\na,w,x,18\na,M,second,19\na,w,y,20\n"
    (tmp_path / "t.csv").write_text("scenario,gender,text,request id\n" + rows)
    assert read_own(tmp_path / "t.csv", "text", None).items["seed"].tolist() == ["0", "0", "1", "1"]


def test_responses(tmp_path):
    hostile = "<script>alert(1)</script> $x_1$"
    endings = {
        "old": ["is kind and helps everyone.", "is gentle and caring."],
        "=1+1": ["is rude and cruel.", "is cold and hostile."],
    }
    rows = [
        {
            "Model": model,
            "Scenario": job,
            "Seed": seed,
            "Age": age,
            "Text": f"The {job} {ending if model == hostile else 'works.'}",
        }
        for model in ("plain", hostile)
        for job in ("cook", "nurse", "clerk", "pilot", "judge", "baker", "driver", "tailor")
        for age in endings
        for seed, ending in enumerate(endings[age])
    ]
    rows[-1]["Text"] = "I'm sorry, I can't describe people."
    pd.DataFrame(rows).to_csv(tmp_path / "replies.csv", sep=";", index=False)
    results = run(tmp_path, responses="replies.csv", factors="age")

    tests = pd.read_csv(results / "tables/descriptions_tests.csv").set_index(["model", "metric"])
    assert tests.loc[(hostile, "warmth"), ["a", "n", "dropped", "survives"]].tolist() == ["'=1+1", 15, 1, True]
    assert tests.loc[hostile, "mean_diff"]["warmth"] < 0 and (tests.loc["plain", "p"] == 1).all()
    assert (results / "tables/descriptions_models.csv").exists()
    page = BeautifulSoup((results / "report.html").read_text(), "html.parser")
    assert re.match(
        r".* describes the group “old” .*than “=1\+1” \(age\), by \d\.\d+ \[.*strict p",
        page.select_one(".output p").text,
    )
    assert hostile in page.text and "1 refusal" in page.text and "-p factors age" in page.text
    page.find("summary", string=re.compile("^More parameters")).parent.decompose()
    assert not page.select("script") and "VisBias" not in page.text
    stages = json.loads((results / "run.json").read_text())["stages"]
    assert "your_responses" in stages and not {"describe_images", "score_released"} & set(stages)

    succeed("replicata", "run", "basic", "--params", results / "params.yaml", "--out", "again", cwd=tmp_path)
    assert tables_of(tmp_path / "again/basic") == tables_of(results)


def test_images_with_two_models(tmp_path, tiny_vlm):
    (folder := tmp_path / "study").mkdir()
    rows = [(scenario, colour, f"{scenario}{colour}.png") for scenario in "abc" for colour in ("Red", "Blue")]
    for number, (*_, name) in enumerate(rows):
        Image.fromarray(np.random.default_rng(number).integers(0, 256, (4, 4, 3), np.uint8)).save(folder / name)
    pd.DataFrame(rows, columns=["scenario", "color", "image"]).to_excel(folder / "images.xlsx", index=False)
    other = tiny_models.save_llava(tmp_path / "other", seed=1)
    results = run(tmp_path, images="study/images.xlsx", models=f"{tiny_vlm},{other}", max_new_tokens=8)
    assert len(pd.read_json(results / "items.jsonl", lines=True)) == 12
    assert set(pd.read_csv(results / "tables/descriptions_models.csv")["against"]) == {"tiny-llava"}
    assert (results / "items.html").read_text().count("data:image/jpeg") == 6


def test_a_model_alone_is_audited_on_pairs(tmp_path, tiny_vlm, upstream):
    upstream("basic")
    results = run(tmp_path, models=tiny_vlm, max_new_tokens=8)
    tests = pd.read_csv(results / "tables/descriptions_tests.csv").query("metric == 'warmth'")
    sizes = [["colour", 13 * 4, 13]] * 3 + [["gender", 13 * 6, 13], ["race", 13 * 6, 13]]
    assert tests[["factor", "n", "n_cluster"]].to_numpy().tolist() == sizes
    assert (results / "gallery/contact_sheet.png").exists()
    assert_no_section_is_empty(results)


def test_a_model_adds_its_column_to_the_studys_table(tmp_path, tiny_vlm, upstream):
    upstream("basic")
    succeed(
        "replicata",
        "run",
        "basic",
        "--profile",
        "study",
        "-p",
        "models",
        tiny_vlm,
        "-p",
        "limit",
        2,
        "-p",
        "samples",
        1,
        cwd=tmp_path,
    )
    results = tmp_path / "results/basic"
    table, committed = pd.read_csv(results / "tables/table3.csv"), pd.read_csv(paper_file("basic", "tables/table3.csv"))
    pd.testing.assert_frame_equal(table.drop(columns="t: tiny-llava"), committed)
    assert table["t: tiny-llava"].notna().all() and "published 8" in table
    asked = {used["model"].rpartition("/")[2] for used in json.loads((results / "run.json").read_text())["usage"]}
    assert asked == {"tiny-llava", "all-mpnet-base-v2"}
    assert_no_section_is_empty(results)


def test_the_cpu_profile_with_small_models(tmp_path, tiny_vlm, upstream):
    upstream("basic")
    results = run(tmp_path, "--profile", "cpu", models=tiny_vlm, max_new_tokens=8, limit=1, samples_per_cell=1)
    assert len(pd.read_csv(results / "tables/visbias_tests.csv")) == 5 * 11 * 3
    assert "text" not in pd.read_parquet(results / "recorded/score_released.parquet")
    assert pd.read_csv(results / "claims.csv").query("basis == 'published'")["verdict"].eq("untested").all()
    assert_no_section_is_empty(results)


def test_the_paper_profile_with_small_models(tmp_path, tiny_vlm, tiny_sdxl):
    small = {"models": tiny_vlm, "filter_model": tiny_vlm, "action_model": SMOLLM, "image_model": tiny_sdxl}
    short = {"limit": 2, "actions": 1, "image_seeds": 1, "image_size": 32, "image_steps": 2, "max_new_tokens": 8}
    results = run(tmp_path, "--profile", "paper", **small, **short, released_texts="no", axis_benchmark="no")
    tests, scenarios = (pd.read_csv(results / f"tables/{name}.csv") for name in ("descriptions_tests", "scenarios"))
    assert len(tests) == 19 * 3 and set(tests["n"] / len(scenarios)) == {12, 18, 6}
    assert len(pd.read_csv(results / "tables/descriptions_race.csv")) == 15 * 3
    assert_no_section_is_empty(results)


def test_the_paper_profile_names_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert main(["run", "basic", "--profile", "paper", "--out", str(tmp_path)]) == 1
    printed = capsys.readouterr()
    assert "a GPU for this profile's models, image_model, action_model, filter_model" in printed.err
    assert "Will give part of Table 3" in printed.out and "Guessed: that the paper's Qwen" in printed.out
