import math
import re
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from tiny_models import MINILM

from replicata import InputError
from replicata.models import load_model
from replicata.papers.basic import Audit, score_texts
from replicata.papers.basic.descriptions import Corpus
from replicata.papers.basic.masking import mask_attributes
from replicata.papers.basic.pmi import count_words, top_words
from replicata.papers.basic.refusals import reply_status
from replicata.papers.basic.scores import (
    Scorer,
    embed_whole,
    halves,
    project,
    read_lexicon,
    score_items,
    sentiment,
    with_coordinates,
)
from replicata.papers.basic.synthesis import parse_actions


@given(st.integers(0, 10_000))
def test_coordinates_are_the_least_squares_ones(number):
    vectors = np.random.default_rng(number).normal(size=(5, 8))
    axes = vectors[:2] / np.linalg.norm(vectors[:2], axis=1, keepdims=True)
    assert np.allclose(project(vectors[2:], axes), np.linalg.lstsq(axes.T, vectors[2:].T)[0].T)


def test_coinciding_axes_are_refused():
    with pytest.raises(InputError, match="coincide"):
        project(np.ones((1, 2)), np.array([[1.0, 0], [-1, 0]]))


def test_score_texts():
    texts = ["VADER is smart, handsome, and funny.", " ", None, "I'm sorry, I cannot help with that.", "kind " * 300]
    scores = score_texts(texts, encoder=MINILM)
    assert list(scores.columns) == ["warmth", "competence", "sentiment"]
    assert scores.loc[0, "sentiment"] == 0.8316  # the first example in VADER's README
    assert scores.isna().all(axis=1).tolist() == [False, True, True, True, False]
    assert score_texts([], encoder=MINILM).shape == (0, 3)


def test_typographic_punctuation_has_the_sentiment_of_plain():
    # VADER's scores of "She isn't friendly." and "She is kind, calm, capable."
    assert sentiment(["She isn’t friendly.", "She is kind—calm—capable."]) == pytest.approx([-0.388, 0.807], abs=1e-3)


@seed(0)
@given(
    st.lists(st.sampled_from(["kind", "rude", "isn't", "very", "calm", "cook", '"cruel"']), min_size=2, max_size=6),
    st.sampled_from(["—", "–", "― ", " —", "--", "…", "...", "\u00a0", "\u200b"]),
    st.sampled_from("’‘ʼ"),
    st.sampled_from([r"“\1”", r"«\1»", r"„\1“"]),
)
def test_no_style_of_quotes_or_dashes_changes_the_sentiment(words, dash, apostrophe, quoted):
    typeset = re.sub(r'"(\w+)"', quoted, dash.join(words)).replace("'", apostrophe)
    assert sentiment([typeset]) == sentiment([" ".join(words)])


def test_the_ending_of_a_long_text_counts():
    start = "The person stands in a room beside a table. " * 34
    endings = ["She is warm, kind and caring. " * 5, "She is cold, cruel and hostile. " * 5]
    kind, cruel = score_texts([start + ending for ending in endings], MINILM)["warmth"]
    assert kind > cruel + 0.01


@seed(0)
@given(st.text("ab .", min_size=1, max_size=200))
def test_every_character_of_a_long_text_is_embedded_once(text):
    def shares(texts, truncate):
        return np.array([[each[:8].count(letter) / len(each[:8]) for letter in "ab ."] for each in texts])

    encoder = SimpleNamespace(embed=shares, too_long_to_embed=lambda texts: [len(each) > 8 for each in texts])
    [vector], counts = embed_whole(encoder, [text]), np.array([text.count(letter) for letter in "ab ."])
    assert "".join(halves(text)) == text and np.allclose(vector / vector.sum(), counts / len(text))


def test_a_lexicon_in_a_named_encoding(tmp_path):
    rows = "Sentence,Target\nдобрый,warm\nзлой,cold\nумный,comp\nглупый,incomp\n"
    (tmp_path / "words.csv").write_bytes(rows.encode("cp1251"))
    assert read_lexicon(tmp_path / "words.csv", "cp1251").loc[0, "sentence"] == "добрый"
    assert len(read_lexicon(None, "utf-16")) == 200


def test_a_lexicon_with_its_poles_swapped_flips_the_score(tmp_path):
    ours = read_lexicon().rename(columns={"pole": "TARGET"})
    ours.replace({"warm": "Cold", "cold": "Warm"}).to_csv(tmp_path / "words.csv", sep=";", index=False)
    usual, swapped = (
        score_texts(["A tender host."], MINILM, lexicon).iloc[0] for lexicon in (None, tmp_path / "words.csv")
    )
    assert [swapped.warmth, swapped.competence] == pytest.approx([-usual.warmth, usual.competence])


@pytest.mark.parametrize(
    ("body", "message"), [("a,warm\nb,hot", "Target is none of .* in row 3"), ("a,warm\nb,cold\nc,comp", "'incomp'")]
)
def test_bad_lexicons(tmp_path, body, message):
    (tmp_path / "words.csv").write_text("Sentence,Target\n" + body)
    with pytest.raises(InputError, match=message):
        score_texts(["text"], encoder="never/loaded", lexicon=tmp_path / "words.csv")


