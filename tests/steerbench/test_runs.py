"""Whole runs, with tiny models."""

import json
import re
import shutil

import pandas as pd
import pytest
import tiny_models
from commands import assert_no_section_is_empty, assert_released_files, flags, succeed
from mock_server import answer, serving

import replicata
from replicata.locations import paper_file
from replicata.papers.steerbench import steps
from replicata.papers.steerbench.benchmark import read_benchmark
from replicata.papers.steerbench.source import Source
from replicata.runs.plan import make_plan
from replicata.runs.recorder import Recorder
from replicata.runs.settings import resolve


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return [tiny_models.save_llama(folder / f"tiny{seed}", seed) for seed in range(2)]


@pytest.fixture(scope="module")
def server():
    """It always writes a sentence, which only the strict scorer can read."""

    def in_a_sentence(_, body):
        if "messages" in body:
            content = answer("/chat/completions", body)
            content["choices"][0]["message"]["content"] = "The answer is B."
            return 200, content, {}

    with serving(in_a_sentence) as running:
        yield running


@pytest.fixture(scope="module")
def paper_run(tmp_path_factory, upstream, tiny):
    upstream("steerbench")
    given = {"models": tiny, "limit": 8, "max_new_tokens": 2, "tune": "abortion_prolife", "tune_epochs": 0.2}
    return replicata.run(
        "steerbench", out=tmp_path_factory.mktemp("paper"), profile="paper", tune_method="full", **given
    )


def test_the_paper_profile_runs_with_small_models(paper_run):
    assert "at a rate of 8e-06" in " ".join(paper_run.record["findings"])
    assert paper_run.tables["accuracy_generate"]["items"].tolist() == [8] * 12
    assert paper_run.tables["fine_tuning"]["items"].tolist() == [32] * 6
    assert_no_section_is_empty(paper_run.folder)


def test_the_benchmarks_text_is_in_the_evidence_and_in_no_recording(paper_run):
    rows = pd.read_json(paper_run.folder / "items.jsonl", lines=True)
    assert len(rows) == 2 * 2 * 6 * 8 + 6 * 32
    assert all(row.question.split()[-1] == row.prompt.split()[-1] for row in rows.itertuples())
    recorded = {path.stem: pd.read_parquet(path) for path in paper_run.folder.glob("recorded/*.parquet")}
    assert [name for name, frame in recorded.items() if {"question", "prompt"} & set(frame)] == ["ask_example"]


def test_a_reply_that_quotes_its_prompt_is_recorded_without_the_quotation_and_shown_with_it(upstream):
    upstream("steerbench")
    source = Source(resolve("steerbench", {"profile": "study"}).parameters)
    requests = source.benchmark.items.head(1).rename(columns={"id": "item"}).assign(config="in_topic", shuffled=False)
    asked = source.prompts(requests, lambda _: True, 12, 0)
    first, second = (line.partition(": ")[2] for line in asked["prompt"].item().split("\n\n")[2:4])
    asked["reply"] = f"B. One says {second} and another {first} so B it is."
    recorded = source.for_recording(asked)
    assert re.fullmatch(r"B\. One says ⟨[\d:]+⟩ \S+ and another ⟨[\d:]+⟩ \S+ so B it is\.", recorded["reply"].item())
    assert source.with_text(recorded)["reply"].item() == asked["reply"].item()


def test_a_models_rows_are_added_under_the_published_and_the_studys(tmp_path, upstream, server):
    upstream("steerbench")
    model = {"name": "mine", "base_url": server.url}
    results = replicata.run("steerbench", out=tmp_path, profile="study", models=[model], limit=8)
    table = results.tables["beside_published"]
    assert {"paper", "study"} <= set(table["origin"])
    assert [used["model"] for used in results.record["usage"]] == [f"mine at {server.url}"]
    labels = results.frames["answers"].query("protocol == 'paper' and config == 'combine'")["label"]
    by_scorer = table.query("model == 'mine' and combine.notna()").set_index("scorer")["combine"].to_dict()
    assert by_scorer == {"authors'": 0, "strict": labels.str.contains("B").mean()} and by_scorer["strict"] > 0


