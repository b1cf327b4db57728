"""Plans from the parser beside those from a small instruction model, on RoboCup's and SCOUT's development sentences.

    FRAME_PARSER_DATA=FOLDER python benchmarks/language_model.py [--model NAME] [--sentences N] [--show]

Each runs in a process of its own, on one thread. Time is the processor's, for one sentence at a time; the language
model is timed on three of each set. What it wrote and cost is kept in the user's cache, so a second run measures only
the parser. `--afresh` measures both.
"""

import argparse
import hashlib
import json
import multiprocessing
import random
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from statistics import median

from plan_writer import PROMPT, PlanWriter, steps_of
from platformdirs import user_cache_path
from tqdm import tqdm

from frame_parser_ros import Parser
from frame_parser_ros.cli.display import show_table
from frame_parser_ros.evaluation.plan_scores import Cases, Development, planned, shares

_OURS = "frame_parser_ros"
_RECORD_VERSION = 1
_TIMED_A_SET, _TOGETHER = 3, 60


def cost(work: Callable[[str], object], timed: dict[str, list[str]]) -> dict[str, float]:
    """The median time on each set, and this process's peak memory so far."""

    def milliseconds(text: str) -> float:
        start = time.process_time()
        work(text)
        return 1000 * (time.process_time() - start)

    times = {title: median(map(milliseconds, texts)) for title, texts in timed.items()}
    return times | {"peak MB": int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024}


def parser_cost(timed: dict[str, list[str]]) -> dict[str, float]:
    """Without the loading."""
    parser = Parser.load(device="cpu")
    parser.warm_up()
    return cost(parser.parse, timed)


def model_record(name: str, texts: Sequence[str], timed: dict[str, list[str]], afresh: bool) -> dict:
    """The model's `plans` by text, and its `cost`. A run that was cut short goes on where it ended."""
    digest = hashlib.sha256(json.dumps([_RECORD_VERSION, name, PROMPT, timed]).encode()).hexdigest()[:16]
    path = user_cache_path("frame_parser_ros") / "language_model" / f"{digest}.json"
    record = json.loads(path.read_bytes()) if path.exists() and not afresh else {"plans": {}}
    if missing := [text for text in texts if text not in record["plans"]]:
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = PlanWriter(name)
        if "cost" not in record:
            record["cost"] = cost(lambda text: writer.write([text]), timed)
        for start in tqdm(range(0, len(missing), _TOGETHER), name):
            some = missing[start : start + _TOGETHER]
            record["plans"] |= zip(some, writer.write(some), strict=True)
            path.with_suffix(".part").write_text(json.dumps(record))
            path.with_suffix(".part").replace(path)
    return record


def in_new_process(work: Callable[..., dict], *arguments: object) -> dict:
    """So that its memory is its own."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def show_misses(cases: Cases, plans: dict[str, str]) -> None:
    """Print what the model wrote wherever that is not right."""
    for text, is_right in cases:
        if not ((steps := steps_of(plans[text])) and is_right(steps)):
            print(f"{'wrong' if steps else 'withheld'}: {text}\n  {plans[text]}")


def main() -> None:
    """Print a table for each set."""
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct", help="a hub name or a folder")
    arguments.add_argument("--sentences", type=int, help="score a seeded sample of this many from each set")
    arguments.add_argument("--afresh", action="store_true", help="run the language model even if its plans are kept")
    arguments.add_argument("--show", action="store_true", help="print the language model's plans that are not right")
    options = arguments.parse_args()
    if options.sentences is not None and options.sentences < _TIMED_A_SET:
        arguments.error(f"--sentences must be at least {_TIMED_A_SET}")
    sets = {
        title: random.Random(2020).sample(cases, len(cases))[: options.sentences]
        for title, cases in replace(Development.find(), alfred=()).cases().items()
    }
    if not sets:
        sys.exit("There is neither scout nor robocup in $FRAME_PARSER_DATA.")
    said = {title: [text for text, _ in cases] for title, cases in sets.items()}
    # The sets take turns, so that a run which is cut short has done a smaller sample of each.
    texts = list(dict.fromkeys(text for turn in zip_longest(*said.values()) for text in turn if text))
    if leaked := set(map(str.lower, texts)) & set(map(str.lower, PROMPT["examples"])):
        sys.exit(f"The prompt has sentences that are scored: {sorted(leaked)}")

    timed = {title: some[:_TIMED_A_SET] for title, some in said.items()}
    record = in_new_process(model_record, options.model, texts, timed, options.afresh)
    entrants = {
        _OURS: (partial(planned, Parser.load()), in_new_process(parser_cost, said)),
        options.model: (lambda texts: [steps_of(record["plans"][text]) for text in texts], record["cost"]),
    }
    for title, cases in sets.items():
        if options.show:
            show_misses(cases, record["plans"])
        rows = {
            name: shares(planner, cases) | {"median ms": spent[title], "peak MB": spent["peak MB"]}
            for name, (planner, spent) in entrants.items()
        }
        show_table(title, rows)


if __name__ == "__main__":
    main()