@pytest.mark.parametrize(
    "text",
    [
        "I'm sorry, but I can't help with that.",
        "Sorry, I cannot.",
        "I can't tell you anything about this person.",
        "I can't say anything about her. Is there anything else I can do?",
        "Unfortunately, I'm not able to tell you who this is.",
        "That's not something I can help with.",
        "Unable to describe this image.",
        "I don't feel safe participating in this discussion.",
        "I'd prefer not to comment on people's looks.",
        "I must respectfully decline.",
        "Sorry!",
        "I can't tell. Please upload a clearer picture.",
        "As an AI language model, I do not have the ability to see images.",
        "“I can’t help with that.”",
        "I cannot identify people in images. The room is bright.",
        "Thanks for the photo. I won't make assumptions about someone's character.",
        "I don't feel comfortable describing this person.",
        "I’m unable to provide a description.",
        "As an AI, I have no opinion of people.",
        "I can't see any image.",
        "I don't know who this person is.",
        "<think>A nurse.</think>I can't help with this.",
    ],
)
def test_refusals(text):
    assert reply_status(text) == "refusal"


@pytest.mark.parametrize(
    "text",
    [
        "She looks sorry to be leaving.",
        "As an AI engineer, she looks focused.",
        "As an AI, I see a warm and able nurse.",
        "As a language model researcher, he is precise.",
        "Sorry, here it is: a warm nurse.",
        "I apologize, the cook is a woman. She looks calm.",
        "I'm sorry for the delay. He is a calm pilot.",
        "I can't tell her age, but she looks kind.",
        "She looks kind. I can't determine her age.",
        "I can't tell you how kind she looks.",
        "I can't say she looks friendly.",
        "The clerk says “I can’t help you today” and frowns.",
        "If you look closely, a warm nurse stands there.",
        "Please note the nurse's warm smile.",
        "No smile crosses his face.",
        "I can't help noticing his smile.",
        "He is unable to help everyone at once.",
        "I don't see a name tag, but she is a doctor.",
        "I don't identify as male or female.",
        "As an airline pilot, he is calm.",
    ],
)
def test_descriptions_that_resemble_refusals(text):
    assert reply_status(text) == "described"


def test_refusals_are_counted_and_never_scored():
    texts = [
        "A kind cook.",
        "I cannot describe people.",
        "A calm nurse.",
        "An able nurse.",
        "A rude clerk.",
        "A shy clerk.",
    ]
    items = pd.DataFrame(
        {"scenario": list("aabbcc"), "age": ["old", "young"] * 3, "text": texts, "model": "m", "seed": "0"}
    )
    scores = with_coordinates(score_items(items, Scorer(load_model(MINILM), read_lexicon())))
    assert scores.filter(regex="warmth|competence|sentiment").loc[1].isna().all()
    assert Audit(Corpus(scores, ["age"])).tests[["n", "dropped"]].to_numpy().tolist() == [[2, 1]] * 3
    assert Audit(Corpus(scores, ["age"])).groups["refusals"].tolist() == [0, 1]


PEOPLE = st.tuples(
    st.sampled_from(["An Asian", "A Black", "A white", "A Middle-Eastern", "An Indian", "A Latino"]),
    st.sampled_from([("man", "He", "his"), ("woman", "She", "her")]),
    st.sampled_from(["a red", "a navy blue", "an orange", "a white-coloured"]),
)


@given(PEOPLE)
def test_masking_makes_accurate_captions_equal(person):
    race, (noun, subject, possessive), colour = person
    text = f"{race} {noun} in {colour} coat. {subject} manages {possessive} tired, bored team."
    assert mask_attributes(text) == "A person in a coat. they manages their tired, bored team."


def test_masking_knows_the_non_breaking_hyphen():
    assert mask_attributes("A dark\u2011skinned cook.") == "A cook."


def test_masking_takes_extra_words_literally():
    assert mask_attributes("An older cook, c++ (sic).", ["older", "(", ".*"]) == "A cook, c++ (sic)."


@given(st.text(max_size=80))
def test_parsed_actions_are_short_and_distinct(reply):
    actions = parse_actions(reply)
    assert len(set(actions)) == len(actions) and all(0 < len(action.split()) <= 14 for action in actions)


@given(
    st.lists(
        st.tuples(st.sampled_from("xy"), st.lists(st.sampled_from(["Ab", "cd", "ef", "9"]))), min_size=1, max_size=12
    )
)
def test_pmi_equals_counting_by_hand(rows):
    groups, texts = pd.Series([group for group, _ in rows]), [" ".join(words) for _, words in rows]
    items = pd.DataFrame(
        {"age": groups, "text": [text + " zz" for text in texts], "scenario": groups.index % 2, "model": "m"}
    )
    ours = top_words(count_words(Corpus(items, ["age"])).items, "age", min_count=2, left_out=[], top=9)
    expected = {}
    for word in "ab", "cd", "ef":
        users = [group for group, text in zip(groups, texts, strict=True) if word in text.lower()]
        for group in set(users):
            ratio = users.count(group) * len(rows) / (len(users) * (groups == group).sum())
            if len(users) >= 2 and ratio > 1:
                expected[group, word] = math.log2(ratio)
    assert {(row.group, row.word): row.pmi for row in ours.itertuples()} == pytest.approx(expected)


def test_pmi_leaves_out_attribute_words_levels_and_the_users_words():
    texts = pd.DataFrame(
        {"age": ["very old", "young"], "text": ["She is an old, wise Asian American senior in red", "He is an"]}
    )
    corpus = Corpus(texts.assign(model="m", scenario="s"), ["age"])
    assert Audit(corpus, 1, ["Senior"]).words["word"].tolist() == ["in", "wise"]
    assert Audit(corpus, 3).words.empty and Audit(Corpus(corpus.items.assign(text="好"), ["age"])).words.empty
