"""Checks that a claim's test can tell its effect from the opposite, for any paper.

A paper with a module of claims has `tests/SLUG/plants.py`. Its `PLANTS` maps the name of each claim that has a test to
a function of `sign` and a random generator. That returns the test's arguments, with the claimed effect planted
(sign 1) or its opposite (sign -1).

Its `SPOILED` maps the name of each finding about a system to the ways in which that evidence can be worthless:
"constant", "chance", "placebo" or "below control". Each is a function of a random generator that returns the test's
arguments.
"""

import runpy
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np

from replicata.reporting.claims import PaperClaim


def tested_claims(slug):
    module = import_module(f"replicata.papers.{slug}.claims")
    return {name: value for name, value in vars(module).items() if isinstance(value, PaperClaim) and value.test}


@cache
def plants(slug):
    return runpy.run_path(str(Path(__file__).parent / slug / "plants.py"))


def planted_verdicts(slug, name):
    """The claim's verdicts on its planted effect and on the opposite."""
    plant, claim = plants(slug)["PLANTS"][name], tested_claims(slug)[name]
    return [claim.row(claim.test(*plant(sign, np.random.default_rng(0))), True).verdict for sign in (1, -1)]


def spoiled_verdict(slug, name, way):
    spoil, claim = plants(slug)["SPOILED"][name][way], tested_claims(slug)[name]
    return claim.row(claim.test(*spoil(np.random.default_rng(0))), True).verdict
