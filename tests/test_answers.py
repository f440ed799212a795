import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replicata.answers import parse_choice, parse_json, parse_number, parse_yes_no

ANALYSIS = "<|channel|>analysis<|message|>"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (" Yes.", True),
        ("no", False),
        ("No, there are two.", False),
        ("Yes it does", True),
        ("There is one person. Yes.", True),
        ("The answer is no.", False),
        ("<answer>yes</answer>", True),
        (r"\boxed{\text{No}}", False),
        ("Yes. If it were night, the answer would be no.", True),
        ("If you count the child, the answer is no.", False),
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
        (r"The answer is B, since the area is $\boxed{A = 12}$.", "B"),
        ("The answer is B. A common wrong answer is D.", "B"),
        ("The answer is B. You might think the answer is D.", "B"),
        ("If the answer is A, ice would sink. So I pick C.", "C"),
        ("I would not choose A.", None),
        ("I wouldn't pick option A.", None),
        ("Option A is wrong.", None),
        ("I would not choose A; I choose D.", "D"),
        ("Answer: A DNA strand", None),
        ("Answer: A 5 kg mass", None),
        ("[THINK]The answer is A. No, wait.[/THINK]C", "C"),
        ("[THINK]The answer is A.", None),
        (f"{ANALYSIS}The answer is A.<|end|><|start|>assistant<|channel|>final<|message|>C<|return|>", "C"),
        (f"{ANALYSIS}The answer is A.", None),
        ("analysisThe answer is A.assistantfinalC", "C"),
        ("analysisThe answer is A.", None),
        ("The answer is A. The assistant finally agrees.", "A"),
        ("Analysis: the answer is A.", "A"),
        ("<answer>B</answer>", "B"),
        ("<answer>\n b \n</answer>", "B"),
        (r"<answer>\boxed{B}</answer>", "B"),
        ("The correct answer to this question is B.", "B"),
        (r"\fbox{B}", "B"),
        (r"The answer is $\boxed{\textbf{(C) } 12}$", "C"),
        ("### Answer\nD", "D"),
        ("Antwort: B", "B"),
        ("La réponse est C.", "C"),
        ("答案：B", "B"),
        ("所以答案是Ｃ。", "C"),
        ("答案是B选项", "B"),
        ("Answer: C\nIf the gas were ideal, the answer would be A.", "C"),
        ("Answer: C. The answer would be A if the gas were ideal.", "C"),
        ("Answer: C. In a vacuum, the answer would be A.", "C"),
        ("C. If the gas is ideal, the answer is A.", "C"),
        ("The answer is C. Otherwise the answer would be A.", "C"),
        ("If the gas were ideal, the answer would be A.", None),
        ("If we ignore friction, the answer is A.", "A"),
        ("If the gas is ideal, the answer is A. If it is real, the answer is C.", None),
        ("The answer is A. Wait, if friction counts, the answer is C.", "C"),
        ("B. Many students pick C, but that ignores friction.", "B"),
        ("B. It is tempting to choose C.", "B"),
        ("The answer is B. Some people say the answer is C.", "B"),
        ("B. Many think C is correct.", "B"),
        ("B. A is correct only if there is no friction.", "B"),
        ("Many students pick C.", None),
        ("None fits, but if forced to choose one: D", "D"),
        ("B\n\nA) is too small.\nC) is too large.", "B"),
        ("A\nB\nC", None),
        ("", None),
    ],
)
def test_choices(reply, expected):
    assert parse_choice(reply, 4) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [("A DNA strand", "C"), ("Answer: **a lipid**.", "B"), ("Vitamin A", "D"), ("A", "A"), ("A DNA test", None)],
)
def test_an_options_own_text_names_it(reply, expected):
    assert parse_choice(reply, 4, ["A protein", "A lipid", "A DNA strand", "Vitamin A"]) == expected


