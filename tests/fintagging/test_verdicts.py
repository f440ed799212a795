import pandas as pd

from replicata.papers.fintagging import claims


def test_right_choices_that_all_lie_in_one_context_are_not_above_chance():
    """Counted as independent, 8 of 26 would be: their Wilson interval starts at 0.165."""
    helped = pd.DataFrame({"system": "m", "setting": "gold facts and candidate", "chance": 0.1}, range(26))
    helped["right"] = helped.index < 8
    assert claims.linker("m", helped.assign(context=helped.index // 8)).fault
    assert not claims.linker("m", helped.assign(context=helped.index)).fault
