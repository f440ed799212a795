"""Every paper's tables give one result, however they were saved."""

import json
import re
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import replicata
from replicata.locations import paper_file
from replicata.tables import read_table, renaming_columns
from replicata.training.sources import reachable_source

TEXT = "<script>50% & _x_, é"


def call(name, *arguments):
    module, _, function = name.rpartition(".")
    return getattr(import_module(f"replicata.papers.{module}"), function)(*arguments)


def captions(path):
    world = call("atd.world.World", {"s": call("atd.buildings.Building", "ab", np.eye(2, 3), 1 - np.eye(2))})
    call("atd.own_views.add_views", world, path)
    return world.views


def audio_pairs(path):
    call("dubs2st.audio.write_audio", path.parent / "a.wav", np.sin(np.arange(4000.0)))
    return [(row.target.name, row.text) for row in call("dubs2st.corpora.checked_rows", path, 60)]


def images(path):
    Image.new("RGB", (8, 8)).save(path.parent / "a.png")
    return call("basic.own_tables.read_own", path, "image", None).items


def marks(path):
    items = pd.DataFrame({"answer": ["Paris"]}, ["007"])
    return {key: list(own.soft) for key, own in call("mushroom.files.read_predictions", path, items).items()}


def easydistill(path):
    return list(
        call(
            "easydistill.rows.read_rows", path, ["prompt", "chosen", "rejected"], call("easydistill.rows.Outcome")
        ).values()
    )


INPUTS = {
    "basic texts": (
        lambda path: call("basic.own_tables.read_own", path, "text", None).items,
        {"scenario": ["a", "a"], "gender": ["man", "woman"], "text": [TEXT, "=1+1"]},
    ),
    "basic images": (images, {"scenario": [TEXT] * 2, "gender": ["man", "woman"], "image": ["a.png"] * 2}),
    "basic lexicon": (
        lambda path: call("basic.scores.read_lexicon", path),
        pd.read_csv(paper_file("basic", "lexicon.csv")),
    ),
    "transenv items": (
        lambda path: call("transenv.own_items.read_items", path).drop(columns="id", errors="ignore"),
        {"question": [TEXT], "options": ["yes|no"], "answer": ["B"]},
    ),
    "fintagging taxonomy": (
        lambda path: call("fintagging.taxonomy.read_taxonomy", path),
        {"concept": ["Assets"], "type": ["monetaryItemType"], "text": [TEXT]},
    ),
    "fintagging predictions": (
        lambda path: call("fintagging.predictions.read_predictions", path, pd.Series(["fincl-1"])),
        {"context": ["fincl-1"], "concept": ["Assets"]},
    ),
    "mushroom answers": (
        lambda path: call("mushroom.files.read_answers", path),
        {"question": [TEXT], "answer": ["=1+1"]},
    ),
    "mushroom predictions": (marks, {"id": ["007"], "soft_labels": ['[{"start": 0, "end": 2, "prob": 0.25}]']}),
    "steerbench benchmark": (
        lambda path: call("steerbench.benchmark.read_benchmark", path).items[["pair", "topic", "question", "label"]],
        {
            "subreddit_pair": ["tea_coffee"],
            "topic": [1],
            "open_ended": ["{}"],
            "closed_ended": [json.dumps({"r/A": [{TEXT: "A"}], "r/B": [{TEXT: "B"}]})],
        },
    ),
    "steerbench comments": (
        lambda path: call("steerbench.generation.read_comments", path),
        {"group": ["a", "b"], "text": [TEXT, "=1+1"]},
    ),
    "chnci comments": (
        lambda path: call("chnci.read_comments", path),
        {"time": ["2024-08-07 20:01"], "text": [TEXT], "label": [1.0]},
    ),
    "kgst requirements": (lambda path: call("kgst.pairs.read_requirements", path), {"requirement": [TEXT, "=1+1"]}),
    "kgst pairs": (
        lambda path: call("kgst.pairs.read_pairs", path),
        {"sentence": [TEXT], "formula": ["G[0,2](x > 1.5)"]},
    ),
    "kgst traces": (
        lambda path: {name.lower(): list(own) for name, own in call("kgst.logs.read_traces", path).signals.items()},
        {"time": [0.0, 0.5], "x": [1.25, -3.0]},
    ),
    "easydistill rows": (easydistill, {"prompt": [TEXT], "chosen": ["=1+1"], "rejected": ["no"], "beta": [0.5]}),
    "backtrack episodes": (
        lambda path: call("backtrack.episodes.score_episodes", path, call("backtrack.evaluation.Scorer")),
        {"task": [TEXT], "gold": ['click("a",[0,0][5,5])'], "predicted": ["complete"]},
    ),
    "atd captions": (
        captions,
        {"scan": ["s", "s"], "viewpoint": ["a", "b"], "neighbour": ["b", "a"], "caption": [TEXT, "hall"]},
    ),
    "dubs2st pairs": (audio_pairs, {"source": ["a.wav"], "target": ["a.wav"], "text": [TEXT]}),
}
SAVED = {
    "bom": lambda table: "\ufeff" + table.to_csv(index=False),
    "crlf": lambda table: table.to_csv(index=False, lineterminator="\r\n"),
    "semicolons": lambda table: table.to_csv(index=False, sep=";", decimal=","),
    "capitals": lambda table: table.rename(columns=str.upper).to_csv(index=False),
    "empty rows": lambda table: re.sub("\n", "\n\n" + "," * (table.shape[1] - 1) + "\n", table.to_csv(index=False)),
    "title": lambda table: "Export of 7 May\n" + table.to_csv(index=False),
}


