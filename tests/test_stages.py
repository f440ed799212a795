"""What follows from a stage's declaration: its parameters, the plan, and the store's key."""

import runpy
from dataclasses import replace

import pandas as pd
import pytest

from replicata.models.spec import ModelSpec
from replicata.papers.basic import stages
from replicata.papers.basic.parameters import Parameters
from replicata.runs.plan import Plan, make_plan
from replicata.runs.recorder import Recorder
from replicata.runs.settings import resolve
from replicata.runs.stages import parameters_read
from replicata.training.sources import source_behind

PAPER = """
import pandas as pd
from replicata.papers.basic.parameters import Parameters
from replicata.runs.stages import Stages

stage = Stages(Parameters)
OFFSET = 1

def helper(value):
    return value * 2

@stage("recorded", stored=True)
def doubled(rows, p: Parameters):
    print("built")
    return pd.DataFrame({"value": helper(rows["value"]) + OFFSET + p.seed})
"""


@pytest.fixture
def compute(tmp_path, fresh_home, capsys):
    """Runs the stage in `source`. Returns its value, and whether it was built or came from the store."""

    def computed(source, value=10, **parameters):
        (path := tmp_path / f"paper{len(list(tmp_path.glob('*.py')))}.py").write_text(source)
        stage = runpy.run_path(str(path), run_name="paper")["doubled"]
        settings = resolve("basic", parameters)
        recorder = Recorder(settings, Plan(["doubled"], set()), tmp_path / "recorded")
        frame = recorder.compute(stage, (pd.DataFrame({"value": [value]}), settings.parameters))
        return frame["value"].item(), "built" in capsys.readouterr().out

    return computed


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [("+ OFFSET", "- OFFSET", 19), ("value * 2", "value * 3", 31), ("OFFSET = 1", "OFFSET = 5", 25)],
    ids=["the stage", "a helper", "a constant"],
)
def test_a_changed_source_rebuilds_the_stored_result(compute, old, new, expected):
    assert [compute(PAPER), compute(PAPER)] == [(21, True), (21, False)]
    assert compute(PAPER.replace(old, new)) == (expected, True)


def test_inputs_and_read_parameters_rebuild_it_and_nothing_else_does(compute):
    compute(PAPER)
    assert compute(PAPER.replace("value * 2", "value * 2  # twice"), min_word_count=3) == (21, False)
    assert [compute(PAPER, seed=4), compute(PAPER, value=0)] == [(25, True), (1, True)]


def test_another_dtype_rebuilds_it(compute):
    source = PAPER.replace("p.seed", "0 * len(p.encoder.name)")
    name = "sentence-transformers/all-MiniLM-L6-v2"
    built = [compute(source, encoder={"name": name, "dtype": dtype})[1] for dtype in ("float32", "float32", "bfloat16")]
    assert built == [True, False, True]


def test_the_source_of_a_real_stage_reaches_its_word_lists():
    source = "\n".join(source_behind(stages.score_released.function))
    assert "def project" in source and "burgundy" in source and "def forest_plot" not in source


def test_parameters_are_found_through_helpers_and_cannot_hide():
    assert stages.your_responses.reads == ["encoding", "factors", "limit", "responses", "seed"]

    def hiding(p: Parameters):
        return vars(p)

    with pytest.raises(TypeError, match="may only read fields"):
        parameters_read(hiding)


def test_every_parameter_of_basic_has_an_effect_in_some_run():
    read = set().union(*(stage.reads for stage in stages.stage.declared.values()))
    for profile in "study", "paper":
        read |= make_plan(resolve("basic", {"profile": profile})).parameters
    assert Parameters.model_fields.keys() - read == {"profile", "out_dir", "max_requests"}


def test_the_plan_of_the_study_and_of_its_replay():
    study = make_plan(resolve("basic", {"profile": "study"}))
    assert {spec.name.partition("/")[2] for spec in study.models} == {
        "sam-vit-base",
        "SmolVLM-500M-Instruct",
        "all-mpnet-base-v2",
        "all-MiniLM-L6-v2",
    }
    assert len(study.data) == 80 + 7 + 35 + 6
    replay = make_plan(resolve("basic", {"replay": "committed", "min_word_count": 50}))
    assert (replay.stages, replay.data) == (study.stages, [])
    assert replay.models == [ModelSpec("sentence-transformers/all-mpnet-base-v2")]


def test_a_replay_refuses_an_edited_input(tmp_path):
    settings = resolve("basic", {"replay": "committed"})
    p, recorder = settings.parameters, Recorder(settings, make_plan(settings), tmp_path)
    words = recorder.compute(stages.word_list, (p,))
    assert len(recorder.compute(stages.sign_accuracy, (words, p)))
    other = p.model_copy(update={"encoder": replace(p.encoder, name="a/b")})
    for arguments in (words.head(100), p), (words, other):
        with pytest.raises(ValueError, match="recorded for other inputs"):
            recorder.compute(stages.sign_accuracy, arguments)
