from pathlib import Path

import numpy as np
import pandas as pd
import planting
import pytest

from replicata.papers.kgst import claims, views
from replicata.papers.kgst.migration import migrated


def test_a_refiner_that_is_no_better_than_copying_decides_no_claim_of_kgst():
    plants = planting.plants("kgst")
    scores = plants["scores"](np.random.default_rng(0), {"direct": 0.2, "nearest formula": 0.65})
    claim = planting.tested_claims("kgst")["beats_direct"]
    row = claim.row(claim.test(scores), True)
    assert row.low > 0 and row.verdict == "untested" and "KGST is not above chance" in row.scope


def test_the_released_study_keeps_its_estimate():
    """That release reported a change of −0.039 [−0.099, 0.020]."""
    frames = {path.stem: pd.read_parquet(path) for path in Path(__file__).with_name("format_1").iterdir()}
    parameters = {"corpus": "deepstl", "placeholders": True, "retrieved": 2, "same_examples": False, "repair": False}
    new = migrated(frames, parameters)
    answers, copies = new["ask_models"], new["train_baselines"].query("is_main_split")
    scores = pd.concat([answers, copies[copies["item"].isin(answers["item"])]], ignore_index=True)
    row = claims.refinement_helps.row(claims.refinement_helps.test(scores), True)
    assert [row.ours, row.low, row.high] == pytest.approx([-0.039, -0.099, 0.020], abs=5e-4)
    assert row.verdict == "inconclusive" and len(new["draft_pairs"]) == 185


@pytest.mark.parametrize(("gain", "is_said"), [((0.02, -0.01, 0.05), True), ((0.03, 0.01, 0.05), False)])
def test_the_answer_opens_with_no_clear_gain_even_if_a_draft_was_repaired(gain, is_said):
    rows = pd.DataFrame({"system": ["draft alone", "KGST", "nearest formula"], "formula_accuracy": [0.9, 1, 0]})
    rows = rows.assign(model="m", item="0", in_study=False, agrees_on_traces=[False, True, False])
    gains = pd.DataFrame([("m", "draft alone", *gain)], columns=["model", "rival", "gain", "low", "high"])
    said = views.answer(rows, gains, rows)
    assert said[0].startswith("Refinement brings no clear gain") == is_said
    assert "repairs 1 of the 1 wrong drafts" in " ".join(said)
