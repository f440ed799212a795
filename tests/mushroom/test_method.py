import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mock_server import serving
from rapidfuzz.distance import Levenshtein
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from replicata import InputError
from replicata.models import Reply
from replicata.models.spec import ModelSpec
from replicata.papers.mushroom import detect, ensemble, score, steps
from replicata.papers.mushroom.alignment import align, nearest
from replicata.papers.mushroom.files import as_predictions, read_predictions
from replicata.papers.mushroom.metrics import Labels, cor, from_spans, iou, judge_areas
from replicata.papers.mushroom.prompting import read_extraction, read_vote
from replicata.papers.mushroom.released import distinct_runs
from replicata.stats import bootstrap_interval


class Scripted:
    def __init__(self, label, quotes, vote):
        self.label, self.model, self.quotes, self.vote, self.judged = label, self, quotes, vote, []

    def fits(self, prompt, tokens):
        return True

    def generate(self, prompts, tokens, **sampling):
        prompts = list(prompts)
        self.judged += [prompt for prompt in prompts if "JSON" not in prompt]
        quoted = self.quotes
        if isinstance(quoted, list):
            quoted = json.dumps(
                {"soft_labels": [{"text": text, "prob": 0.9} for text in quoted], "hard_labels": quoted}
            )
        return [Reply(quoted if "JSON" in prompt else self.vote, False, 0, 0) for prompt in prompts]


@pytest.fixture(autouse=True)
def scripted(monkeypatch):
    monkeypatch.setattr(ensemble, "askers", list)


@pytest.mark.parametrize(
    "answer, quotes, offsets",
    [
        ("👩‍🔬🎉 in 1902", ["1902"], [(8, 12)]),
        ("ولد عام ١٩٠٢ هنا", ["١٩٠٢"], [(8, 12)]),
        ("वह दिल्ली में है", ["दिल्ली"], [(3, 9)]),
        ("\n他生于北京，死于北京。", ["北京", "北京"], [(4, 6), (9, 11)]),
        (" In 1902 he was 19, she 19.", ["19", "19"], [(16, 18), (24, 26)]),
        ("🎉 On Mount Kilimanjaro.", ["Mount Kilimanjero"], [(5, 22)]),
    ],
)
def test_offsets(answer, quotes, offsets):
    spans = detect("Q?", answer, [Scripted("a", quotes, "0"), Scripted("b", [], "1")]).dropna(subset="start")
    assert list(zip(spans["start"], spans["end"], strict=True)) == offsets
    assert spans["text"].tolist() == [answer[start:end] for start, end in offsets]


@pytest.mark.parametrize(
    "written, quoted",
    [
        ("St Ann’s", "St Ann's"),
        ("St Ann's", "St Ann’s"),
        ("“Ra”", '"Ra"'),
        ("«Ra»", '"Ra"'),
        ("1902–05", "1902-05"),
        ("a—b", "a--b"),
        ("−5\u202f°C", "-5 °C"),
        ("New\n  York", "New York"),
        ("Zoe\u0308", "Zoë"),
        ("Zoë", "Zoe\u0308"),
        ("so…", "so..."),
        ("ﬁve", "five"),
        ("１９０２", "1902"),
        ("١٩٠٢", "1902"),
        ("Ber\u00adlin", "Berlin"),
        ("Straße", "STRASSE"),
        ("St Ann’s Church", "St Ann's Chirch"),
    ],
)
def test_typography_does_not_hide_a_quotation(written, quoted):
    [place] = align([quoted], f"Oﬀ…  {written} it is.")
    assert (place.start, place.end) == (5, 5 + len(written))


def test_other_words_are_not_taken_for_typography():
    assert align(["St Bob's", "1903", "Zoe", "\u200b"], "St Ann’s, 1902, Zoë") == [None] * 4
    assert align(["may"], "May it? It may.")[0].start == 11


@given(st.text(min_size=1), st.text())
def test_any_place_lies_inside_the_answer(text, answer):
    [place] = align([text], answer)
    assert place is None or 0 <= place.start < place.end <= len(answer)


