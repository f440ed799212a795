import json
import re
import shutil

import openpyxl
import pandas as pd
import pytest
import torch
from bs4 import BeautifulSoup
from commands import assert_no_section_is_empty, assert_released_files, call, succeed, tables_of
from tiny_models import MINILM, save_llama

import replicata
from replicata import InputError
from replicata.cli import main
from replicata.locations import paper_file
from replicata.models import load_model
from replicata.models.spec import parse_spec
from replicata.models.weights import model_folder
from replicata.papers.fintagging import steps
from replicata.papers.fintagging.own_filing import OwnFiles, OwnFiling
from replicata.papers.fintagging.source import Source
from replicata.papers.fintagging.teaching import Teachers
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve

SAMPLE = paper_file("fintagging", "sample")


def run(folder, *flags, **parameters):
    pairs = [word for name, value in parameters.items() for word in ("-p", name, value)]
    succeed("replicata", "run", "fintagging", *flags, *pairs, cwd=folder)
    return folder / "results/fintagging"


def spoil(text, concept, old, new):
    """Changes the first fact with this concept."""
    return re.sub(
        rf'<ix:nonFraction[^>]*:{concept}".*?</ix:nonFraction>', lambda m: re.sub(old, new, m[0]), text, count=1
    )


def test_checking_a_filing(tmp_path):
    text = (SAMPLE / "quarterly.htm").read_text().replace("us-gaap:InventoryNet", "us-gaap:InventoryGross")
    text = text.replace("us-gaap:OperatingLeaseCost", "bikes:ShedRent").replace("us-gaap/2024", "us-gaap/2025")
    text = spoil(text, "Goodwill", 'scale="6"', 'scale="3"')
    text = spoil(text, "NetIncomeLoss", r">\d", ">98")
    text = spoil(text, "Depreciation", 'unitRef="usd"', 'unitRef="shares"')
    text = spoil(text, "PaymentsOfDividends", "format=", 'sign="-" format=')
    text = spoil(text, "Liabilities", "</?ix:[^>]*>", "")
    hostile = '<script>alert(1)</script><img src=x onerror="alert(2)">'
    hostile += '<p onclick="alert(3)">&lt;script&gt;alert(4)&lt;/script&gt;</p>'
    (tmp_path / "q.htm").write_text(
        text.replace("</body>", hostile + "</body>").replace("Goodwill</td>", "=Goodwill &lt;b&gt;</td>")
    )
    results = run(tmp_path, corpus="sample", filing="q.htm", previous=SAMPLE / "annual/bicycles.htm")

    review = pd.read_csv(results / "tables/review.csv", keep_default_na=False)
    checks = review.groupby("filed_tag")["checks"].agg(", ".join).rename(lambda tag: tag.removeprefix("us-gaap:"))
    expected = {"InventoryGross": "changed", "Goodwill": "scale", "NetIncomeLoss": "conflict", "Depreciation": "type"}
    expected |= {"PaymentsOfDividends": "negative, sign", "": "untagged"}
    assert set(checks.index) == set(expected) and all(check in checks[tag] for tag, check in expected.items())
    assert set(review.query("filed_tag == 'us-gaap:InventoryGross'")["suggestion"]) == {"us-gaap:InventoryNet"}
    findings = pd.read_csv(results / "tables/findings.csv").set_index("check")
    assert findings.loc["changed", "numbers"] == (review["filed_tag"] == "us-gaap:InventoryGross").sum() > 1
    assert findings.loc["scale", "statement"].endswith("Balance Sheets") and findings.loc["scale", "period"][:2] == "20"
    cells = [cell for row in openpyxl.load_workbook(results / "review.xlsx")["Findings"] for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=Goodwill")} == {"s"}
    page = BeautifulSoup((results / "filing.html").read_text(), "html.parser")
    assert (
        not page.select("script, img, b, [onclick]")
        and "<script>alert(4)" in page.text
        and page.select("mark.flagged[id]")
    )
    report = BeautifulSoup((results / "report.html").read_text(), "html.parser").text
    assert "Not checked: 1 of" in report and "taxonomy of 2025" in report and "Where is accuracy lost" not in report

    succeed("replicata", "run", "fintagging", "--params", results / "params.yaml", "--out", "again", cwd=tmp_path)
    assert tables_of(tmp_path / "again/fintagging") == tables_of(results)
    (tmp_path / "q.htm").unlink()
    assert tables_of(replicata.run("fintagging", replay=results, out=tmp_path / "replayed").folder) == tables_of(
        results
    )


def test_text_with_another_taxonomy(tmp_path):
    (tmp_path / "t.csv").write_text("Concept;Type\nifrs-full:Goodwill;monetary\nifrs-full:Inventories;Monetary\n")
    (tmp_path / "note.txt").write_text("Consolidated Balance Sheets\n\nInventories\t430\t410\nGoodwill\t640\t655\n")
    results = run(tmp_path, corpus="sample", filing="note.txt", taxonomy="t.csv")
    assert pd.read_csv(results / "tables/numbers.csv")["candidates"].str.split().str[0].tolist() == (
        ["ifrs-full:Inventories"] * 2 + ["ifrs-full:Goodwill"] * 2
    )


def test_an_ifrs_report_is_reviewed_and_gets_no_us_gaap_concept(tmp_path):
    def as_ifrs(name, text):
        text = text.replace("http://fasb.org/us-gaap/2024", "https://xbrl.ifrs.org/taxonomy/2024-03-27/ifrs-full")
        (tmp_path / name).write_text(text.replace("us-gaap", "ifrs-full"))
        return tmp_path / name

    report = as_ifrs("q.htm", spoil((SAMPLE / "quarterly.htm").read_text(), "Assets", 'scale="6"', 'scale="3"'))
    teachers = Teachers(load_model(MINILM), is_sample=True)
    alone = OwnFiling(OwnFiles(report), teachers)
    assert set(alone.flags["check"]) == {"scale"} and set(alone.flags["suggestion"]) == {""}
    assert alone.numbers()["concept"].isna().all() and set(alone.numbers()["candidates"]) == {""}
    assert "us-gaap" not in alone.page()
    earlier = as_ifrs("k.htm", (SAMPLE / "annual/bicycles.htm").read_text())
    helped = OwnFiling(OwnFiles(report, earlier), teachers).numbers()
    assert set(helped.query("label == 'Total assets'")["concept"]) == {"ifrs-full:Assets"}
    assert not helped["candidates"].str.contains("us-gaap").any()
    with pytest.raises(InputError, match="follows US-GAAP"):
        OwnFiles(report, SAMPLE / "annual/bicycles.htm")


def test_scoring_predictions(tmp_path, upstream):
    upstream("fintagging")
    rows = [
        {"Context": "finni-5513", "Value": "$46", "Type": "Monetary"},
        {"Context": "FINCL-0", "Concept": "Assets"},
        {"Context": "fincl-0", "Concept": "us-gaap:RevenueNotFromContractWithCustomerOther"},
        {"Context": "aapl-0"},
        {"Context": "NFTN-authors-3"},
    ]
    (tmp_path / "p.json").write_text(json.dumps(rows))
    results = run(tmp_path, predictions="p.json")
    finni, fincl, overall = (
        pd.read_csv(results / f"tables/predictions_{task}.csv").iloc[0] for task in ("finni", "fincl", "benchmark")
    )
    assert (finni["precision"], finni["recall"]) == pytest.approx((1, 1 / 2145), rel=1e-4)
    assert (fincl["acc@1"], fincl["acc@10"], fincl["mrr"], overall["micro_f1"]) == (0, 1 / 500, 0.5 / 500, 0)


@pytest.mark.parametrize(
    ("parameter", "content", "message"),
    [
        ("filing", "%PDF-1.4", "is a PDF"),
        ("filing", "", "is empty"),
        ("filing", 'From: <Saved by Blink>\nContent-Type: multipart/related;\n\n<p sign=3D"-">1,200</p>', "MHTML"),
        ("previous", "<p>1</p>", "Give -p filing PATH too"),
        ("taxonomy", "concept,kind\nA,monetary\n", "no column named 'type'"),
        ("taxonomy", "concept,type\nA,monetary\nus-gaap:A,shares\n", "a concept is repeated in row 3"),
        (
            "predictions",
            "context,value,type,concept\nnowhere-1,1,monetary,A\n",
            "which a run with models writes, in row 2",
        ),
        ("predictions", "context;value;type;concept\nkettles-1;1204,5;monetary;A\n", "as a US filing shows it"),
        ("predictions", "context,value,type,concept\nkettles-1,1,money,A\n", "type is none of"),
    ],
)
def test_a_bad_file_gets_one_message_before_any_model_is_looked_for(parameter, content, message, tmp_path):
    (tmp_path / "file.csv").write_text(content)
    absent = {} if parameter == "predictions" else {"tagger_encoder": "no/model"}
    settings = resolve("fintagging", {parameter: tmp_path / "file.csv", "corpus": "sample"} | absent)
    with pytest.raises(InputError, match=message):
        make_plan(settings)
        p = settings.parameters
        steps.examine(p) if p.filing else steps.your_predictions(Source.of(p), **steps.your_predictions.values(p))


def test_a_value_that_a_filing_has_no_use_for_is_refused_unless_it_repeats_the_profiles():
    """7a70d95 wrote `encoder` into the params.yaml of such a run."""
    given = {"filing": SAMPLE / "quarterly.htm", "corpus": "sample"}
    assert "describe_filing" in make_plan(resolve("fintagging", given | {"encoder": MINILM})).steps
    with pytest.raises(InputError, match="encoder would have no effect"):
        make_plan(resolve("fintagging", given | {"encoder": "another/encoder"}))


def test_the_command_reads_the_filing_before_it_looks_for_a_model(tmp_path):
    (tmp_path / "f.htm").write_text("%PDF-1.4")
    failed = call(
        "replicata", "run", "fintagging", "-p", "filing", "f.htm", "-p", "tagger_encoder", "no/model", cwd=tmp_path
    )
    assert failed.returncode == 2 and "is a PDF" in failed.stderr and "Traceback" not in failed.stderr


def test_the_paper_profile_with_small_models(tmp_path):
    (filings := tmp_path / "filings").mkdir()
    shutil.copy(SAMPLE / "quarterly.htm", filings)
    small = {"models": save_llama(tmp_path / "tiny"), "encoder": MINILM, "token_model": MINILM, "token_epochs": 0.1}
    results = run(
        tmp_path,
        "--profile",
        "paper",
        **small,
        corpus="sample",
        filings=filings,
        more_token_models=shutil.copytree(model_folder(parse_spec(MINILM)), tmp_path / "second"),
        limit=1,
        max_new_tokens=2,
    )
    assert len(pd.read_csv(results / "tables/overall.csv").query("origin == 'this run'")) == 3 + 2 + 1
    assert_no_section_is_empty(results)
    assert pd.read_csv(results / "claims.csv").query("basis == 'measured'")["scope"].str.startswith("substitute").all()


def test_the_paper_profile_names_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert main(["run", "fintagging", "--profile", "paper", "--out", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert "a GPU for this profile's models, token_model" in message and "OPENAI_API_KEY" in message


def test_the_paper_profile_needs_no_file_of_the_users_and_names_the_published_systems():
    settings = resolve("fintagging", {"profile": "paper"})
    plan = make_plan(settings)
    assert not plan.missing and sum("XBRL_Tagging" in key for key in plan.data) == 30
    names = {model.name.rpartition("/")[2].lower() for model in settings["models"]}
    assert names == set(pd.read_csv(paper_file("fintagging", "published/v1_finni.csv"))["model"].str.lower())


def test_a_model_adds_its_rows_to_the_studys_table(tmp_path, upstream):
    upstream("fintagging")
    small = {"limit": 2, "max_new_tokens": 2, "retrieval": "BM25"}
    results = run(tmp_path, "--profile", "study", models=save_llama(tmp_path / "tiny"), **small)
    table, committed = (
        pd.read_csv(folder / "tables/beside_published.csv") for folder in (results, paper_file("fintagging", ""))
    )
    added = table["origin"] == "this run"
    pd.testing.assert_frame_equal(table[~added].reset_index(drop=True), committed)
    assert table[added].query("system == 'tiny'")["on"].tolist() == ["subsets", "benchmark"]
    assert [used["model"].rpartition("/")[2] for used in replicata.open_run(results).record["usage"]] == ["tiny"]


def test_the_released_tables_keep_their_names_and_columns(tmp_path, root):
    tiny = save_llama(tmp_path / "tiny")
    results = run(tmp_path, "--profile", "sample", models=tiny, example_model=tiny, token_epochs=0.1)
    assert_no_section_is_empty(results)
    assert_released_files(results, root / "tests/reference/fintagging/released_files.json")
    succeed("replicata", "run", "fintagging", "--replay", results, "-p", "verify", 3, "--out", "again", cwd=tmp_path)
    checks = pd.read_csv(tmp_path / "again/fintagging/tables/verification.csv")
    assert "ask_models" in set(checks["stage"]) and (checks["agree"] == checks["checked"]).all()


def test_the_token_tagger_learns(tmp_path):
    results = run(tmp_path, corpus="sample", token_model=MINILM, token_epochs=10)
    # Chance is one concept in about thirty.
    assert pd.read_csv(results / "tables/overall.csv").query("origin == 'this run'")["micro_f1"].item() > 0.15
