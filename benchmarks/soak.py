"""Sends the built parser node many utterances, in a network namespace, and checks for loss, order and memory growth.

It has a semantic map and holds a conversation, and every output is subscribed to.

    source .ci/environment && python benchmarks/soak.py [--count 100000]
"""

import argparse
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from pathlib import Path

import psutil

from frame_parser_ros import Parser

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "test" / "support"))

MAP = Path(__file__).resolve().parents[1] / "examples" / "flat.yaml"
ISOLATED = "FRAME_PARSER_SOAK_ISOLATED"
IN_FLIGHT = 20
WARM_UP_SHARE = 0.2
ALLOWED_GROWTH_MB = 5
FILLING_WORDS, WORDS_AT_ONCE = 5000, 50
# No stops: they pass the queue by design, and would count as reordering.
PATTERNS = (
    "take the {thing} to room {number}",
    "move forward {number} centimetres",
    "go to the kitchen, grab the {thing} and bring it to table {number}",
    "don't open door {number}",
    "my {thing} is {number} years old, isn't that nice",
    "find the {thing} of {name}",
    "put the {thing}",
    "on shelf {number}",
    "bring the mug to the sofa in {number} seconds",
    "no, to {name}",
    "take all the cups except the {thing} to the kitchen if {name} is there",
    "do that again",
    "yes",
)
THINGS = ("mug", "red book", "phone", "bottle of water", "remote")


def made_up(prefix, number):
    """Without a prefix, some would spell a word that stops the robot."""
    return prefix + "".join("bakulimore"[int(digit)] for digit in str(number))


def fill_caches(parser):
    """The bounded caches of words would otherwise grow for thousands of utterances, and look like a leak."""
    from frame_parser_ros.srv import Parse

    for first in range(0, FILLING_WORDS, WORDS_AT_ONCE):
        parser.call(Parse, "parse", text=" ".join(made_up("Vu", first + n) for n in range(WORDS_AT_ONCE)))


def utterances():
    """Most are new, some with a word never seen, so that any cache would show."""
    parser = Parser.load()
    for number in itertools.count():
        pattern, thing = PATTERNS[number % len(PATTERNS)], THINGS[number % len(THINGS)]
        text = pattern.format(thing=thing, number=number, name=made_up("Zo", number))
        if "{name}" in pattern and parser.begins_with_stop(text):
            print(f"left out, since it is read as a stop: {text!r}")
        else:
            yield text


def own_megabytes(process):
    """Resident, but for the pages of files, which the kernel takes back at will and so would hide a leak."""
    memory = process.memory_info()
    return (memory.rss - memory.shared) / 1e6


def soak(graph, count):
    from std_msgs.msg import String

    from frame_parser_ros.msg import Explanation, Plan

    parser = graph.start_parser(semantic_map=MAP, conversation=True, announce=True)
    plans, replies = graph.collect(Plan, "plans"), graph.collect(String, "say")
    side_outputs = [graph.collect(Explanation, "explanations"), graph.collect(String, "frames_json")]
    fill_caches(parser)
    process = psutil.Process(parser.process.pid)
    texts, waiting, memory = itertools.islice(utterances(), count), deque(), []
    answered, started = 0, time.monotonic()
    unplanned, statuses, spoken = deque(), Counter(), 0

    def match_plans():
        while plans and unplanned:
            if (plan := plans.pop(0)).id != unplanned.popleft():
                sys.exit(f"a plan was lost, doubled or out of order: got {plan.text!r}")
            statuses[plan.status] += 1
        return not unplanned

    while answered < count:
        for text in itertools.islice(texts, IN_FLIGHT - len(waiting)):
            waiting.append(text)
            parser.say(text)
        for command in graph.until(lambda: parser.commands):
            # A command that was put together from several turns has the last of them in its extras.
            heard = next((extra.value for extra in command.extras if extra.key == "heard"), command.text)
            if heard != (expected := waiting.popleft() if waiting else None):
                sys.exit(f"lost, doubled or out of order: expected {expected!r}, got {heard!r}")
            answered += 1
            unplanned.append(command.id)
            if answered % max(count // 100, 1) == 0:
                memory.append(own_megabytes(process))
        match_plans()
        spoken += len(replies)
        for messages in (parser.commands, replies, *side_outputs):
            messages.clear()
    graph.until(match_plans)
    seconds = time.monotonic() - started
    report = parser.diagnostics()
    warm = memory[int(len(memory) * WARM_UP_SHARE) :]
    early, late = statistics.median(warm[:5]), statistics.median(warm[-5:])
    print(f"{answered} utterances answered in order in {seconds:.0f} s ({answered / seconds:.0f} a second)")
    print(", ".join(f"{name} {report[name]}" for name in ("received", "answered", "dropped", "stale", "errors")))
    print(f"plans in order: {', '.join(f'{n} {status}' for status, n in statuses.most_common())}; {spoken} replies")
    print(f"memory of its own: {early:.1f} MB after warm-up, {late:.1f} MB at the end")
    clean = int(report["answered"]) == count and report["dropped"] == report["errors"] == "0"
    return 0 if clean and late - early <= ALLOWED_GROWTH_MB else 1


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--count", type=int, default=100_000)
    if (count := options.parse_args().count) < 1:
        options.error("the count must be 1 or more")
    if ISOLATED not in os.environ:
        isolate = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
        environment = {**os.environ, ISOLATED: "1", "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
        return subprocess.call([*isolate, sys.executable, *sys.argv], env=environment)
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    from ros_graph import Graph

    with tempfile.TemporaryDirectory() as folder, Graph(Path(folder)) as graph:
        return soak(graph, count)


if __name__ == "__main__":
    sys.exit(main())
