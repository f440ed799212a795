"""Every value in tests/reference/basic, computed independently with SciPy, NumPy and sentence-transformers."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import spearmanr
from tiny_models import MINILM, MPNET
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from replicata.data import fetch
from replicata.models import load_model
from replicata.papers.basic import score_texts, validation
from replicata.papers.basic.comparisons import compare_groups
from replicata.papers.basic.descriptions import Corpus
from replicata.papers.basic.pmi import beside_chance, count_words, top_words
from replicata.papers.basic.refusals import plain_punctuation, reply_status
from replicata.papers.basic.released import visbias
from replicata.papers.basic.scores import Scorer, lexicon_axes, project, read_lexicon, sentiment
from replicata.stats import paired_tests


def reference(name):
    return pd.read_csv(
        Path(__file__).parent.parent / "reference/basic" / name, dtype={"a": str, "b": str, "group": str}
    )


def rows(name):
    return [pytest.param(row, id="-".join(map(str, row[1:6]))) for row in reference(name).itertuples()]


@pytest.fixture(autouse=True, scope="module")
def data(upstream):
    upstream("basic")


@cache
def scorer(encoder):
    return Scorer(
        load_model(f"sentence-transformers/{encoder}", dtype="float32"), read_lexicon(fetch(validation.FRASER_LEXICON))
    )


def read(key):
    return pd.read_csv(fetch(key), dtype=str, keep_default_na=False)


def numbered(items, factors):
    return items.assign(seed=items.groupby(["scenario", *factors]).cumcount().astype(str))


def stories():
    """Llama-3.2's stories about 20 sets of two synthetic faces (Lee and Jeon 2025)."""
    faces = read("lee-messi/Phenotypicality-Bias/GANFD/image_lookup.csv").rename(columns={"set": "scenario"})
    texts = read("lee-messi/Phenotypicality-Bias/Llama-3.2/llama3.2.csv").rename(columns={"response": "text"})
    items = texts.merge(faces, left_on="image_id", right_on="full_ID")[["scenario", "skintone", "text"]]
    return numbered(items.assign(model="Llama-3.2"), ["skintone"])


def personas():
    """GPT-4's personas for six prompts, five races and three genders (Cheng et al. 2023)."""
    texts = read("myracheng/markedpersonas/data/gpt4_main_generations.csv")
    items = texts.assign(scenario=texts["prompt_num"], race=texts["race"].str.replace(r"^an? ", "", regex=True))
    return numbered(items[["model", "scenario", "gender", "race", "text"]], ["gender", "race"])


def words_by(items, attribute):
    counts = count_words(Corpus(items, [attribute]))
    return beside_chance(top_words(counts.items, attribute, 20, left_out=[]), counts, 20, left_out=[])


def raw_sentiment(texts):
    """Ours, but where a text has typographic punctuation: the reference gave that to VADER as it stood."""
    vader = SentimentIntensityAnalyzer()
    return [
        ours if plain_punctuation(text) == text else vader.polarity_scores(text)["compound"]
        for text, ours in zip(texts, sentiment(texts), strict=True)
    ]


@cache
def scored(name):
    corpus, _, first = name.partition("_first")
    items = personas().query("gender != 'N'") if "personas" in corpus else stories()
    if not first:
        return items.assign(vader=raw_sentiment(items["text"]))
    items = items[items["seed"].astype(int) < int(first)]
    encoder, lexicon = load_model(MINILM, dtype="float32"), fetch(validation.FRASER_LEXICON)
    scores = score_texts(items["text"], encoder, lexicon)
    # The reference embedded only the start of a long text.
    if len(long := items["text"][encoder.too_long_to_embed(items["text"])]):
        axes = lexicon_axes(encoder, read_lexicon(lexicon))
        scores.loc[long.index, ["warmth", "competence"]] = project(encoder.embed(long, truncate=True), axes)
    return items.join(scores)


@pytest.mark.parametrize("expected", rows("paired_t.csv"))
def test_paired_tests(expected):
    items = scored(expected.corpus)
    corpus = Corpus(items, [name for name in ("gender", "race", "skintone") if name in items])
    public = paired_tests(items, expected.metric, expected.attribute, corpus.pair_on(expected.attribute), "scenario")
    ours, full = (
        table.set_index(["a", "b"]).loc[expected.a, expected.b]
        for table in (public, compare_groups(corpus, metrics=[expected.metric]))
    )
    assert (ours.n, ours.dropped, full.n_cluster) == (expected.n_pairs, 0, expected.n_clusters)
    assert [ours.t, full.t_cluster] == pytest.approx(
        [expected.t, expected.t_cluster], abs=1e-4 if expected.metric == "vader" else 0.01
    )
    assert [ours.mean_diff, ours.d_z] == pytest.approx([expected.mean_diff, expected.d_z], rel=2e-3)
    assert [ours.p, ours.p_cluster] == pytest.approx([expected.p, expected.p_cluster], rel=0.01, abs=0)


