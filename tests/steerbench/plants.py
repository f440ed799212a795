"""Each of STEER-BENCH's claimed effects, and its opposite, planted in answers or counts."""

import numpy as np
import pandas as pd

from replicata.locations import paper_file

ITEMS = np.arange(600)
LETTERS = np.array(list("ABCD"))


def answers(random, **accuracy):
    """One model's answers by each configuration, on items whose labels are evenly spread."""
    items = pd.DataFrame({"item": ITEMS, "question_id": ITEMS // 2, "cluster": ITEMS // 10})
    items = items.assign(label=LETTERS[ITEMS % 4], differs=True, model="m")
    rows = pd.concat(
        items.assign(config=config, correct=random.random(len(ITEMS)) < share) for config, share in accuracy.items()
    )
    return rows.assign(reply=LETTERS[(rows["item"] + ~rows["correct"]) % 4])


def steered(random, in_topic=0.6, vanilla=0.4, other_side=0.3, lexical=0.3):
    return answers(random, in_topic=in_topic, vanilla=vanilla, other_side=other_side), answers(random, lexical=lexical)


def beats(first, second, **others):
    return lambda sign, random: [answers(random, **{first: 0.6, second: 0.6 - 0.2 * sign}, **others)]


def worthless(first, second, *baselines):
    """A gain over a rival that is far below chance, by guessing or by always answering B."""

    def guessing(random):
        return [answers(random, **{first: 0.25, second: 0.05}), *(answers(random, lexical=each) for each in baselines)]

    def constant(random):
        rows, *rest = guessing(random)
        is_first = rows["config"] == first
        rows = rows.assign(reply=rows["reply"].mask(is_first, "B"))
        return [rows.assign(correct=rows["reply"] == rows["label"]), *rest]

    return {"chance": guessing, "constant": constant}


def counts(pairs, demonstrations, questions):
    def plant(sign, random):
        extra = 0 if sign > 0 else -1
        rows = {"demonstrations": demonstrations + 50 * extra, "questions": questions + 20 * extra, "unlabelled": 0}
        return [pd.DataFrame(rows, range(pairs + extra))]

    return plant


def per_pair(sign, random):
    printed = pd.read_csv(paper_file("steerbench", "published/pair_statistics.csv")).query("quantity == 'questions'")
    return [pd.DataFrame({"pair": printed["pair"], "questions": printed["value"] + (sign < 0)})]


PLANTS = dict.fromkeys(["thirty_pairs", "many_demonstrations", "many_questions"], counts(30, 340, 183)) | {
    "counts_per_pair": per_pair,
    "demonstrations_help": lambda sign, random: steered(random, vanilla=0.6 - 0.2 * sign),
    "topic_matters": beats("in_topic", "out_topic"),
    "naming_helps": beats("subreddit", "vanilla"),
    "tuning_helps": beats("fine_tuned", "vanilla", tuned_on_other_side=0.3),
}

SPOILED = {
    "demonstrations_help": worthless("in_topic", "vanilla", 0.1)
    | {
        "placebo": lambda random: steered(random, other_side=0.6),
        "below control": lambda random: steered(random, lexical=0.75),
    },
    "topic_matters": worthless("in_topic", "out_topic"),
    "naming_helps": worthless("subreddit", "vanilla"),
    "tuning_helps": worthless("fine_tuned", "vanilla")
    | {"placebo": lambda random: [answers(random, fine_tuned=0.6, vanilla=0.4, tuned_on_other_side=0.6)]},
}
