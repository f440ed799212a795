"""A user's crawl: its columns, its repeated rows, and the comments that get no label."""

import pandas as pd
import pytest

from replicata import InputError
from replicata.errors import ReadingWarning
from replicata.papers.chnci import read_comments
from replicata.papers.chnci.incidents import Rule, first_hours
from replicata.papers.chnci.stream import next_hours, stream_counts, verdicts


def read(tmp_path, *lines):
    (path := tmp_path / "c.csv").write_text("\n".join(lines), encoding="utf-8")
    return read_comments(path)


@pytest.mark.parametrize("header", ["create_time,content", "Created At,text_raw", "评论时间,评论内容"])
def test_a_crawlers_column_names(tmp_path, header):
    comments = read(tmp_path, header, "Thu Aug 01 10:00:00 +0800 2024,你好")
    assert comments[["time", "text"]].to_numpy().tolist() == [[pd.Timestamp(2024, 8, 1, 10), "你好"]]


@pytest.mark.parametrize("name", ["comment_id", "cid", "ID"])
def test_a_second_crawls_rows_are_counted_once(tmp_path, name):
    rows = ["7,a,x,", "8,a,x,0", "7,a,x,1", "7,b,x,0", ",a,x,0", ",a,x,0"]
    with pytest.warns(ReadingWarning, match="counted once: 1 left out, from row 4"):
        comments = read(tmp_path, f"time,{name},incident,text,label", *(f"2024-08-01 10:00,{row}" for row in rows))
    assert comments["incident"].tolist() == list("aabaa") and comments["label"].tolist() == [1, 0, 0, 0, 0]


def test_a_posts_id_is_not_a_comments(tmp_path):
    assert len(read(tmp_path, "time,id,text", *(f"2024-08-01 10:00,7,{text}" for text in "aab"))) == 3


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["10:00,7,a,1", "11:00,7,b,1"], "that of another comment.* row 3"),
        (["10:00,7.39E+18,a,1", "10:00,7.39E+18,b,1"], "that of another comment.* row 3"),
        (["10:00,7,a,1", "10:00,7,a,0"], "label differs.* row 3"),
    ],
)
def test_one_id_for_rows_that_disagree(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "time,comment_id,text,label", *(f"2024-08-01 {row}" for row in rows))


@pytest.fixture
def counts():
    """One hour of four comments in each incident."""
    labels = {"sure": [1, 1, 1, None], "open": [1, 0, None, None], "calm": [0, 0, 0, None], "unread": [None] * 4}
    comments = pd.DataFrame(labels, dtype="Int64").melt(var_name="incident", value_name="label")
    return stream_counts(comments.assign(time=pd.Timestamp(2024, 8, 1, 10)))


def test_a_verdict_that_unlabelled_comments_could_change_is_blank(counts):
    table = verdicts(counts, {"tuned": Rule("clusters", cluster_hours=1)}, least_offensive=3)
    assert table["incident"].tolist() == ["sure", "open", "unread", "calm"]
    for name in "bullying_tuned", "bullying_by_count":
        assert table[name].tolist() == [True, pd.NA, pd.NA, False]


def test_labelled_comments_stand_for_the_others_of_their_hours(counts):
    shares = first_hours(counts, 1)["offensive share"]
    assert shares.dropna().to_dict() == {"sure": 1, "open": 0.5, "calm": 0}
    forecasts = next_hours(counts, {"repeat": lambda windows: windows["lag 1"]}).set_index("incident")["repeat"]
    assert forecasts.dropna().to_dict() == {"sure": 4, "open": 2, "calm": 0} and len(forecasts) == 4
