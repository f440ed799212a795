import pandas as pd

from replicata.papers.fintagging import claims

HELPED = pd.DataFrame({"task": "gold candidate", "concept": "A", "first": "B", "offered": 10}, range(26))


def test_right_choices_that_all_lie_in_one_context_are_not_above_chance():
    """Counted as independent, 8 of 26 would be: their Wilson interval starts at 0.165."""
    helped = HELPED.assign(replicata=["A"] * 8 + ["C"] * 18)
    assert claims.linker("m", helped.assign(unit=helped.index // 8)).fault
    assert not claims.linker("m", helped.assign(unit=helped.index)).fault


def test_a_model_that_always_takes_the_first_candidate_has_not_chosen():
    firsts = ["A"] * 13 + ["B"] * 13
    assert "same output" in claims.linker("m", HELPED.assign(first=firsts, replicata=firsts, unit=HELPED.index)).fault
