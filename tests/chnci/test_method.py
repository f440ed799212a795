from datetime import datetime

import pandas as pd
import pytest
import tiny_models
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score

from replicata import InputError
from replicata.cells import as_times
from replicata.models.spec import ModelSpec
from replicata.papers.chnci import read_comments, two_layer_vote
from replicata.papers.chnci.detection import PROMPT, Classifier, Encoder
from replicata.papers.chnci.forecasting import scaled, windows_of
from replicata.papers.chnci.labellers import read_label
from replicata.papers.chnci.scores import confusion, f1_scores

CHINESE = "google-bert/bert-base-chinese"


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    return tiny_models.save_bert(tmp_path_factory.mktemp("models") / "bert", vocabulary_of=CHINESE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    lines = [
        "导出的评论",
        "Time,Text,Incident,Label,",
        "2024/8/17 20:01,你好,甲,1.0,备注",
        "",
        "2024年8月17日 20:01,再见,甲,,",
        "17.08.2024 20:01,007,甲,0.00E+00,",
    ]
    (path := tmp_path / "comments.csv").write_bytes("\r\n".join(lines).encode(encoding))
    comments = read_comments(path, "gbk" if encoding == "gbk" else None)
    assert list(comments) == ["time", "text", "incident", "label"] and set(comments["time"]) == {
        datetime(2024, 8, 17, 20, 1)
    }
    assert comments["text"].tolist() == ["你好", "再见", "007"] and comments["label"].fillna(-1).tolist() == [1, -1, 0]


@pytest.mark.parametrize(
    "rows, message",
    [
        (["2024-08-07 20:01,a,1", "2024-08-07 20:01,b,2", "2024-08-07 20:01,c,11"], "not 0, 1 or blank in rows 3, 4"),
        (["7/8/2024 20:01,a,1"], "order of day and month"),
        (["2024-08-07,a,1"], "time of day"),
        (["2024-13-45 20:01,a,1"], "not a date and time in row 2"),
        (["2024-08-07 20:01+08:00,a,1", "2024-08-07 20:01,a,1"], "time zone"),
    ],
)
def test_what_is_unclear_is_reported_by_row(tmp_path, rows, message):
    (path := tmp_path / "comments.csv").write_text("\n".join(["time,text,label", *rows]))
    with pytest.raises(InputError, match=message):
        read_comments(path)


@given(
    st.datetimes(datetime(2001, 1, 1), datetime(2040, 1, 1)),
    st.sampled_from(
        [
            "%Y-%m-%dT%H:%M",
            "%Y/%m/%d %H:%M",
            "%Y年%m月%d日 %H时%M分",
            "%d %b %Y %I:%M %p",
            "%m/%d/%Y %H:%M",
            "%d.%m.%Y %H:%M",
            "%Y-%m-%d %H:%M+08:00",
        ]
    ),
)
def test_date_spellings(moment, spelling):
    moments = [moment.replace(second=0, microsecond=0), datetime(2024, 8, 25, 9, 5)]
    assert as_times("t.csv", pd.Series([each.strftime(spelling) for each in moments])).tolist() == moments


@pytest.mark.parametrize(
    "reply, label",
    [
        ("1. 语气平和\n2. 没有攻击", None),
        ("1. 有攻击\n2. 有对象\n**结论：** 1", 1),
        ("结论：\n1. 语气平和", None),
        ("结论：10", None),
        ("只回答“结论：1”（是）或", None),
        ("结论:１。", 1),
        ('```json\n{"解释": "1. 没有攻击", "标签": "0"}\n```', 0),
        ("<think>结论：1</think>结论：0", 0),
    ],
)
def test_replies(reply, label):
    assert read_label(reply) == label


@given(st.text(st.characters(exclude_characters="<{")), st.sampled_from([0, 1]))
def test_the_last_marker_decides(explanation, label):
    assert read_label(f"{explanation}\n结论：{label}") == label


@given(st.lists(st.lists(st.sampled_from([0, 1]), min_size=3, max_size=3), min_size=5, max_size=5))
def test_two_of_three_then_three_of_five(votes):
    assert two_layer_vote(votes) == (sum(sum(agent) >= 2 for agent in votes) >= 3)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1))
def test_f1_against_scikit_learn(pairs):
    gold, predicted = (list(map(int, side)) for side in zip(*pairs, strict=True))
    ours = f1_scores(confusion(gold, predicted))
    for name, average in ("macro_f1", "macro"), ("weighted_f1", "weighted"), ("positive_f1", "binary"):
        assert ours[name] == pytest.approx(f1_score(gold, predicted, average=average, labels=[0, 1], zero_division=0))


def test_a_window_is_scaled_without_its_future():
    calm, stormy = (scaled(windows_of({"x": pd.Series([1, 2, 0, 4, 1, 1, last])})) for last in (1, 500))
    assert calm.tolist() == stormy.tolist() == [[0.25, 0.5, 0, 1, 0.25, 0.25]]


@pytest.mark.parametrize("top_only", [True, False])
def test_the_cloze_classifier_gives_the_language_models_own_logits(tiny_bert, top_only):
    encoder, texts = Encoder(ModelSpec(str(tiny_bert)), top_only), ["今天天气很好", "笨"]
    ours = Classifier(encoder, PROMPT).eval()(encoder.inputs(texts))
    for text, row in zip(texts, ours, strict=True):
        logits = encoder.model(**encoder.tokenizer(f"[MASK][MASK]评论：{text}", return_tensors="pt")).logits[0]
        expected = [
            logits[[1, 2], encoder.tokenizer.convert_tokens_to_ids(list(word))].sum() for word in ("友善", "恶意")
        ]
        torch.testing.assert_close(row, torch.stack(expected), atol=1e-3, rtol=0)
