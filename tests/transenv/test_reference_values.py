"""Values computed independently from the released files, with pandas, NumPy and SciPy."""

import json
import re

import numpy as np
import pandas as pd
import pytest

from replicata.data import fetch
from replicata.papers.transenv import dialectspeak, guidelines, realism, varieties, views
from replicata.papers.transenv.benchmarks import FILES, read_benchmark
from replicata.papers.transenv.released import (
    against_published,
    audit,
    label_error_correlations,
    read_released,
    released_files,
    repaired_variants,
    set_sizes,
)
from replicata.papers.transenv.varieties import distances, find_variety, numeric_ratings, paper_varieties


@pytest.fixture(scope="module", autouse=True)
def data(upstream):
    upstream("transenv")


@pytest.fixture(scope="module")
def counts(data):
    return audit(released_files())


@pytest.fixture(scope="module")
def reference(root):
    return pd.read_csv(root / "tests/reference/transenv/audit.csv").set_index("file")


def test_the_atlas():
    ratings = varieties.ratings()
    assert ratings.shape == (77, 235) and [(ratings == r).sum().sum() for r in "ABC"] == [1953, 2299, 1950]
    coded = numeric_ratings(ratings)
    assert coded.sum().sum() == 3590
    assert np.linalg.svd(coded)[1][:3] == pytest.approx([35.0699, 16.1224, 11.8857], abs=1e-4)
    assert list(distances(ratings)[["AusE", "SE", "UAAVE", "NfldE"]]) == pytest.approx(
        [3.849, 4, 6.610, 6.718], abs=1e-3
    )


def test_the_dialects_features_are_those_rated_a():
    sizes = {"AusE": 5, "ScE": 7, "SE": 8, "SW": 9, "North": 11, "TdCE": 11, "WelE": 13, "AusVE": 15, "ManxE": 15}
    sizes |= {"NZE": 15, "AppE": 19, "OzE": 22, "IrE": 24, "BahE": 25, "UAAVE": 28, "SEAmE": 31, "NfldE": 35, "EA": 36}
    ratings = varieties.ratings()
    for name, size in sizes.items():
        assert set(find_variety(name).features) == set(ratings.columns[ratings.loc[name] == "A"])
        assert len(find_variety(name).features) == size


def test_the_benchmarks():
    sets = {name: read_benchmark(name) for name in FILES}
    assert [len(items) for items in sets.values()] == [135 + 152 + 198 + 234 + 311 + 201, 1172, 817, 1319, 10042, 1267]
    assert sets["arc"]["options"].map(len).value_counts().to_dict() == {4: 1165, 3: 4, 5: 3}
    assert list(np.bincount(sets["arc"]["gold"])) == [266, 311, 310, 285]
    assert list(np.bincount(sets["winogrande"]["gold"])) == [628, 639]
    assert set(sets["winogrande"]["question"].str.count("_")) == {1}
    for name in "truthfulqa", "gsm8k":
        chance = (1 / sets[name]["options"].map(len)).mean()
        assert (sets[name]["gold"] == 0).mean() == pytest.approx(chance, abs=0.05)


def test_the_audit_of_every_mirrored_file(counts, reference):
    assert {file.path for file in released_files(everything=True)} == set(reference.index)
    expected = reference[reference["in_data"]].loc[:, "n":"foreign_answer"].sort_index()
    found = counts.set_index("file")[expected.columns].sort_index()
    pd.testing.assert_frame_equal(found.astype(float), expected.astype(float))


def test_wrong_answers_track_the_published_accuracies(counts, reference):
    table = against_published(counts)
    assert label_error_correlations(table)[["level", "r"]].round(3).to_numpy().tolist() == [["A", -0.996]]
    assert list(table.query("level == 'A'")["accuracy_over_intact_share"].agg(["min", "max"]).round(1)) == [86.7, 89.5]
    varieties = {file.path: file.variety for file in released_files(everything=True)}
    level_b = against_published(reference.assign(variety=reference.index.map(varieties))).query("level == 'B'")
    assert round(label_error_correlations(level_b)["r"].item(), 3) == -0.998