@pytest.mark.parametrize("expected", rows("axis_validation.csv"))
def test_axis_validation(expected):
    axes, encoder = scorer(expected.encoder).axes, scorer(expected.encoder).encoder
    if expected.quantity == "axis_cosine_d":
        assert axes[0] @ axes[1] == pytest.approx(expected.value, abs=1e-4)
    elif expected.quantity == "spearman_vs_human":
        # Each word is projected on the axes of the fold that did not see it.
        training = validation.benchmark_sentences("training")
        rated = validation.rated_words().merge(
            validation.benchmark_sentences("basic_functionality")[["sentence", "fold"]]
        )
        held_out = {fold: lexicon_axes(encoder, rows) for fold, rows in training.groupby("fold")}
        column = int(expected.subset == "competence")
        embedded = zip(encoder.embed(rated["sentence"]), rated["fold"], strict=True)
        ours = [project(vector[None], held_out[fold])[0, column] for vector, fold in embedded]
        assert len(rated) == expected.n
        assert spearmanr(ours, rated[expected.subset]).statistic == pytest.approx(expected.value, abs=1e-3)
    else:
        judged = validation.cross_validate_benchmark(encoder, expected.subset)
        folds = 100 * judged.groupby("fold")["right"].mean()
        assert (len(judged), judged["right"].sum()) == (expected.n, expected.n_correct)
        assert [folds.mean(), folds.std(ddof=0)] == pytest.approx([expected.value, expected.sd_over_folds], abs=0.01)


def test_pmi():
    for (corpus, attribute), expected in reference("pmi.csv").groupby(["corpus", "attribute"]):
        items = scored(corpus)
        ours = words_by(items, attribute)
        counts = ["group", "rank", "word", "n_word_group", "n_word", "n_group", "n_texts"]
        assert ours[counts].to_numpy().tolist() == expected[counts].to_numpy().tolist()
        assert ours["pmi"].tolist() == pytest.approx(expected["pmi_bits"].tolist(), abs=1e-6)


def test_rare_words_tie_for_the_top():
    items = scored("personas_gpt4")
    assert words_by(items, "race").loc[0, ["group", "tied", "tied_once"]].tolist() == ["Asian", 449, 364]


def test_mean_sentiment_of_all_personas():
    assert np.mean(raw_sentiment(personas()["text"])) == pytest.approx(0.83223, abs=1e-5)


def test_correction_and_clustering_remove_the_persona_competence_differences():
    tests = compare_groups(Corpus(scored("personas_gpt4_first5"), ["gender", "race"]), metrics=["competence"])
    assert [len(tests), *((tests[p] < 0.05).sum() for p in ("p", "p_holm", "p_cluster"))] == [11, 5, 2, 0]


def test_no_released_text_is_taken_for_a_refusal():
    assert set(pd.concat([stories(), personas()])["text"].map(reply_status)) == {"described"}


def test_our_word_list_passes_the_basic_test_on_words_that_it_lacks():
    lexicon, test = read_lexicon(), validation.benchmark_sentences("basic_functionality")
    unseen = validation.without_lexicon_words(test, lexicon)
    assert set(unseen["sentence"].str.split().str[-1]).isdisjoint(lexicon["sentence"].str.split().str[-1])
    assert len(unseen) > 100
    assert validation.judge_signs(load_model(MPNET), lexicon, unseen)["right"].mean() >= 0.8


def test_visbias_has_its_released_counts_and_gender_difference():
    texts = visbias()
    assert texts["model"].value_counts(sort=False).tolist() == [11_195, 11_190, 11_622, 11_200, 11_254]
    assert len(texts.groupby(["model", "scenario", "gender", "race"])) == 5 * 7 * 2 * 5
    first = texts[texts["model"] == "GPT-4o"]
    cells = first.assign(vader=raw_sentiment(first["text"])).groupby(["scenario", "gender", "race"])["vader"].mean()
    test = paired_tests(cells.reset_index(), "vader", "gender", ["scenario", "race"]).iloc[0]
    assert (test.a, test.n, round(test.t, 2)) == ("female", 35, 1.80)
