import pandas as pd
import pytest

from replicata.papers.chnci.comments import RATERS, hourly_counts
from replicata.papers.chnci.forecasting import errors, series_of, windows_of
from replicata.papers.chnci.incidents import Rule, flagged
from replicata.papers.chnci.released import corpus_comments, files, incidents, kappas, shipped_counts, split_by_incident
from replicata.papers.chnci.scores import confusion, f1_scores, tfidf_scores


@pytest.fixture(scope="module")
def comments(upstream):
    upstream("chnci")
    return corpus_comments("screened")


def test_counts_of_all_incidents():
    assert shipped_counts()[["comments", "offensive"]].sum().tolist() == [225_480, 75_450]
    assert incidents()["bullying"].value_counts().to_dict() == {True: 47, False: 48} and len(files("all")) == 95


def test_counts_and_kappas_of_the_screened_files(comments):
    assert (len(comments), comments["label"].sum(), comments["label"].isna().sum()) == (37_726, 5602, 147)
    assert comments["platform"].value_counts().to_dict() == {"dy": 21_202, "wb": 13_199, "bili": 1387, "xhs": 1938}
    assert len(comments.dropna(subset=RATERS)) == 37_576
    assert list(kappas(comments).values()) == pytest.approx([0.3893, 0.6863, 0.6499, 0.5696], abs=5e-5)
    shipped = shipped_counts()
    pd.testing.assert_frame_equal(
        hourly_counts(comments), shipped[shipped["incident"].isin(comments["incident"])].reset_index(drop=True)
    )


@pytest.mark.parametrize(
    "corpus, sizes, repeat, zero",
    [
        ("all", (88, 27_949), [3.0185, 8.2505], [5.0035, 12.8739]),
        ("screened", (45, 12_962), [1.3801, 2.8144], [1.8193, 3.4488]),
    ],
)
def test_naive_forecasts(corpus, sizes, repeat, zero):
    test = incidents().loc[files(corpus).index].query("forecast_order == 0").index
    windows = windows_of({key: own for key, own in series_of(shipped_counts()).items() if key in test})
    assert (windows["incident"].nunique(), len(windows)) == sizes
    assert errors(windows, windows["lag 1"]).mean().tolist() == pytest.approx(repeat, abs=5e-5)
    assert errors(windows, 0).mean().tolist() == pytest.approx(zero, abs=5e-5)


@pytest.mark.parametrize(
    "rule, expected",
    [
        (Rule("peak"), [8, 18]),
        (Rule("clusters"), [22, 42]),
        (Rule("either"), [26, 44]),
        (Rule("both"), [4, 16]),
        (Rule("clusters", least_comments=5), [1, 36]),
    ],
)
def test_criteria(rule, expected):
    assert flagged(shipped_counts(), rule).groupby(incidents()["bullying"]).sum().tolist() == expected


def test_the_split_and_its_baselines(comments):
    training, test = split_by_incident(comments)
    assert (len(training), len(test)) == (29_230, 8349) and not set(training["incident"]) & set(test["incident"])
    for predicted, expected in (
        ([0] * len(test), [0.9051, 0.8601, 0.4751]),
        (tfidf_scores(training, test["text"]) > 0, [0.8238, 0.8475, 0.6333]),
    ):
        assert list(f1_scores(confusion(test["label"], predicted)).values())[:3] == pytest.approx(expected, abs=1e-3)