def comparable(result):
    return result.astype(str).to_dict("list") if isinstance(result, pd.DataFrame) else result


@pytest.mark.parametrize("name", INPUTS)
def test_however_it_was_saved(name, tmp_path):
    read, table, path = INPUTS[name][0], pd.DataFrame(INPUTS[name][1]), tmp_path / "mine.csv"
    table.to_csv(path, index=False)
    clean = comparable(read(path))
    for way, saved in SAVED.items():
        path.write_bytes(saved(table).encode())
        assert comparable(read(path)) == clean, way
    table.to_excel(path := path.with_suffix(".xlsx"), index=False)
    assert len(clean) and comparable(read(path)) == clean


@pytest.mark.parametrize("name", [name for name in INPUTS if not name.startswith("transenv")])
def test_under_the_users_own_column_names(name, tmp_path):
    read, table, path = INPUTS[name][0], pd.DataFrame(INPUTS[name][1]), tmp_path / "mine.csv"
    table.to_csv(path, index=False)
    clean = comparable(read(path))
    chosen = {column: f"my column {at}" for at, column in enumerate(table)}
    table.rename(columns=chosen).rename(columns=str.upper).to_csv(path, index=False)
    with renaming_columns([path], chosen):
        assert comparable(read(path)) == clean


def test_a_chosen_column_displaces_its_namesake_in_that_file_and_block_only(tmp_path):
    mine, other = tmp_path / "mine.csv", tmp_path / "other.csv"
    for path in mine, other:
        path.write_text("source,target,text,body\na,b,c,d\n")
    wanted = ["source", "target", "text"]
    with renaming_columns([mine], {"source": "target", "target": "source", "text": "body"}):
        assert list(read_table(mine, wanted).iloc[0]) == ["b", "a", "d"]
        assert list(read_table(other, wanted).iloc[0]) == ["a", "b", "c"]
    assert list(read_table(mine, wanted).iloc[0]) == ["a", "b", "c"]


def test_chosen_columns_do_not_count_as_a_change_of_code(tmp_path):
    before = reachable_source(read_table)
    with renaming_columns([tmp_path / "mine.csv"], {"text": "body"}):
        assert reachable_source(read_table) == before


def episodes_with_other_names(folder):
    path = folder / "mine.csv"
    path.write_text("job,right,mine,predicted\na,complete,complete,wrong\nb,complete,complete,wrong\n")
    return path


def test_a_run_reads_the_chosen_columns(tmp_path):
    path = episodes_with_other_names(tmp_path)
    results = replicata.run("backtrack", episodes=path, columns="task=job,gold=right,predicted=mine", out=tmp_path)
    steps = results.frames["steps"]
    assert list(steps["task"]) == ["a", "b"] and list(steps["predicted"]) == ["complete"] * 2


@pytest.mark.parametrize(
    "columns, message",
    [
        ("task=jbo", "columns names 'jbo', which no table of this run has. In mine.csv: .* Found: 'job'"),
        ("task", "entries such as text=body"),
        ("task=", "entries such as text=body"),
        ("task=job,gold=JOB", "one column twice"),
        ("task=job,task=right", "one column twice"),
    ],
)
def test_a_mistyped_column_is_refused_before_the_run(columns, message, tmp_path):
    with pytest.raises(replicata.InputError, match=message):
        replicata.run("backtrack", episodes=episodes_with_other_names(tmp_path), columns=columns, out=tmp_path)