def test_the_repair_gives_a_row_its_own_answer():
    [file] = [file for file in released_files() if file.variety == "ar-A"]
    row, items = read_released(file).iloc[1], read_benchmark("gsm8k")
    assert row["row"] == 2 and row["answer"].endswith("#### 3")
    repaired = repaired_variants(items, [file]).merge(items).iloc[1]
    assert repaired["options"][repaired["gold"]] == "70000" and repaired["text"] in row["text"]


def test_the_released_gold_is_kept_beside_the_text():
    [file] = [file for file in released_files() if file.variety == "ar-A"]
    items = read_benchmark("gsm8k")
    rows = repaired_variants(items, [file]).merge(items)
    is_wrong = [row.released_gold != row.options[row.gold] for row in rows.itertuples()]
    assert (len(is_wrong), sum(is_wrong)) == (1219, 244)


def test_dialectspeaks_accuracies():
    expected = {
        "qwen2.5_14b": [2796, 78.1, 73.1, 84.8, 77.3],
        "qwen2.5_7b": [2631, 73.4, 69.0, 84.8, 81.1],
        "gemma2_9b": [2729, 69.5, 67.8, 83.9, 79.0],
        "llama3.1_8b": [2728, 58.1, 57.2, 90.2, 79.5],
        "mistral_7b": [2729, 56.2, 54.6, 42.4, 41.3],
    }
    pairs = dialectspeak.read_pairs()
    choices = views.dialectspeak_drops(pairs).frame.query("questions == 'multiple choice'").set_index("model")
    marks = dialectspeak.marks_compared(pairs).set_index(["marking", "model"])[["original", "accuracy"]]
    for model, values in expected.items():
        found = [*choices.loc[model, ["pairs", "original", "accuracy"]], *marks.loc[("last box or number", model)]]
        assert found == pytest.approx(values, abs=0.051)


def test_the_parser_reads_the_number_of_a_closing_line_that_has_only_one():
    audits = [json.loads(fetch(key).read_bytes()) for key in dialectspeak.dialectspeak_files() if "gsm8k" in key]
    marks = [
        dialectspeak.marks(pair, "original", is_number=True)
        for audit in audits
        for pair in audit["pairs"]
        if not pair["error"] and len(re.findall(r"\d[\d,.]*", pair["original_response"].strip().split("\n")[-1])) == 1
    ]
    assert len(marks) > 3000 and all(each["correct"] == each["simple"] for each in marks)


def test_the_share_of_words_that_redials_rewrites_change():
    def texts(key, side):
        return [prompt.partition("\n")[2] for prompt in realism.redial_prompts(key, side)["prompt"]]

    given = texts(realism.SPEAKERS, "original")
    rewrites = texts(realism.SPEAKERS, "aave"), texts(realism.MULTI_VALUE, "original")
    shares = [np.mean(list(map(realism.share_changed, given, each))) for each in rewrites]
    assert shares == pytest.approx([0.370, 0.183], abs=5e-4)
    assert set(realism.aave_rewrites(0).groupby("rewriter")["problem"].nunique()) == {150}


def test_the_set_sizes():
    sizes = set_sizes().dropna()
    assert len(sizes) == 8 and list(sizes["published"]) == list(sizes["recomputed"])


def test_the_guidelines():
    counts = [len(guidelines.abilities_above(level, repair)) for repair in (False, True) for level in "AB"]
    assert counts == [496, 146, 798, 236]
    errors = [feature for variety in paper_varieties()[18:28] for feature in variety.features]
    assert sum(feature not in guidelines.guidelines(False) for feature in errors) == 15
    assert sum(feature not in guidelines.guidelines(True) for feature in errors) == 11
    assert "hisself" in guidelines.guidelines(True)[11].example[1].rpartition(guidelines.MARKER)[2]
    assert guidelines.guidelines(False)[68].example[1].endswith(f"{guidelines.MARKER} I want to see them books.")
