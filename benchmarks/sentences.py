"""Checks, counts and compares files of labelled sentences. docs/sentences.md describes them."""

import argparse
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from frame_parser_ros.corpora.notation import read_tree
from frame_parser_ros.corpora.notation_writer import written_tree
from frame_parser_ros.corpora.sentences import labelled_example, numbered_lines
from frame_parser_ros.evaluation.measures import meaning
from frame_parser_ros.model.folder import Model, load_model
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.tree import TASKS, Tree
from frame_parser_ros.training.calibration import read_examples

_RUNNABLE = TASKS - {"other", "lack", "inform"}


def spoken(tree: Tree) -> str:
    """The sentence without case or punctuation, by which two are the same."""
    return " ".join(re.findall(r"\w+", tree.text.casefold()))


def trees_in(paths: list[Path]) -> Iterator[Tree]:
    return (read_tree(line) for path in paths for _, line in numbered_lines(path))


def faults(paths: list[Path]) -> Iterator[str]:
    """Each line that breaks the notation, or that repeats an earlier sentence."""
    seen: dict[str, str] = {}
    for path in paths:
        for number, line in numbered_lines(path):
            place = f"{path}:{number}"
            try:
                first = seen.setdefault(spoken(read_tree(line)), place)
            except DataError as error:
                yield f"{place}: {error}\n  {line}"
                continue
            if first != place:
                yield f"{place}: the same sentence as {first}\n  {line}"


def may_run(tree: Tree) -> bool:
    """Whether it asks for a task that needs no earlier utterance and no declared skill."""
    labels = [word.label for word in tree.words if word.label]
    if any(label.name in ("other", "extra") or "cut" in label.flags for label in labels):
        return False
    return any(step.name in _RUNNABLE and "not" not in step.flags for step in tree.steps)


def agreement(first: list[Tree], second: list[Tree]) -> dict[str, float]:
    """Percentages over the sentences of `second` that `first` has too."""
    known = {spoken(tree): tree for tree in first}
    pairs = [(known[spoken(tree)], tree) for tree in second if spoken(tree) in known]
    if not pairs:
        raise DataError("the two labellings share no sentence")
    facts = [(meaning(one), meaning(other)) for one, other in pairs]
    shares = {
        "whether it may run": [may_run(one) == may_run(other) for one, other in pairs],
        "actions": [[s.name for s in one.steps] == [s.name for s in other.steps] for one, other in pairs],
        "whole trees": [one == other for one, other in facts],
    }
    shared, given = sum(len(one & other) for one, other in facts), sum(len(one) + len(other) for one, other in facts)
    return {
        "sentences": len(pairs),
        **{name: round(100 * sum(same) / len(same), 1) for name, same in shares.items()},
        "labels, F1": round(200 * shared / max(given, 1), 1),
    }


def show_counts(paths: list[Path]) -> None:
    trees = list(trees_in(paths))
    words = [spoken(tree).split() for tree in trees]
    print(f"{len(trees)} sentences, {sum(map(len, words)) / len(trees):.1f} words on average")
    print(f"{len({word for line in words for word in line})} different words")
    print(f"{sum(not may_run(tree) for tree in trees) / len(trees):.1%} must not run by themselves")
    labels = [word.label for tree in trees for word in tree.words if word.label]
    counts = Counter(name for label in labels for name in (label.name, *(f":{flag}" for flag in label.flags)))
    print(", ".join(f"{name} {count}" for name, count in counts.most_common()))


def doubts(paths: list[Path], model: Model, least: float = 0.9) -> Iterator[str]:
    """Each line that the model reads otherwise with this probability, which may have a wrong label."""
    for path in paths:
        lines = [(n, one) for n, line in numbered_lines(path) if (one := labelled_example(line, model.language)).words]
        for (number, gold), read in zip(lines, read_examples(model, [one for _, one in lines]), strict=True):
            if read.tree and math.exp(sum(read.certainty)) >= least and meaning(read.tree) != meaning(gold.tree):
                yield f"{path}:{number}\n  read as {written_tree(read.tree)}"


def main() -> int:
    arguments = argparse.ArgumentParser(description=__doc__)
    jobs = ["check", "count", "agree", "doubts"]
    arguments.add_argument("job", choices=jobs, help="agree compares the last file to the rest")
    arguments.add_argument("--model", help="for doubts: one not trained on the files (default: the shipped one)")
    arguments.add_argument("files", nargs="+", type=Path)
    options = arguments.parse_args()
    try:
        if options.job == "check":
            found = list(faults(options.files))
            print(*found, f"{len(found)} faults", sep="\n")
            return int(bool(found))
        if options.job == "doubts":
            print(*doubts(options.files, load_model(options.model)), sep="\n")
        elif options.job == "count":
            show_counts(options.files)
        else:
            first, second = list(trees_in(options.files[:-1])), list(trees_in(options.files[-1:]))
            for name, value in agreement(first, second).items():
                print(f"{name}: {value}")
    except DataError as error:
        sys.exit(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(main())
