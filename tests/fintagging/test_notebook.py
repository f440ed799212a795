"""The paper's notebook in a reader's hands: Run All and edits, with no model and no data."""

import live
import pandas as pd
import pytest
from commands import tables_of
from sklearn.metrics import f1_score

import replicata
from replicata.papers.fintagging import views
from replicata.papers.fintagging.benchmark import tagged_context


def test_run_all_gives_the_committed_tables_with_no_torch_and_no_download(reader):
    live.assert_committed_tables_with_no_torch_and_no_download(*reader)


def test_the_main_table_has_the_published_rows_and_ours(reader):
    results = replicata.open_run(reader[1])
    table = results.tables["beside_published"].query("on == 'benchmark'").set_index("system")
    assert table.loc["DeepSeek-V3", ["finni", "fincl", "macro_f1"]].tolist() == [0.7238, 0.1715, 0.0582]
    marks = results.frames["marks"].query("system == 'SmolLM3-3B' and setting == 'two stages' and (gold or predicted)")
    by_concept = [f1_score(rows["gold"], rows["predicted"]) for _, rows in marks.groupby("concept")]
    expected = [f1_score(marks["gold"], marks["predicted"]), sum(by_concept) / len(by_concept)]
    assert table.loc["SmolLM3-3B", ["micro_f1", "macro_f1"]].tolist() == pytest.approx(expected)


def test_the_summary_gives_the_ceiling_of_linking_and_the_fallbacks_of_each_block(reader):
    facts = pd.read_parquet(reader[1] / "recorded/ask_models.parquet").query("model == 'SmolLM3-3B'")
    facts = facts.query("task == 'gold facts'")
    of_subset, record = facts.query("source == 'FinCL'"), (reader[1] / "run.json").read_text()
    asked = (of_subset["ending"] != "not asked").sum()
    assert f"a perfect choice would be for {asked / len(of_subset):.0%}" in record
    assert f"{asked} replies about the subsets" in record
    assert f"{len(facts) - len(of_subset)} replies about the benchmark" in record


def test_the_summary_says_when_taking_every_number_extracts_better_than_the_models(reader):
    table = replicata.open_run(reader[1]).tables["finni"].query("on == 'subsets' and setting == 'extraction'")
    assert table.nlargest(1, "f1")["system"].item() == "control: regular expression"
    assert "The verdict does not show that extraction is good" in (reader[1] / "run.json").read_text()


def test_the_summary_names_a_model_that_the_verdict_leaves_out(reader):
    record = (reader[1] / "run.json").read_text()
    assert "It leaves out a model, as SmolLM2-1.7B-Instruct" in record and "a model, as SmolLM3-3B" not in record


def test_the_token_tagger_has_three_times_a_constants_f1(reader):
    row = replicata.open_run(reader[1]).tables["overall"].query("system.str.endswith('token tagger')").iloc[0]
    recorded = pd.read_parquet(reader[1] / "recorded/tag_by_tokens.parquet").query("gold")
    assert row["micro_f1"] >= 3 * recorded["concept"].value_counts().max() / len(recorded)


def test_editing_macro_f1_changes_the_saved_table_and_its_interval(reader):
    page, folder, first = reader
    cell, before = page.cell("def macro_f1"), replicata.open_run(folder).tables["beside_published"]
    cell.source = cell.source.replace("f1(counts).mean()", 'f1(counts.query("gold >= 20")).mean()')
    page.run(cell)
    page.run(*page.refused(), page.cells[-1])
    changed = {name for name, content in tables_of(folder).items() if content != first[name] and ".csv" in name}
    assert changed == {"beside_published.csv", "overall.csv"}
    after = replicata.open_run(folder).tables["beside_published"]
    ours = after["system"] == "our tagger"
    assert after.loc[ours, "macro_f1_low"].item() > before.loc[ours, "macro_f1_high"].item()


@pytest.mark.parametrize(("value", "said"), [("41", "is right"), ("41 million", "is wrong: the gold value is 41")])
def test_the_example_says_whether_the_model_is_right(value, said):
    example = tagged_context('<p>$<ix:nonFraction name="us-gaap:Cash" unitRef="usd">41</ix:nonFraction> million</p>')
    reply = {"context": "a", "task": "extraction", "reply": f'[{{"Fact": "{value}", "Type": "monetary"}}]'}
    assert said in views.extraction_reply(pd.DataFrame([reply]), example)


def test_the_example_names_each_type_of_a_value_that_stands_twice():
    fact = '<ix:nonFraction name="us-gaap:{}" unitRef="{}">41</ix:nonFraction>'
    example = tagged_context(f"<p>{fact.format('SharesIssued', 'shares')} shares for ${fact.format('Cash', 'usd')}</p>")
    reply = {"context": "a", "task": "extraction", "reply": '[{"Fact": "41", "Type": "percent"}]'}
    assert "type is monetaryItemType or sharesItemType" in views.extraction_reply(pd.DataFrame([reply]), example)
