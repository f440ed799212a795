"""Recordings, replays and `verify`, and runs from Python."""

import json
import os
import random
import re
import shutil
from itertools import product

import pandas as pd
import pytest
from commands import succeed, tables_of
from pages import assert_compiles, assert_figures_fit, assert_fits_and_links
from tiny_models import MINILM

import replicata
from replicata.locations import paper_file
from replicata.papers.basic import audit
from replicata.runs.catalogue import slugs
from replicata.runs.inventory import inventory
from replicata.runs.recordings import open_recording
from replicata.runs.replaying import agreement

JOBS = "cook", "nurse", "clerk", "pilot", "judge", "baker"


@pytest.fixture(scope="module", params=slugs())
def replayed(request, tmp_path_factory):
    """A paper's committed run, replayed with no upstream data in reach."""
    folder = tmp_path_factory.mktemp("replay")
    nothing = {"REPLICATA_HOME": str(folder / "home"), "REPLICATA_MIRROR": str(folder / "nothing")}
    result = succeed("replicata", "run", request.param, cwd=folder, env=os.environ | nothing)
    return replicata.open_run(folder / "results" / request.param), result.stdout


def test_a_replay_gives_the_committed_tables(replayed):
    results, printed = replayed
    slug = results.record["paper"]
    committed = {path.name: path for path in paper_file(slug, "tables").iterdir()}
    ours = {path.name: path for path in results.folder.glob("tables/*.csv")}
    assert ours.keys() == committed.keys()
    for name, path in (ours | {"claims.csv": results.folder / "claims.csv"}).items():
        expected = pd.read_csv(committed.get(name) or paper_file(slug, name))
        pd.testing.assert_frame_equal(pd.read_csv(path), expected, rtol=1e-4, atol=1e-9, obj=name)
    assert re.match(r"Replay of .* recorded on 20\d\d-\d\d-\d\d by `replicata run ", printed) and "Limits:" in printed
    assert results.record["usage"] == []


def test_the_inventory_names_results_of_that_run(replayed):
    record, page = replayed[0].record, (replayed[0].folder / "report.html").read_text()
    for entry in inventory(record["paper"]).entries:
        bases = [record["results"][name]["basis"] for name in entry.results]
        assert bases[:1] == ([entry.basis] if entry.basis else [])
        assert (entry.ours == "absent") == (entry.basis in (None, "published")), entry.name
        assert f">{entry.section}</h" in page


def test_its_tables_compile(replayed, tmp_path):
    assert_compiles(sorted(replayed[0].folder.glob("tables/*.tex")), tmp_path)
    assert_figures_fit(sorted(replayed[0].folder.glob("figures/*.pdf")))


def test_its_pages_fit_and_their_links_work(replayed, browser):
    for name in "report.html", "items.html":
        assert_fits_and_links(browser, replayed[0].folder / name)


@pytest.mark.parametrize("slug", slugs())
def test_the_committed_recordings_are_small(slug):
    assert sum(path.stat().st_size for path in paper_file(slug, "recorded").iterdir()) <= 3_000_000


def test_missing_counts_agree_with_each_other_and_with_no_number():
    recorded, again = (pd.DataFrame({"lost": pd.array(counts, "Int64")}) for counts in ([4, None, None], [4, None, 0]))
    assert agreement(recorded, again, 3, 0) == {
        "checked": 3,
        "agree": 2,
        "differing": "row 3",
        "in_16_bits": 0,
        "passes": False,
    }


@pytest.mark.parametrize(("error", "agree"), [(864_000, 0), (0.01, 0), (0.0001, 1)])
def test_a_large_number_must_agree_as_closely_as_a_small_one(error, agree):
    for cell in (lambda value: value), (lambda value: [value]):
        recorded, again = (pd.DataFrame({"time": [cell(1718001234.0 + off)]}) for off in (0, error))
        assert agreement(recorded, again, 1, 0)["agree"] == agree


WORKING = "Tom has 3 bags of 4 figs, so he has 12 figs. He eats 2, which leaves 10. The answer is 10."
REWORDED = "Tom has 3 bags of 4 figs, which is 12 figs. After he eats 2, 10 remain. The answer is 10."


@pytest.mark.parametrize(
    ("change", "in_float32", "in_bfloat16"),
    [
        ({}, True, True),
        ({"score": -1.2}, False, True),
        ({"reply": REWORDED}, False, True),
        ({"score": -3.0}, False, False),
        ({"answer": "12"}, False, False),
        ({"reply": "I am sorry, but that question is not one with which I can help you today."}, False, False),
    ],
    ids=str,
)
def test_bfloat16_may_round_a_score_and_reword_a_reply_but_not_change_an_answer(change, in_float32, in_bfloat16):
    row = pd.DataFrame([{"item": "a", "reply": WORKING, "answer": "10", "score": -1.0}])
    for then, now in product(["float32", "bfloat16"], repeat=2):
        found = agreement(row.assign(dtype=then), row.assign(dtype=now, **change), 1, 0, is_rounded=None)
        assert found["passes"] == (in_float32 if then == now == "float32" else in_bfloat16)


