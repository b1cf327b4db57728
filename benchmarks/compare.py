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
from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.evaluation.measures import Outcome, paper_scores
from frame_parser_ros.training.experiments.runs import Experiments

Work = Callable[[str], object]
Rows = dict[str, dict[str, float]]

_TURNS = 25
_OURS, _CRF, _BART = "frame_parser_ros", "logistic regression + CRF", "BART-base, 20 tokens"
_FIRST_PARSE = "from frame_parser_ros import Parser; parser = Parser.load(); parser.parse('take the book to the table')"
_FOOTPRINT = f"""{_FIRST_PARSE}
import sys, time
time.sleep(1)  # OpenBLAS's threads spin for a moment after they are made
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


def timed(jobs: dict[str, tuple[Work, Sequence[str]]]) -> Rows:
    """Milliseconds a text for each job. They take turns, so that all meet the machine at its quick and slow moments."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for turn in range(_TURNS):
        for name, (work, texts) in jobs.items():
            for text in texts[turn::_TURNS]:
                start = time.perf_counter()
                work(text)
                times[name].append(1000 * (time.perf_counter() - start))
    return {
        name: {"median ms": median(taken), **({"p99 ms": quantiles(taken, n=100)[-1]} if len(taken) >= 100 else {})}
        for name, taken in times.items()
    }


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

    parser, batch_parser, bart = Parser.load(), Parser.load(), bart_base_writer()
    peer = RegressionWithCrf([example for fold in experiments.folds for example in fold])
    parser.warm_up()
    for work in (batch_parser.parse, peer.parse, bart):
        work("go to the door")
    jobs: dict[str, tuple[Work, Sequence[str]]] = {
        _OURS: (parser.parse, texts),
        _CRF: (peer.parse, texts),
        _BART: (bart, texts[:_TURNS]),
        "process start to first parse": (lambda _: python("-c", _FIRST_PARSE), texts[:5]),
        "process start to `import torch`": (lambda _: python("-c", "import torch"), texts[:5]),
    }
    places = [f"room {number}" for number in range(_TURNS)]
    for count in (5, 50):
        long_texts = [" and ".join([f"go to {place}"] * count) for place in places]
        jobs[f"{count} commands in one transcript"] = (parser.parse, long_texts)
    for count in (20, 200):
        jobs[f"{count} number words"] = (parser.parse, [f"move {'nine ' * count}metres to {place}" for place in places])
    rows = timed(jobs)
    rows[_OURS] |= ours
    rows[_CRF] |= theirs
    start = time.perf_counter()
    batch_parser.parse_many(texts)
    rows["parse_many, a text"] = {"median ms": 1000 * (time.perf_counter() - start) / len(texts)}
    ratios = {
        "our time over the CRF's": rows[_OURS]["median ms"] / rows[_CRF]["median ms"],
        "our role errors over the CRF's": (100 - ours["AC"]) / (100 - theirs["AC"]),
        "BART's time over ours": rows[_BART]["median ms"] / rows[_OURS]["median ms"],
    }
    footprint = {"library, peak MB resident": megabytes, "cores busy while parsing": cores}
    if find_spec("frame_parser_ros.msg"):
        trip = json.loads(python(str(Path(__file__).with_name("round_trip.py")), lines=texts))
        for name, title in (("echo", "rclpy echo, round trip"), ("parser", "transcript to Command")):
            rows[title] = {"median ms": trip[name]["median_ms"], "p99 ms": trip[name]["p99_ms"]}
        for measure in ("median", "p99"):
            ratios[f"round trip over the echo's, {measure}"] = (
                trip["parser"][f"{measure}_ms"] / trip["echo"][f"{measure}_ms"]
            )
        footprint |= {"node, MB resident": trip["node_resident_mb"], "node, % of a core idle": trip["idle_cpu_percent"]}
    else:
        print("no round trip is timed: the ROS package is not built and sourced", file=sys.stderr)
    show_table(
        f"One core, {len(texts)} texts of {median(len(text.split()) for text in texts):g} words at the median", rows
    )
    for title, values in (("Ratios", ratios), ("Footprint", footprint)):
        show_table(title, {name: {"value": value} for name, value in values.items()})


if __name__ == "__main__":
    main()
