import shlex
from pathlib import Path

import papermill
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from replicata import InputError
from replicata.cli import parser
from replicata.models.spec import ModelSpec
from replicata.runs.catalogue import notebook_path, profiles, slugs
from replicata.runs.parameters import Parameter, as_plain, convert, declared
from replicata.runs.plan import command
from replicata.runs.settings import resolve


def of(kind):
    return Parameter("value", kind, None, "")


@pytest.mark.parametrize(
    ("kind", "typed", "expected"),
    [
        ("bool", "false", False),
        ("bool", "Yes", True),
        ("str", "1234e5", "1234e5"),
        ("str", 7, "7"),
        ("float", "1e-1", 0.1),
        ("list[str]", "a, b,", ["a", "b"]),
        ("list[ModelSpec]", ["a/b", {"name": "c/d", "label": "x"}], [ModelSpec("a/b"), ModelSpec("c/d", "x")]),
        ("Path", "x.csv", Path("x.csv").absolute()),
    ],
)
def test_conversion(kind, typed, expected):
    assert convert(of(kind), typed) == expected


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("int", "2.5"),
        ("int", 0),
        ("int", True),
        ("float", "nan"),
        ("bool", "maybe"),
        ("list[str]", '["a"]'),
        ("Path", ""),
    ],
)
def test_bad_values_name_their_parameter(kind, typed):
    with pytest.raises(InputError, match="value"):
        convert(of(kind), typed)


@given(st.lists(st.text(min_size=1).map(str.strip).filter(bool), min_size=1))
def test_values_survive_a_parameter_file(values):
    saved = yaml.safe_dump(as_plain(convert(of("list[str]"), values)))
    assert convert(of("list[str]"), yaml.safe_load(saved)) == values


def test_profile_own_work_and_overrides():
    assert resolve("basic", {}).profile == "sample"
    own = resolve("basic", {"models": "a/b", "max_new_tokens": "7"})
    assert (own.profile, own.own_work, own["released_texts"], own["max_new_tokens"]) == ("cpu", True, False, 7)
    assert resolve("basic", {"models": "a/b", "profile": "cpu"})["released_texts"] is True


def test_the_repeat_command_repeats():
    settings = resolve("basic", {"models": "a/b,c/d", "prompt": "Who's this; $(x), really?", "tile_images": "no"})
    assert resolve("basic", dict(parser().parse_args(shlex.split(command(settings))[1:]).p)) == settings


@pytest.mark.parametrize("slug", slugs())
def test_every_parameter_is_explained_and_known_to_papermill(slug):
    parameters = declared(slug)
    assert all(parameter.explanation for parameter in parameters.values())
    assert {"profile", "models", "limit", "seed", "out_dir"} <= parameters.keys()
    assert papermill.inspect_notebook(notebook_path(slug)).keys() == parameters.keys()
    for values in profiles(slug)["profiles"].values():
        assert all(parameters[name].default is None for name in values)