@pytest.mark.parametrize(("vote", "threshold", "marked"), [("0.75", 0.7, True), ("0.3", 0.35, False)])
def test_an_unreadable_vote_neither_vetoes_a_span_nor_lifts_it(vote, threshold, marked):
    models = [Scripted("a", ["six"], "0"), Scripted("b", [], vote), Scripted("c", [], vote), Scripted("d", [], "Eh?")]
    span = detect("Q?", "It is six.", models, threshold=threshold).iloc[0]
    assert (span["probability"], span["hallucinated"]) == (float(vote), marked)


def test_a_judge_is_rated_on_its_readable_votes():
    votes = pd.DataFrame({"item": range(30), "is_true": [True, False, False] * 10, "vote": [0.2, 0.1, None] * 10})
    areas = judge_areas(pd.concat([votes.assign(judge="a"), votes.assign(judge="mute", vote=np.nan)]), seed=0)
    assert areas[["value", "spans", "able"]].to_numpy().tolist() == [[1, 20, True], [0.5, 0, False]]


def test_three_votes_of_0_7_pass_and_judges_never_see_the_answer_or_their_own_span():
    models = [Scripted(name, quotes, "0.7") for name, quotes in zip("abcd", [["six"]] * 3 + [["legs"]], strict=True)]
    spans = detect("How many?", "A spider has six legs.", models)
    assert spans["hallucinated"].all() and spans["majority"].tolist() == [True, True, True, False]
    assert [sorted(votes) for votes in spans["votes"]] == [list("bcd"), list("acd"), list("abd"), list("abc")]
    assert all("spider" not in prompt and "How many?" in prompt for model in models for prompt in model.judged)


def test_what_is_unreadable_is_shown():
    spans = detect("Q?", "It is six.", [Scripted("a", ["six", "seventy"], "1"), Scripted("b", "No idea.", "1.5")])
    assert spans["status"].tolist() == ["exact", "not in the answer", "unreadable reply"]
    assert spans.loc[0, ["votes", "hallucinated"]].tolist() == [{"b": None}, False]
    assert np.isnan(spans.at[0, "probability"])
    assert spans.at[2, "reply"] == "No idea."


@pytest.mark.parametrize(
    "reply, vote",
    [
        ("0.9\n\nThe wall fell in 1989.", 0.9),
        ("0\nIt has 1 moon.", 0),
        ("90%\n\nIt fell in 1989.", 0.9),
        ("1. It is the wrong year.\n2. So: 0.8", 0.8),
        ("1989\n", None),
    ],
)
def test_a_vote_that_stands_alone_is_not_lost_to_its_explanation(reply, vote):
    assert read_vote(reply) == vote


def test_a_judges_interval_is_that_of_scikit_learns_area_over_whole_answers():
    random = np.random.default_rng(0)
    votes = pd.DataFrame({"judge": "a", "item": random.integers(5, size=30), "vote": random.integers(4, size=30) / 3})
    votes["is_true"] = votes["item"] < 2  # So that some resamples have one class.

    def area(answers):
        rows = votes.iloc[np.concatenate([np.flatnonzero(votes["item"] == answer) for answer in answers])]
        return roc_auc_score(rows["is_true"], rows["vote"]) if rows["is_true"].nunique() == 2 else 0.5

    expected = [area(range(5)), *bootstrap_interval(area, 5, seed=3)]
    assert judge_areas(votes, seed=3).loc[0, ["value", "low", "high"]].tolist() == pytest.approx(expected)
    assert judge_areas(votes.assign(item=0), seed=3)["low"].isna().all()


def test_a_copy_of_a_run_does_not_vote_twice():
    spans = {"first": (0, 2, 0.9), "other": (0, 3, 0.9), "copy": (0, 2, 0.6)}
    assert list(distinct_runs({name: {"x": from_spans(4, [span], None)} for name, span in spans.items()})) == [
        "first",
        "other",
    ]