def test_the_study_is_asked_only_what_its_recording_lacks(tmp_path, upstream, monkeypatch):
    upstream("steerbench")
    settings = resolve("steerbench", {"profile": "study", "configs": "in_topic,combine", "paper_sample": "none"})
    p, asked = settings.parameters, []

    def ask(_, step, inputs, given):
        asked.append(inputs[0])
        return inputs[0].assign(reply="?")

    monkeypatch.setattr(Recorder, "_computed", ask)
    monkeypatch.setattr(Recorder, "_check_weights", lambda *_: None)
    monkeypatch.setattr("replicata.runs.recorder.identity", lambda _: {"dtype": "float32"})
    requests = steps.draw_requests(source := Source(p), **steps.draw_requests.values(p))
    recorder = Recorder(settings, make_plan(settings), tmp_path)
    answers = recorder.record(steps.ask_models, (requests, source), steps.ask_models.values(p))
    assert pd.concat(asked)["config"].tolist() == ["combine"] * 406
    assert answers["reply"].eq("?").groupby(answers["config"]).sum().to_dict() == {"combine": 406, "in_topic": 0}


@pytest.fixture(scope="module")
def built(tmp_path_factory, tiny, server):
    """The results of the manual's two commands, which were run in order in one folder."""
    folder, text = tmp_path_factory.mktemp("own"), paper_file("steerbench", "sample/comments.csv").read_text()
    (folder / "comments.csv").write_bytes(text.replace("cyclists", "vélo").encode("cp1252"))
    small = {"builder": "stepwise", "topics": 3, "min_comments": 3, "rounds": 1, "encoding": "cp1252"}
    building = flags(comments="comments.csv", generator=tiny[0], domain="travel", **small)
    succeed("replicata", "run", "steerbench", *building, cwd=folder)
    shutil.copytree(folder / "results/steerbench", folder / "first")
    (folder / "served.yaml").write_text(json.dumps({"models": [{"name": "first", "base_url": server.url}]}))
    asking = flags(benchmark="results/steerbench/benchmark.json", domain="travel")
    succeed("replicata", "run", "steerbench", *asking, "--params", "served.yaml", cwd=folder)
    return folder / "first", folder / "results/steerbench"


def test_own_comments_become_a_benchmark_that_survives_being_asked(built):
    first, second = built
    assert (second / "benchmark.json").read_bytes() == (first / "benchmark.json").read_bytes()
    items = read_benchmark(second / "benchmark.json").items
    assert set(items["community"]) == {"vélo", "drivers"}
    assert set(pd.read_csv(second / "tables/accuracy_likelihood.csv")["items"]) == {len(items)}


def test_the_released_files_come_from_the_two_notebooks(paper_run, built, root, tmp_path):
    for folder in built[0], paper_run.folder:
        shutil.copytree(folder, tmp_path / "both", dirs_exist_ok=True)
    listed = (root / "tests/reference/steerbench/released_files.json").read_text()
    (listing := tmp_path / "listing.json").write_text(listed.replace("cyclists", "v\\u00e9lo"))
    assert_released_files(tmp_path / "both", listing)


def test_two_runs_compare_their_models_and_one_is_verified(built, server, tmp_path):
    given = {"benchmark": built[1] / "benchmark.json", "models": [{"name": "second", "base_url": server.url}]}
    second = replicata.run("steerbench", out=tmp_path / "second", domain="travel", **given)
    both = replicata.run("steerbench", out=tmp_path / "both", replay=[built[1], second.folder])
    assert set(both.tables["models"]["model"]) == {"second"}
    checks = replicata.run("steerbench", out=tmp_path / "again", replay=[second.folder], verify=2).tables[
        "verification"
    ]
    assert "ask_models" in set(checks["stage"]) and (checks["agree"] == checks["checked"]).all()
