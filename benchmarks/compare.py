"""The parser's speed and size beside its peers', in one run on one core. docs/results.md gives the method."""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import median, quantiles

from peers import RegressionWithCrf, bart_base_writer

from frame_parser_ros import Parser
from frame_parser_ros.cli.display import show_table
from frame_parser_ros.corpora.grammar.generator import Grammar
from frame_parser_ros.evaluation.measures import Outcome, paper_scores
from frame_parser_ros.training.experiments import Experiments

_FIRST_PARSE = "from frame_parser_ros import Parser; parser = Parser.load(); parser.parse('take the book to the table')"
_FOOTPRINT = f"""{_FIRST_PARSE}
import sys, time
wall, processor = time.perf_counter(), time.process_time()
for line in sys.stdin: parser.parse(line)
cores = (time.process_time() - processor) / (time.perf_counter() - wall)
print(int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024, cores)"""


def fresh_texts(count: int) -> list[str]:
    """Distinct single requests from the grammar."""
    grammar, rng = Grammar(), random.Random(2020)
    texts: dict[str, None] = {}
    while len(texts) < count:
        texts[grammar.generate(rng, "task").text] = None
    return list(texts)


def timed(work: Callable[[str], object], texts: Sequence[str]) -> dict[str, float]:
    """Milliseconds a text, after a warm-up on another."""
    work("go to the door")
    times = []
    for text in texts:
        start = time.perf_counter()
        work(text)
        times.append(1000 * (time.perf_counter() - start))
    return {"median ms": median(times), **({"p99 ms": quantiles(times, n=100)[-1]} if len(times) >= 100 else {})}


def python(*arguments: str, lines: Sequence[str] = ()) -> str:
    """The output of a new interpreter."""
    command = [sys.executable, *arguments]
    return subprocess.run(command, input="\n".join(lines), text=True, stdout=subprocess.PIPE, check=True).stdout


def peer_accuracy(experiments: Experiments) -> dict[str, float]:
    """Cross-validation of the regression and CRF on the paper's folds."""
    outcomes = []
    for fold in experiments.folds:
        peer = RegressionWithCrf([example for other in experiments.folds if other is not fold for example in other])
        outcomes += [Outcome(example, peer.parse(example.text), [[1.0] * len(example.words)]) for example in fold]
    return accuracy(outcomes)


def accuracy(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Frames and labelled spans."""
    return {name: value for name, value in paper_scores(outcomes).items() if name in ("AD", "AC")}


def main() -> None:
    """Print the tables."""
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--texts", type=int, default=2000)
    texts = fresh_texts(options.parse_args().texts)
    experiments = Experiments()
    ours, theirs = accuracy(experiments.outcomes("aligned")), peer_accuracy(experiments)
    # Measured before this process is pinned, so that a second busy thread would show.
    megabytes, cores = map(float, python("-c", _FOOTPRINT, lines=texts[:500]).split())
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    parser = Parser.load()
    parser.warm_up()
    peer = RegressionWithCrf([example for fold in experiments.folds for example in fold])
    batch = timed(lambda _: Parser.parse_many(parser, texts), [""])["median ms"] / len(texts)
    rows: dict[str, dict[str, float]] = {
        "frame_parser_ros": {**timed(Parser.load().parse, texts), **ours},
        "frame_parser_ros, parse_many": {"median ms": batch},
        "logistic regression + CRF": {**timed(peer.parse, texts), **theirs},
        "BART-base, 20 tokens": timed(bart_base_writer(), texts[:7]),
        "process start to first parse": timed(lambda _: python("-c", _FIRST_PARSE), [""] * 5),
        "process start to `import torch`": timed(lambda _: python("-c", "import torch"), [""] * 5),
    }
    for count in (5, 50):
        rows[f"{count} commands in one transcript"] = timed(
            parser.parse, [" and ".join(["go to the hall"] * count)] * 9
        )
    for count in (20, 200):
        rows[f"{count} number words"] = timed(parser.parse, [f"move forward {'nine ' * count}metres"] * 9)
    footprint = {"library, peak MB resident": megabytes, "cores busy while parsing": cores}
    if find_spec("frame_parser_ros.msg"):
        trip = json.loads(python(str(Path(__file__).with_name("round_trip.py")), lines=texts))
        for name, title in (("echo", "rclpy echo, round trip"), ("parser", "transcript to Command")):
            rows[title] = {"median ms": trip[name]["median_ms"], "p99 ms": trip[name]["p99_ms"]}
        footprint |= {"node, MB resident": trip["node_resident_mb"], "node, % of a core idle": trip["idle_cpu_percent"]}
    else:
        print("no round trip is timed: the ROS package is not built and sourced", file=sys.stderr)
    show_table(
        f"One core, {len(texts)} texts of {median(len(text.split()) for text in texts):g} words at the median", rows
    )
    show_table("Footprint", {name: {"value": value} for name, value in footprint.items()})


if __name__ == "__main__":
    main()
