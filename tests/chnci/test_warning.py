"""The early warning, and the classes that a user gives."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from replicata import InputError
from replicata.papers.chnci.comments import read_stream
from replicata.papers.chnci.incidents import first_hours, predicted_labels, warning_curves
from replicata.stats import bootstrap_interval, estimate_in


def test_the_lead_and_its_interval_against_scikit_learn():
    random = np.random.default_rng(0)
    offensive, comments = random.integers(4, size=12), random.integers(4, 8, size=12)
    classes = np.arange(12) < 3  # So that some resamples have one class.

    def lead(chosen):
        if len(set(classes[chosen])) < 2:
            return 0
        return roc_auc_score(classes[chosen], offensive[chosen]) - roc_auc_score(classes[chosen], comments[chosen])

    counts = pd.DataFrame({"incident": range(12), "comments": comments, "offensive": offensive})
    curves = warning_curves({"": counts.assign(hour=pd.Timestamp(2025, 3, 1))}, pd.Series(classes), seed=3)
    found = estimate_in(curves.query("score == 'offensive count'").iloc[0], "lead")
    assert list(found) == pytest.approx([lead(np.arange(12)), *bootstrap_interval(lead, 12, 3, 500)])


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
