"""The parser's speed and size beside its peers', in one run on one core. docs/results.md gives the method."""

import argparse
import json
import os
import random
import resource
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
from frame_parser_ros.languages.language import ENGLISH, Language, language_codes, load_language
from frame_parser_ros.languages.writing import as_written
from frame_parser_ros.model.folder import find_model
from frame_parser_ros.semantics.example import Example
from frame_parser_ros.training.experiments.runs import Experiments

Work = Callable[[str], object]
Rows = dict[str, dict[str, float]]

_TURNS = 25
# As many as the paper's folds hold.
_PEER_SENTENCES = 573
_OURS, _CRF, _BART = "frame_parser_ros", "logistic regression + CRF", "BART-base, 20 tokens"
_FIRST_PARSE = """import sys
from frame_parser_ros import Parser
parser = Parser.load(sys.argv[1])
parser.parse(parser.language.words.sample_command)"""
_FOOTPRINT = f"""{_FIRST_PARSE}
import time
time.sleep(1)  # OpenBLAS's threads spin for a moment after they are made
wall, processor = time.perf_counter(), time.process_time()
for line in sys.stdin: parser.parse(line)
cores = (time.process_time() - processor) / (time.perf_counter() - wall)
print(int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024, cores)"""


def fresh_requests(count: int, language: Language) -> list[Example]:
    """Distinct single requests from the grammar."""
    grammar, rng = Grammar(language), random.Random(2020)
    examples: dict[str, Example] = {}
    while len(examples) < count:
        example = grammar.generate(rng, "task")
        examples[example.text] = example
    return list(examples.values())


def processor_seconds() -> float:
    """Those of this process and of its children, which other programs on the machine sway less than the clock."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(jobs: dict[str, tuple[Work, Sequence[str]]]) -> Rows:
    """Milliseconds a text for each job. They take turns, so that all meet the machine at its quick and slow moments."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for turn in range(_TURNS):
        for name, (work, texts) in jobs.items():
            for text in texts[turn::_TURNS]:
                start = processor_seconds()
                work(text)
                times[name].append(1000 * (processor_seconds() - start))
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


def long_jobs(parser: Parser) -> dict[str, tuple[Work, Sequence[str]]]:
    """English transcripts of two lengths, to show how time grows."""
    places, jobs = [f"room {number}" for number in range(_TURNS)], {}
    for count in (5, 50):
        long_texts = [" and ".join([f"go to {place}"] * count) for place in places]
        jobs[f"{count} commands in one transcript"] = (parser.parse, long_texts)
    for count in (20, 200):
        jobs[f"{count} number words"] = (parser.parse, [f"move {'nine ' * count}metres to {place}" for place in places])
    return jobs


def read_options() -> argparse.Namespace:
    """The command line."""
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--texts", type=int, default=1000)
    arguments.add_argument("--language", choices=language_codes(), default=ENGLISH.code)
    arguments.add_argument("--model", help="a model folder, instead of the language's shipped one")
    arguments.add_argument("--accuracy", action="store_true", help="also cross-validate, which trains five models")
    arguments.add_argument("--without-bart", action="store_true", help="leave out the slowest peer")
    options = arguments.parse_args()
    if options.texts < _TURNS:
        arguments.error(f"--texts must be at least {_TURNS}")
    if options.accuracy and options.language != ENGLISH.code:
        arguments.error("--accuracy uses the paper's folds, which are English")
    return options


def main() -> None:
    """Print the tables."""
    options = read_options()
    language, folder = load_language(options.language), str(find_model(options.model, options.language))
    requests = fresh_requests(options.texts + _PEER_SENTENCES, language)
    texts = [as_written(example.words, language) for example in requests[: options.texts]]
    scores: Rows = {}
    if options.accuracy:
        experiments = Experiments()
        scores = {_OURS: accuracy(experiments.outcomes("aligned")), _CRF: peer_accuracy(experiments)}
    # Measured before this process is pinned, so that a second busy thread would show.
    megabytes, cores = map(float, python("-c", _FOOTPRINT, folder, lines=texts[:500]).split())
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    parser, batch_parser = Parser.load(folder), Parser.load(folder)
    if parser.language is not language:
        sys.exit(f"The model in {folder} needs --language {parser.language.code}.")
    parser.warm_up()
    peer = RegressionWithCrf([example for example in requests[options.texts :] if example.frames], language)
    jobs: dict[str, tuple[Work, Sequence[str]]] = {_OURS: (parser.parse, texts), _CRF: (peer.parse, texts)}
    if not options.without_bart:
        jobs[_BART] = (bart_base_writer(), texts[:_TURNS])
    for work in (batch_parser.parse, *(work for work, _ in jobs.values())):
        work(language.words.sample_command)
    jobs["process start to first parse"] = (lambda _: python("-c", _FIRST_PARSE, folder), texts[:3])
    jobs["process start to `import torch`"] = (lambda _: python("-c", "import torch"), texts[:3])
    rows = timed(jobs | (long_jobs(parser) if language is ENGLISH else {}))
    start = processor_seconds()
    batch_parser.parse_many(texts)
    rows["parse_many, a text"] = {"median ms": 1000 * (processor_seconds() - start) / len(texts)}
    ratios = {"our time over the CRF's": rows[_OURS]["median ms"] / rows[_CRF]["median ms"]}
    if _BART in rows:
        ratios["BART's time over ours"] = rows[_BART]["median ms"] / rows[_OURS]["median ms"]
    if scores:
        ratios["our role errors over the CRF's"] = (100 - scores[_OURS]["AC"]) / (100 - scores[_CRF]["AC"])
        show_table("Cross-validation on the paper's folds", scores)
    footprint = {"library, peak MB resident": megabytes, "cores busy while parsing": cores}
    if find_spec("frame_parser_ros.msg"):
        script = str(Path(__file__).with_name("round_trip.py"))
        trip = json.loads(python(script, "--model", folder, "--language", language.code, lines=texts))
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