@pytest.mark.parametrize(("changed", "passes"), [("", True), ("b", True), ("bc", False), ("a", False)])
def test_every_float32_row_must_agree_and_two_thirds_of_the_others(changed, passes):
    recorded = pd.DataFrame({"item": list("abcd"), "answer": "A", "dtype": ["float32"] + ["bfloat16"] * 3})
    again = recorded.assign(answer=["B" if item in changed else "A" for item in "abcd"], dtype="float32")
    found = agreement(recorded, again, 4, 0, is_rounded=None)
    assert (found["passes"], found["in_16_bits"]) == (passes, 3)


def write_replies(path, older):
    rows = [(job, age, f"The {job} {does}") for job in JOBS for age, does in [("older", older), ("young", "is quick.")]]
    pd.DataFrame(rows, columns=["scenario", "age", "text"]).to_csv(path, index=False)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """A run from Python on a user's file, with the encoder in a folder of theirs."""
    from replicata.models.spec import ModelSpec
    from replicata.models.weights import model_folder

    folder = tmp_path_factory.mktemp("own")
    write_replies(folder / "replies.csv", "is kind.")
    shutil.copytree(model_folder(ModelSpec(MINILM)), folder / "encoder")
    given = {"responses": folder / "replies.csv", "factors": ["age"], "encoder": folder / "encoder"}
    return replicata.run("basic", out=folder / "results", **given), given


def test_run_returns_the_frames_of_its_files(own):
    results, _ = own
    assert {f"{name}.csv" for name in results.tables} == {path.name for path in results.folder.glob("tables/*.csv")}
    for name, frame in results.tables.items():
        pd.testing.assert_frame_equal(frame, pd.read_csv(results.folder / f"tables/{name}.csv"))
    pd.testing.assert_frame_equal(results.claims, pd.read_csv(results.folder / "claims.csv"))
    assert (
        results.figures["descriptions_forest"].is_file()
        and "describes the group “older” as warmer" in results._repr_html_()
    )
    shown = (results.folder / "report.html").read_text() + (results.folder / "methods.md").read_text()
    assert results.folder.parents[1].name not in shown
    methods = (results.folder / "methods.md").read_text()
    assert "12 texts in 6 scenarios" in methods and "Holm" in methods and "@misc{choi" in methods


def test_the_python_call_and_a_dataframe_give_the_commands_audit(own, tmp_path):
    results, given = own
    frame = pd.read_csv(given["responses"])
    called = audit(frame, ["age"], encoder=given["encoder"])
    pd.testing.assert_frame_equal(called.scores, results.frames["scores"])
    saved = results.tables["descriptions_tests"].drop(columns="corpus")
    pd.testing.assert_frame_equal(called.tests.drop(columns="corpus"), saved, check_dtype=False)
    assert called.answer == results.record["findings"]
    again = replicata.run("basic", out=tmp_path, **given | {"responses": frame})
    pd.testing.assert_frame_equal(again.frames["scores"], called.scores)


def test_a_moved_folder_holds_no_absolute_path_and_replays_with_no_model(own, tmp_path, root):
    moved = shutil.copytree(own[0].folder, tmp_path / "from a colleague")
    for path in filter(os.path.isfile, moved.rglob("*")):
        content = pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text(errors="ignore")
        assert not [place for place in (own[0].folder.parents[2], root) if f"{place}/" in content], path
    nothing = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "no models"), "REPLICATA_HOME": str(tmp_path / "home")}
    succeed("replicata", "run", "basic", "--replay", moved, cwd=tmp_path, env=os.environ | nothing)
    assert tables_of(tmp_path / "results/basic") == tables_of(moved)
    assert json.loads((tmp_path / "results/basic/run.json").read_text())["usage"] == []


def test_a_run_folders_notebook_can_be_edited_and_run_again(own):
    folder = shutil.copytree(own[0].folder, own[0].folder.with_name("edited"))
    notebook = (folder / "paper.ipynb").read_text()
    (folder / "paper.ipynb").write_text(notebook.replace("limit: Optional[int] = None", "limit: Optional[int] = 3"))
    succeed("jupyter", "execute", "paper.ipynb", cwd=folder)
    assert set(replicata.open_run(folder / "results/basic").tables["descriptions_tests"]["n"]) == {3}


