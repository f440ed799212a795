"""The early warning, and the classes that a user gives."""

import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from replicata import InputError
from replicata.papers.chnci.comments import read_stream
from replicata.papers.chnci.incidents import first_hours, predicted_labels, roc_area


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


def test_classes_as_people_type_them(tmp_path):
    rows = ["a,TRUE", "a,", "b,0", "c,"]
    lines = ["time,text,incident,Bullying", *(f"2024-08-07 10:00,x,{row}" for row in rows)]
    (path := tmp_path / "c.csv").write_text("\n".join(lines))
    assert read_stream(path)["bullying"].tolist() == [True, True, False, pd.NA]
    path.write_text("\n".join([*lines, "2024-08-07 10:00,x,b,1"]))
    with pytest.raises(InputError, match="differs from an earlier row.* row 6"):
        read_stream(path)