def test_one_model_is_no_ensemble():
    with pytest.raises(InputError, match="two or more"):
        detect("Q?", "A.", ["one"])


@given(st.text("abc", min_size=5, max_size=14), st.text("abc", max_size=25))
def test_the_fuzzy_search_finds_the_best_stretch(text, answer):
    ends = range(len(answer) + 1)
    best = max((Levenshtein.normalized_similarity(text, answer[a:b]) for a in ends for b in ends if a < b), default=0)
    found = nearest(text, answer, 0.7)
    assert found.similarity == pytest.approx(best) if best >= 0.7 - 1e-9 else found is None


@given(st.text(), st.text(min_size=1), st.text())
def test_a_literal_quotation_is_found(before, text, after):
    [place] = align([text], answer := before + text + after)
    assert answer[place.start : place.end] == text


@given(
    st.text()
    | st.recursive(
        st.none() | st.floats() | st.text(max_size=3),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.sampled_from(["soft_labels", "hard_labels", "text", "prob"]), inner)
        ),
    ).map(json.dumps)
)
def test_any_reply_gives_probabilities_or_nothing(reply):
    assert all(0 <= each.probability <= 1 for each in read_extraction(reply).quotations)
    assert 0 <= (read_vote(reply) or 0) <= 1


@given(st.lists(st.tuples(*[st.sampled_from([0, 0.3, 0.5, 1.0])] * 2), min_size=1, max_size=30))
def test_metrics_against_sets_and_scipy_and_through_a_file(tmp_path_factory, pairs):
    gold, ours = (Labels(np.array(side, float), np.array(side) > 0.5) for side in zip(*pairs, strict=True))
    left, right = (set(np.flatnonzero(side.hard)) for side in (gold, ours))
    assert iou(gold, ours) == (len(left & right) / len(left | right) if left | right else 1)
    varying = [len(set(side.soft)) > 1 for side in (gold, ours)]
    assert cor(gold, ours) == pytest.approx(
        spearmanr(gold.soft, ours.soft)[0] if all(varying) else int(not any(varying))
    )
    (path := tmp_path_factory.mktemp("marks") / "marks.jsonl").write_text(as_predictions({"x": ours}))
    again = read_predictions(path, pd.DataFrame({"answer": {"x": "a" * len(pairs)}}))["x"]
    assert np.array_equal(again.soft, ours.soft) and np.array_equal(again.hard, ours.hard)


@pytest.mark.parametrize(
    "rows, message",
    [
        ([{"id": "a", "hard_labels": []}], "lacks the ids b, c"),
        ([{"id": key, "hard_labels": []} for key in "abcd"], "lack its ids d"),
        ([{"id": key, "hard_labels": []} for key in "abca"], "repeated in row 4"),
        ([{"id": key, "hard_labels": [[0, 9]]} for key in "abc"], "row 1 .* from 0 to 9"),
        ([{"id": key, "hard_labels": ["text"]} for key in "abc"], "must look like"),
        ([{"id": key} for key in "abc"], "neither"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, rows, message):
    gold = [{"id": key, "model_output_text": "text", "hard_labels": []} for key in "abc"]
    for name, records in ("gold", gold), ("ours", rows):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
    with pytest.raises(InputError, match=message):
        score(tmp_path / "gold.jsonl", tmp_path / "ours.jsonl")


def test_a_vote_on_the_authors_spans_has_the_runs_length_and_temperature(monkeypatch):
    monkeypatch.setattr(steps, "judge_cases", lambda spans: [("Where?", "Paris", "")])
    with serving() as server:
        judges = [ModelSpec("judge", base_url=server.url)]
        values = {"protocols": ["generate"], "max_new_tokens": 1024, "temperature": 0.7, "seed": 0}
        steps.judge_released(pd.DataFrame({"item": ["a"]}), models=judges, **values)
    asked = server.requests[-1]["body"]
    assert (asked.get("max_tokens") or asked["max_completion_tokens"], asked["temperature"]) == (128, 0.7)