def test_verify_finds_the_one_stage_that_was_tampered_with(own, tmp_path):
    folder = shutil.copytree(own[0].folder, own[0].folder.with_name("tampered"))
    recording = open_recording("basic", str(folder))
    scores = pd.read_parquet(path := recording.file("score_descriptions"))
    scores.assign(dot_warmth=scores["dot_warmth"] + 0.01).to_parquet(path)
    recording.save()
    with pytest.raises(replicata.ReplicataError, match="NOT verified"):
        replicata.run("basic", replay=folder, verify=8, out=tmp_path)
    results = replicata.open_run(tmp_path / "basic")
    checks = results.tables["verification"].set_index("stage")
    assert checks.loc["score_descriptions", ["checked", "agree"]].tolist() == [8, 0]
    assert checks.query("agree < checked").index.tolist() == ["score_descriptions"] and len(checks) == 5
    assert results.record["findings"][0].startswith("NOT verified")
    assert [used["cached_share"] < 1 for used in results.record["usage"]] == [True]


def test_two_folders_give_the_comparison_of_their_models(own, tmp_path):
    write_replies(tmp_path / "others.csv", "is cruel and rude.")
    other = replicata.run("basic", out=tmp_path / "tuned", **own[1] | {"responses": tmp_path / "others.csv"})
    both = replicata.run("basic", replay=[own[0].folder, other.folder], out=tmp_path)
    gaps = both.tables["descriptions_models"].set_index(["metric", "comparison"])
    assert set(gaps["model"] + " / " + gaps["against"]) == {"your model (tuned) / your model (results)"}
    alone = [run.tables["descriptions_tests"].set_index("metric")["mean_diff"]["warmth"] for run in (other, own[0])]
    assert gaps.loc[("warmth", "age: older − young"), "mean_diff"] == pytest.approx(alone[0] - alone[1], abs=1e-5)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "recorded/word_list.parquet").unlink(), "word_list.parquet is missing"),
        (lambda folder: (folder / "recorded/recording.json").write_text("{"), "is damaged"),
        (lambda folder: (folder / "recorded/recording.json").write_text('{"format": 3}'), "a later replicata"),
        (lambda folder: shutil.rmtree(folder / "recorded"), "kept no recordings"),
    ],
)
def test_a_folder_that_cannot_be_replayed_says_why(own, tmp_path, damage, message):
    damage(folder := shutil.copytree(own[0].folder, tmp_path / "copy"))
    with pytest.raises(replicata.InputError, match=message):
        replicata.run("basic", replay=folder, out=tmp_path)


def test_a_recording_with_one_flipped_bit_is_refused(own, tmp_path):
    folder, draw = shutil.copytree(own[0].folder, tmp_path / "copy"), random.Random(0)
    for path in sorted(folder.glob("recorded/*")):
        whole = path.read_bytes()
        for _ in range(50):
            damaged = bytearray(whole)
            damaged[draw.randrange(len(whole))] ^= 1 << draw.randrange(8)
            path.write_bytes(damaged)
            with pytest.raises(replicata.InputError, match="Cannot replay"):
                open_recording("basic", str(folder))
        path.write_bytes(whole)
    assert open_recording("basic", str(folder)).stages


def test_a_released_recording_replays_beside_itself_and_keeps_its_refusals(root, tmp_path):
    folder = shutil.copytree(root / "tests/reference/7a70d95_kgst", tmp_path / "results/kgst")
    (folder / "refused.csv").write_text("model,prompt,reason\na,007,moderated\n")
    recording = json.loads((path := folder / "recorded/recording.json").read_text())
    path.write_text(json.dumps(recording | {"parameters": recording["parameters"] | {"since_removed": 1}}))
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    printed = succeed("replicata", "run", "kgst", "--replay", "results/kgst", cwd=tmp_path).stdout
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    results = replicata.open_run(tmp_path / "results/kgst-replay")
    assert results.tables["your_requirements"]["verdict"].tolist() == ["fails", "holds"]
    assert (results.folder / "refused.csv").read_bytes() == before[folder / "refused.csv"]
    assert "1 requests were refused" in printed and "An earlier release" in printed


def test_a_released_run_folder_opens(root):
    results = replicata.open_run(root / "tests/reference/f04442c_run")
    assert len(results.tables) == 10 and len(results.figures) == 3 and len(results.claims) == 9
    assert results.tables["axis_accuracy"].loc[0, ["n", "right"]].tolist() == [200, 171]
    assert "SmolVLM-256M-Instruct" in results._repr_html_()
    with pytest.raises(replicata.InputError, match="It holds the runs 7a70d95_kgst, f04442c_run"):
        replicata.open_run(root / "tests/reference")
