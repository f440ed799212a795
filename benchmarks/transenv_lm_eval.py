"""Trans-EnV's accuracy in standard English, beside lm-eval's on the same ARC items.

The peer runs its own ARC task, with its own prompt templates, on an export of those items. It needs
`pip install ".[benchmark]"`.
"""

import argparse
import tempfile
from pathlib import Path

import lm_eval
import pandas as pd
from lm_eval.models.huggingface import HFLM
from lm_eval.tasks import TaskManager

from replicata.papers.transenv import rewrite_table, score_table
from replicata.papers.transenv.benchmarks import read_benchmark
from replicata.stats import subsample

BY_LETTER = {
    "doc_to_text": "{{question}}\n{% for text in choices.text %}{{choices.label[loop.index0]}}. {{text}}\n{% endfor %}"
    "Answer:",
    "doc_to_choice": "{{choices.label}}",
}


def export(items: pd.DataFrame, path: Path) -> Path:
    """The items in the layout that Hugging Face gives ARC."""
    choices = [{"text": options, "label": list("ABCDE"[: len(options)])} for options in items["options"]]
    rows = items.assign(id=items["item"], choices=choices, answerKey=["ABCDE"[gold] for gold in items["gold"]])
    rows[["id", "question", "choices", "answerKey"]].to_json(path, orient="records", lines=True)
    return path


def peer_marks(model: HFLM, folder: Path, settings: dict[str, object], by_letter: bool, chat: bool) -> pd.DataFrame:
    stock = Path(lm_eval.__file__).parent / "tasks/arc/arc_easy.yaml"
    files = {"test": str(folder / "items.jsonl"), "train": str(folder / "examples.jsonl")}
    task = {"include": str(stock), "task": "exported", "tag": [], "dataset_path": "json", "dataset_name": None}
    task |= {"dataset_kwargs": {"data_files": files}, "validation_split": None} | settings
    task |= {"fewshot_split": "train", "fewshot_config": {"sampler": "first_n"}} | (BY_LETTER if by_letter else {})
    pd.Series(task).to_json(folder / "exported.yaml")
    manager = TaskManager(include_path=str(folder), include_defaults=False)
    found = lm_eval.simple_evaluate(model, tasks=["exported"], task_manager=manager, apply_chat_template=chat)
    return pd.DataFrame(found["samples"]["exported"]).sort_values("doc_id")


def main(name: str, count: int) -> None:
    arc = read_benchmark("arc")
    items = subsample(arc, count, seed=0)
    peer = HFLM(name, batch_size=8, dtype="float32", device="cpu")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        examples = export(arc.drop(items.index).head(2), folder / "examples.jsonl")
        standard = rewrite_table(export(items, folder / "items.jsonl"), "AusE").query("variety == 'SAE'")
        cases = {
            "option text": ({}, {}),
            "letter": ({"protocol": "letter"}, {}),
            "option text, 2 shots": ({"examples": examples}, {"num_fewshot": 2}),
            "option text, chat template": ({"chat_template": True}, {}),
        }
        for case, (ours, theirs) in cases.items():
            marks = peer_marks(peer, folder, theirs, "protocol" in ours, "chat_template" in ours)
            for metric in "acc", "acc_norm":
                correct = score_table(standard, name, normalise_length=metric == "acc_norm", **ours)["correct"]
                same = (correct.to_numpy() == marks[metric].to_numpy()).sum()
                print(
                    f"{case}, {metric}: {correct.sum()} right, lm-eval {marks[metric].sum():.0f}; {same} marked alike"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--items", type=int, default=100)
    arguments = parser.parse_args()
    main(arguments.model, arguments.items)
