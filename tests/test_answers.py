import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.answers import parse_choice, parse_json, parse_number, parse_yes_no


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


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("B", "B"),
        ("b.", "B"),
        ("(c)", "C"),
        ("**D**", "D"),
        ("A. Photosynthesis", "A"),
        ("C) a lever\n\nA lever has a pivot.", "C"),
        ("The answer is A because it floats.", "A"),
        ("The answer is: **(b)**", "B"),
        ("**Final Answer:**\n\nC", "C"),
        (r"So $\boxed{\text{D}}$", "D"),
        ("The answer is A. No, wait: the answer is C.", "C"),
        ("A. is wrong\nB. is wrong\nThe correct option is C", "C"),
        ("Option B is correct.", "B"),
        ("I would choose D here.", "D"),
        ("I think it's B.", "B"),
        ("<think>The answer is A.</think>B", "B"),
        ("The answer is B, and A is a trap.", "B"),
        ("The answer is Berlin.", None),
        ("The answer is a lever.", None),
        ("The answer is A lever.", None),
        ("A lever is simplest.", None),
        ("I cannot say.", None),
        ("The answer is A or B.", None),
        ("A. one\nB. two\nC. three", None),
        ("The answer is E.", None),
        ("D.C. is the capital.", None),
        ("Vitamin C helps at 40 °C.", None),
        ("<think>The answer is A", None),
        ("", None),
    ],
)
def test_choices(reply, expected):
    assert parse_choice(reply, 4) == expected


@given(st.integers(0, 25), st.sampled_from(["{}", "({})", "**{}**", "Answer: {}", "A dog barks. The answer is {}."]))
def test_a_letter_is_read_only_if_there_is_such_an_option(position, form):
    letter = chr(65 + position)
    assert parse_choice(form.format(letter), position + 1) == letter
    assert parse_choice(form.format(letter), position) is None


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("The answer is 18 dollars for 9 eggs.", 18),
        ("The answer is 3 + 4 = 7.", 7),
        ("The answer is 5. No: the answer is **-2.5**.", -2.5),
        ("She has 4, then 12.", 12),
        ("3 of them\n#### 1,234", 1234),
        (r"\boxed{\frac{3}{4}}", 0.75),
        (r"The answer is \$1{,}500, from 3 sales", 1500),
        ("The answer is -$40", -40),
        ("It is 10-7", 7),
        ("Answer: .5", 0.5),
        ("<think>7</think>No idea.", None),
        ("CO2 is a gas.", None),
        ("1/0", None),
    ],
)
def test_numbers(reply, expected):
    assert parse_number(reply) == expected


@given(
    st.integers(-(10**9), 10**9),
    st.sampled_from(["{}", "{:,}", "Of 3 ways, the answer is **{:,}**.", "2 + 2\n#### {}"]),
)
def test_a_written_number_is_read_back(number, form):
    assert parse_number(form.format(number)) == number


@given(st.text("AB(). 1,/-e*\n$answer is"))
def test_no_reply_raises(reply):
    assert parse_choice(reply, 2) in ("A", "B", None) and isinstance(parse_number(reply), float | None)


leaves = st.none() | st.booleans() | st.integers() | st.text()
values = st.recursive(
    leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
)


@given(
    st.dictionaries(st.text(max_size=3), values, max_size=3),
    st.sampled_from(["{}", "Here [1]:\n```json\n{}\n```\nDone."]),
)
def test_json_is_read_back_and_its_cut_off_form_is_not(value, form):
    text = json.dumps(value)
    assert parse_json(form.format(text)) == value
    assert parse_json('{"result": [' + text + ",") is None
