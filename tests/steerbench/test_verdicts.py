import numpy as np
import pandas as pd
import planting

from replicata.papers.steerbench import claims


def test_a_model_at_chance_is_left_out_of_the_pool():
    answers, random = planting.plants("steerbench")["answers"], np.random.default_rng(0)
    able = answers(random, subreddit=0.6, vanilla=0.4)
    guessing = answers(random, subreddit=0.23, vanilla=0.6).assign(model="guessing")
    assert claims.naming_helps.test(pd.concat([able, guessing])) == claims.naming_helps.test(able)


def test_two_topics_decide_nothing():
    rows = planting.plants("steerbench")["answers"](np.random.default_rng(0), fine_tuned=1, vanilla=0)
    outcome = claims.tuning_helps.test(rows[rows["cluster"] < 2])
    assert outcome.low > 0 and claims.tuning_helps.row(outcome, True).verdict == "untested"


def test_a_question_without_a_letter_does_not_count_toward_5500():
    outcome = claims.many_questions.test(pd.DataFrame({"questions": [5438], "unlabelled": [22]}))
    assert (outcome.ours, outcome.verdict) == (5438, "differs")