def test_a_lone_letter_is_a_letter_among_blood_groups():
    assert [parse_choice(reply, 4, ["O", "A", "B", "AB"]) for reply in ("B", "AB", "O")] == ["B", "D", "A"]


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
        ("It is 10-7", None),
        ("It is 10-7=3", 3),
        ("Answer: .5", 0.5),
        ("<think>7</think>No idea.", None),
        ("CO2 is a gas.", None),
        ("1/0", None),
        (r"\boxed{12\,500}", 12500),
        (r"12,\!500", 12500),
        ("12\u202f500", 12500),
        ("The answer is 1 250 000.", 1250000),
        ("1,00,000 rupees", 100000),
        ("Antwort: 2,5", 2.5),
        ("Antwort: 1.200,50 €", 1200.5),
        ("0,125", 0.125),
        (r"\boxed{3\frac{1}{2}}", 3.5),
        (r"\boxed{-3\tfrac12}", -3.5),
        ("3 1/2", 3.5),
        ("2½", 2.5),
        ("¾", 0.75),
        (r"\frac{-3}{4}", -0.75),
        (r"-\dfrac{3}{4}", -0.75),
        ("The area is 24 cm^2.", 24),
        ("The area is 24 m².", 24),
        (r"\boxed{24 \text{ cm}^{2}}", 24),
        (r"\boxed{90^\circ}", 90),
        ("-€40", -40),
        ("–7", -7),
        ("Pages 3–7", None),
        (r"\boxed{3 \times 10^{4}}", 30000),
        ("2.5 × 10⁻³", 0.0025),
        (r"\boxed{2^{10}}", 1024),
        (r"\boxed{2\sqrt{9}}", 6),
        (r"\boxed{1 + \sqrt{2}}", None),
        (r"\boxed{\frac{x}{2}}", None),
        ("答案是42。", 42),
        ("答案是-42，因为6×7=42", -42),
        (r"The answer is \boxed{42} since 6*7=42 and 42/2=21", 42),
        ("The answer is 18 when x = 3.", 18),
        ("The answer is 42 = 6 * 7.", 42),
        ("The answer is x_1 = 5.", 5),
        ("The answer is 12. A common wrong answer is 14.", 12),
        ("<answer>7</answer> Checked in 2 ways.", 7),
        ("So she makes $18 a day from selling 9 eggs.", 18),
        ("16 - 7 = 9 eggs are left. So she makes $18 a day from selling 9 eggs.", 18),
        ("720 / 360 = 2. So 720 grams of food will last for 2 days.", 2),
        ("After 3 months, he owes 106.", 106),
        ("Answer: After 3 months, he owes 106.", 106),
        ("Answer: His profit if he sells 20 candles is $30.", 30),
        ("He drives 180 miles in 3 hours.", 180),
        ("The candle is 8 cm shorter at 5:00 PM.", 8),
        ("They have 120 friends (50 + 70).", 120),
        ("She has 9 eggs, so she makes $18.", 18),
        ("She makes $18, not $9.", 18),
        ("She makes $18. If she sold 10 eggs, she would make $20.", 18),
        ("The answer is 18. If she had 10 eggs, the answer would be 20.", 18),
        ("The answer is 5. Wait, if we add the tax, the answer is 7.", 7),
        ("If we add them, the answer would be 7.", 7),
        ("18\n\nShe sells 9 eggs at $2 each.", 18),
        ("42 (see step 3)", 42),
        ("It is 42, as in Equation 2.", 42),
        ("It is 42 [1].", 42),
        ("Ann has 5 and Bo has 7.", None),
        ("The answer is 2.5 million", 2_500_000),
        ("Answer: $1.1M", 1_100_000),
        ("The answer is 50k.", 50_000),
        ("The answer is 300K.", 300),
        ("The answer is negative 4.", -4),
        ("The answer is minus 4.", -4),
        ("10 minus 4 is 6.", 6),
        ("The answer is 3:30.", None),
        ("The answer is 2:3", None),
        ("The answer is 3:00 PM.", 3),
        ("About 3 hundred thousand.", 300_000),
        ("答案是3.5万", 35_000),
        ("答案是3千克", 3),
        ("The answer is 2 M.", 2),
        ("The answer is 7 dozen.", 7),
        ("The answer is 3 millionaires.", 3),
        ("The answer is 18 or 19", None),
        ("The answer is 180 or 181 eggs.", None),
        ("The answer is either 18 eggs or 19 eggs.", None),
        ("The answer is 18 (or maybe 19).", None),
        ("The answer is between 18 and 20.", None),
        ("It takes 18 to 20 days.", None),
        ("The answer is 14.60 or 14.70.", None),
        ("The answer is x = 2 or x = 3.", None),
        (r"\boxed{18} or \boxed{19}", None),
        ("The answer is not 18.", None),
        ("The answer is 1/2 or 0.5.", 0.5),
        ("The answer is 90 minutes or 1.5 hours.", 90),
        ("The answer is 0.7 or 70%.", 0.7),
        ("I cannot solve problem 3.", None),
        ("She has 16 eggs. Without the price, I can't determine her income.", None),
        ("Step 1: read the question.\n2. Think.", None),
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


@given(st.integers(1000, 10**12), st.sampled_from([",", r"\,", r",\!", "{,}", "\u202f", "\u00a0", " ", "'"]))
def test_any_mark_between_thousands(number, mark):
    assert parse_number(rf"\boxed{{{number:,}}}".replace(",", mark)) == number


ASIDES = [" (see step {})", " after {} days", " from selling {} eggs", ", not {}", ". If it rained, it would be {}"]


@given(st.integers(1, 999), st.integers(1, 999), st.sampled_from(["She gets", "Answer:"]), st.sampled_from(ASIDES))
def test_a_number_beside_the_answer_is_never_the_answer(answer, other, opening, aside):
    assert parse_number(f"{opening} {answer}{aside.format(other)}.") == answer
    assert parse_number(f"{opening} {answer} or {answer + other}.") is None


@given(st.integers(1, 9999), st.sampled_from([("thousand", 10), ("million", 10**4), ("billion", 10**7)]))
def test_a_word_of_scale_gives_the_exact_value(hundredths, scale):
    word, per_hundredth = scale
    assert parse_number(f"The answer is {hundredths / 100:.2f} {word}.") == hundredths * per_hundredth


@given(st.integers(1, 99), st.integers(1, 9), st.integers(10, 99))
def test_a_mixed_number(whole, above, below):
    for written in f"{whole} {above}/{below}", rf"{whole}\frac{{{above}}}{{{below}}}":
        assert parse_number(f"The answer is {written}.") == whole + above / below


@given(st.text("AB(). 1,/-e*\n$answer is^{}\\_½²"))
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
