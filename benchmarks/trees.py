"""What the labelled sentences teach a network that reads whole trees. docs/labelling.md describes the commands."""

import argparse
import json
import random
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from sentences import meaning

from frame_parser_ros.corpora.aligning import Aligned, aligned
from frame_parser_ros.corpora.keyed_labels import labelled_corpora
from frame_parser_ros.corpora.locations import data_folder
from frame_parser_ros.corpora.notation import read_tree
from frame_parser_ros.corpora.notation_writer import written_tree
from frame_parser_ros.corpora.sentences import numbered_lines, sentence_files
from frame_parser_ros.languages.language import Language, load_language
from frame_parser_ros.parsing.building.brackets import Brackets
from frame_parser_ros.parsing.building.steps import build
from frame_parser_ros.parsing.plan_judge import PlanJudge
from frame_parser_ros.parsing.plan_size import PlanTooLarge
from frame_parser_ros.semantics.command import REFUSED, UNSUPPORTED
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.semantics.plan import Plan
from frame_parser_ros.training.experiments.tree_reader import TreeReader, TreeRecipe


def corpus(language: Language, with_others: bool = True) -> dict[str, Aligned]:
    """By where each stands, in a fixed random order. One whose labels split a token of the language is left out."""
    files = sentence_files(language.code)
    trees = {f"{path.name}:{number}": read_tree(line) for path in files for number, line in numbered_lines(path)}
    for name, others in labelled_corpora(language.code, data_folder(None)).items() if with_others else ():
        trees |= {f"others/{name}.txt:{number}": tree for number, tree in enumerate(others, 1)}
    sentences = {}
    for place in random.Random(0).sample(sorted(trees), len(trees)):
        with suppress(DataError):
            sentences[place] = aligned(trees[place], language)
    return sentences


def untrained(language: Language, recipe: TreeRecipe) -> TreeReader:
    words = (token.word for one in corpus(language, with_others=False).values() for token in one.tokens)
    return TreeReader.untrained(language, recipe, words if language.training.encoder else ())


def train(options: argparse.Namespace, language: Language, recipe: TreeRecipe) -> None:
    sentences = list(corpus(language).values())[: options.sentences]
    print(f"training on {len(sentences)} sentences", file=sys.stderr)
    reader = untrained(language, recipe)
    reader.train(sentences, recipe)
    save_file(reader.network.state_dict(), options.weights)


def doubts(options: argparse.Namespace, language: Language, recipe: TreeRecipe) -> None:
    """Each half of the corpus is read by a network that was trained on the other."""
    sentences, found, right = list(corpus(language).items()), [], 0
    for half in (0, 1):
        reader = untrained(language, recipe)
        reader.train([sentence for _, sentence in sentences[half::2]], recipe)
        if options.weights:
            save_file(reader.network.state_dict(), options.weights)
        for place, gold in sentences[1 - half :: 2]:
            read, probability = reader.read(gold.text)
            if meaning(read.tree) == meaning(gold.tree):
                right += 1
            elif probability >= options.threshold:
                found.append((probability, place, written_tree(gold.tree), written_tree(read.tree)))
    for probability, place, labelled, read in sorted(found, reverse=True):
        print(f"{place} {probability:.3f}\n  labelled {labelled}\n  read     {read}")
    print(f"{right} of {len(sentences)} trees are read as labelled; {len(found)} surely otherwise", file=sys.stderr)


def plan_of(read: Aligned, is_sure: bool, language: Language) -> Plan:
    try:
        steps, unheld, is_whole = build(Brackets(*read), language)
    except PlanTooLarge:
        return Plan(REFUSED)
    plan = PlanJudge(language).settled(steps, in_doubt=not is_sure)
    return plan if is_whole and not unheld else replace(plan.withholding(UNSUPPORTED), status=UNSUPPORTED)


def parse(options: argparse.Namespace, language: Language, recipe: TreeRecipe) -> None:
    reader = untrained(language, recipe)
    reader.network.load_state_dict(load_file(options.weights))
    for text in map(str.strip, sys.stdin):
        read, probability = reader.read(text)
        plan = plan_of(read, probability >= options.threshold, language)
        tree = written_tree(read.tree)
        print(json.dumps({"text": text, "tree": tree, "probability": probability, "plan": plan.to_dict()}))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("job", choices=["train", "doubts", "parse"])
    arguments.add_argument("--weights", type=Path, help="the file that train and doubts write, and parse reads")
    arguments.add_argument("--language", default="en")
    arguments.add_argument("--sentences", type=int, help="train on this many (default: all)")
    arguments.add_argument("--epochs", type=int, default=TreeRecipe.epochs)
    arguments.add_argument("--encoder-layers", type=int, default=TreeRecipe.encoder_layers)
    arguments.add_argument("--threshold", type=float, default=0.8, help="the probability from which a tree is sure")
    arguments.add_argument("--json", action="store_true", help="as `frame-parser parse` takes it; the output is JSON")
    options = arguments.parse_args()
    if options.job != "doubts" and not options.weights:
        arguments.error(f"{options.job} needs --weights")
    if options.job == "parse":
        torch.set_num_threads(1)
    recipe = TreeRecipe(options.encoder_layers, options.epochs)
    {"train": train, "doubts": doubts, "parse": parse}[options.job](options, load_language(options.language), recipe)


if __name__ == "__main__":
    main()
