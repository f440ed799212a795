import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.answers import parse_yes_no


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (" Yes.", True),
        ("no", False),
        ("No, there are two.", False),
        ("Yes it does", True),
        ("There is one person. Yes.", True),
        ("The answer is no.", False),
        ("Yes or no?", None),
        ("Yes. No.", None),
        ("Nobody noticed yesterday.", None),
        ("There is no way to tell.", None),
        ("<think>Yes.", None),
        ("", None),
    ],
)
def test_yes_no(reply, expected):
    assert parse_yes_no(reply) is expected


@given(st.booleans(), st.sampled_from(["{}", "**{}**", '"{}."', "Answer: {}", "({})"]), st.text(max_size=30))
def test_yes_no_ignores_reasoning_and_decoration(answer, decoration, reasoning):
    assert parse_yes_no(f"<think>{reasoning}</think>\n" + decoration.format("YES" if answer else "No")) is answer
