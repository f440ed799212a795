"""The early warning, and the control that only counts."""

import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from replicata import InputError
from replicata.papers.chnci.comments import read_classes
from replicata.papers.chnci.criteria import COUNTING, SIZE, TUNED, Rule, compare_rules
from replicata.papers.chnci.released import incidents, shipped_counts
from replicata.papers.chnci.warning import first_hours, predicted_labels, roc_area


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=2))
def test_the_roc_area_against_scikit_learn(pairs):
    scores, classes = zip(*pairs, strict=True)
    assume(len(set(classes)) == 2)
    assert roc_area(scores, classes) == pytest.approx(roc_auc_score(classes, scores))


@given(st.lists(st.integers(1, 50), min_size=1, max_size=9), st.integers(1, 6))
def test_later_hours_change_no_early_score(sizes, hours):
    def stream(sizes):
        times = pd.date_range("2025-03-01", periods=len(sizes), freq="h")
        return pd.DataFrame({"incident": "x", "hour": times, "comments": sizes, "offensive": 1})

    early = first_hours(stream([20, *sizes]), hours)
    pd.testing.assert_frame_equal(early, first_hours(stream([20, *sizes[: hours - 1]]), hours))


def test_no_comment_is_labelled_by_a_detector_that_saw_its_incident():
    """Each incident has its own insult and greeting, so only a detector that had seen it could tell them apart."""
    words = [chr(0x4E00 + number) * 2 for number in range(16)]
    comments = pd.DataFrame(
        [(n // 2, word, n % 2) for n, word in enumerate(words)] * 5, columns=["incident", "text", "label"]
    )
    predicted = predicted_labels(comments, pd.Series([True, False] * 4), seed=0)
    assert (predicted == comments["label"]).mean() == 0.5


def test_counting_is_nearly_as_good_as_the_tuned_rule():
    table = compare_rules(shipped_counts(), incidents()["bullying"], Rule(), 0).set_index("rule")
    assert table.loc[[COUNTING, TUNED], ["precision", "recall"]].round(2).to_numpy().tolist() == [
        [0.9, 0.91],
        [0.9, 0.96],
    ]
    gaps = table["bullying_flagged"] / 47 - table["normal_flagged"] / 48
    assert table["lead"].tolist() == pytest.approx((gaps - gaps[SIZE]).tolist())
    assert table.at["either", "lead_high"] < 0


def test_classes_as_people_type_them(tmp_path):
    rows = ["a,TRUE", "a,", "b,0", "c,"]
    (path := tmp_path / "c.csv").write_text("time,text,incident,Bullying\n" + "".join(f"0,x,{row}\n" for row in rows))
    assert read_classes(path).to_dict() == {"a": True, "b": False}
    path.write_text(path.read_text() + "0,x,b,1\n")
    with pytest.raises(InputError, match="differs from an earlier row.* row 6"):
        read_classes(path)
