import pandas as pd
import pytest
import tiny_models

from replicata.models.spec import ModelSpec
from replicata.papers.fintagging.benchmark import Benchmark
from replicata.papers.fintagging.bio import tag_by_tokens
from replicata.papers.fintagging.metrics import TRIPLET
from replicata.training.loop import Recipe


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_a_token_model_in_half_precision_learns_its_facts(tmp_path, dtype):
    contexts = pd.DataFrame({"context": ["a", "b"], "text": ["Advertising cost $41 in 2024.", "We paid $7 in 2024."]})
    facts = [["a", "41", "monetaryItemType", "AdvertisingExpense"], ["b", "7", "monetaryItemType", "InterestPaidNet"]]
    training = Benchmark(contexts, pd.DataFrame(facts, columns=TRIPLET))
    spec = ModelSpec(str(tiny_models.save_bert(tmp_path)), dtype=dtype)
    assert tag_by_tokens(spec, training, contexts, Recipe(40, 2, 0.02), seed=0).to_numpy().tolist() == facts
