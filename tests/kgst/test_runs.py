import json

import pandas as pd
import tiny_models
from commands import call, flags, succeed
from mock_server import chatting

import replicata
from replicata.runs.plan import make_plan
from replicata.runs.settings import resolve


def test_formulas_are_checked_as_they_are_with_no_model(tmp_path):
    formulas = ["always (speed < 50)", "G[0,9s] (speed > 0)", "G (mode == criuse -> speed < 5)", "G (speed <", "F sped"]
    pd.DataFrame({"Formula": formulas}).to_excel(tmp_path / "r.xlsx", index=False)
    (tmp_path / "t.csv").write_text("Time (s),speed,mode\n0,10,idle\n0.103,20,cruise\n0.198,60,cruise\n0.301,10,idle\n")
    results = replicata.run("kgst", out=tmp_path, requirements=tmp_path / "r.xlsx", traces=tmp_path / "t.csv")
    table = results.tables["your_requirements"]
    assert table["verdict"].tolist() == ["fails", "undecided", "undecided", "not run", "not run"]
    assert table.at[0, "first_violation"] == 0.198 and "Did you mean 'cruise'" in table.at[2, "warnings"]
    assert results.record["models"] == []
    assert "violations" in results.figures


def test_traces_alone_are_refused(tmp_path):
    (tmp_path / "t.csv").write_text("x\n1\n")
    assert "need requirements" in call("replicata", "run", "kgst", "-p", "traces", "t.csv", cwd=tmp_path).stderr


def test_the_paper_profile_with_a_users_files(tmp_path):
    answers = {
        "For the first 1 s, stay under 30.": "Formula: always [0:1] (speed < 30)",
        "lost": "always (sped > 0)",
        "=1+1": "always (speed <",
    }
    pd.DataFrame({"Requirement": list(answers)}).to_excel(tmp_path / "r.xlsx", index=False)
    (tmp_path / "t.csv").write_text("time,speed\n0,10\n0.5,20\n1,28\n1.5,50\n")
    pairs = [{"NL": f"x is over {n}", "STL": f"φ ::= G[0,5](x[t] > {n})" + ")" * (n == 8)} for n in range(9)]
    (tmp_path / "p.json").write_text(json.dumps(pairs))

    def reply(prompt):
        asked = prompt.split("Requirement: ")[-1].split("\n")[0]
        is_repair = "corrected formula alone" in prompt
        return "G (speed <" if is_repair else answers.get(asked, "Requirement: Keep it cool.\nFormula: G(heat < 3)")

    with chatting(reply) as server:
        options = {
            "models": [{"name": "mock", "base_url": server.url}],
            "drafter": str(tiny_models.save_llama(tmp_path / "tiny")),
        }
        (tmp_path / "p.yaml").write_text(json.dumps(options))
        given = flags(
            requirements="r.xlsx",
            traces="t.csv",
            pairs="p.json",
            corpus="sample",
            parts="statistics,translation",
            rounds=1,
            candidates=2,
            epochs=0.2,
            scratch_epochs=1,
        )
        succeed("replicata", "run", "kgst", "--profile", "paper", "--params", "p.yaml", *given, cwd=tmp_path)
    tables = {path.stem: pd.read_csv(path) for path in (tmp_path / "results/kgst/tables").glob("*.csv")}
    slow, lost, broken = tables["your_requirements"].itertuples()
    # One unit of time is two steps: 30 − max(10, 20, 28).
    assert (slow.robustness, slow.verdict, lost.verdict) == (2, "holds", "not run") and "'speed'" in lost.trace_fault
    assert pd.isna(broken.formula) and "character 16" in broken.draft_fault and broken.sentence == "'=1+1"
    assert "character 11" in broken.refinement_fault and lost.status == "doubtful"
    released = "row sentence status formula read_back doubts source draft refinement retrieved reply rtamt"
    assert set(released.split()) <= set(tables["your_requirements"])
    assert tables["unparsed_pairs"]["row"].tolist() == [9]
    assert tables["candidates"]["outcome"].tolist() == ["kept", "too similar"]


def test_requirements_alone_need_only_the_translator(tmp_path):
    (path := tmp_path / "r.csv").write_text("requirement\nStop within 2 s.\n")
    plan = make_plan(resolve("kgst", {"requirements": path}))
    assert [spec.name for spec in plan.models] == ["HuggingFaceTB/SmolLM3-3B"] and plan.data == []
    assert [spec.name for spec in make_plan(resolve("kgst", {"requirements": path, "models": "a/b"})).models] == ["a/b"]


def test_a_run_without_its_key_figure_still_has_its_report(tmp_path):
    results = replicata.run("kgst", out=tmp_path, profile="sample", parts="statistics", models="none")
    assert "translation" not in results.figures and "our seeds" in (results.folder / "report.html").read_text()


def test_the_paper_profile_fetches_the_whole_corpus():
    assert [key for key in make_plan(resolve("kgst", {"profile": "paper"})).data if key.endswith("/corpus_split.csv")]
