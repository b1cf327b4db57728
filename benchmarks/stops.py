"""Times a stop through the built node while that is busy, and the cost of a map's size.

    source .ci/environment && python benchmarks/stops.py

Times are milliseconds, and include the Python client that sends and receives. Each load is repeated for as long as
stops are sent, so that they meet every phase of it. The client has the Fast DDS profile that docs/ros.md asks of a
speech source; `--stock-dds` gives both it and the node Fast DDS's own settings instead.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "test" / "support"))

STOP = "stop"
STOPS = 200
PAUSE = 0.02
BURSTS, BURST_SIZE = 40, 1000
MAP_SIZES = (500, 30_000)
LONG_COMMAND = " and ".join(["take the mug to the hall"] * 65)


def map_text(size):
    kinds = ("cup", "book", "chair", "towel", "box")
    rows = (
        f"  - {{id: thing_{n}, type: {kinds[n % 5]}, location: kitchen, pose: {{x: {n % 97}, y: {n % 89}}}}}\n"
        for n in range(size - 2)
    )
    return "version: 1\nentities:\n  - {id: kitchen, type: room}\n  - {id: piano}\n" + "".join(rows)


def median_ms(work, repeats=200):
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def measure_map(size):
    from frame_parser_ros import Parser
    from frame_parser_ros.parsing.semantic_map import SemanticMap

    world, command = SemanticMap.from_yaml(map_text(size)), Parser.load().parse("go to the piano")
    assert world.ground(command).frames[0].slot("destination").entity_id == "piano"
    change = median_ms(lambda: world.edited("version: 1\nentities: [{id: thing_7, type: cup, location: piano}]"))
    print(f"| {size:,} | {change:.2f} | {median_ms(lambda: world.ground(command)):.3f} |")


def time_stop(parser):
    parser.commands.clear()
    started = time.perf_counter()
    parser.say(STOP)
    while not any(command.text == STOP for command in parser.commands[-5:]):
        parser.graph.executor.spin_once(timeout_sec=1)
    return 1000 * (time.perf_counter() - started)


def measure_load(parser, name, start_load, beats):
    """`start_load` gives a future if its work lasts, and then goes on for at least two whole rounds."""
    times, pending, rounds = [], None, 0
    del beats[:-1]
    while len(times) < STOPS or rounds < 3:
        if pending is None or pending.done():
            pending, rounds = start_load(), rounds + 1
        parser.graph.spin_for(PAUSE)
        times.append(time_stop(parser))
    parser.graph.until(lambda: pending is None or pending.done(), patience=600)
    times.sort()
    silence = 1000 * max(later - earlier for earlier, later in pairwise(beats))
    figures = (statistics.median(times), times[len(times) * 99 // 100], times[-1])
    print(f"| {name} | {' | '.join(f'{one:.1f}' for one in figures)} | {silence:.0f} |")


def measure_bursts(parser):
    times = []
    for _ in range(BURSTS):
        parser.say(*["hold the cup"] * BURST_SIZE)
        times.append(time_stop(parser))
        parser.diagnostics(lambda report: report["waiting"] == "0")
    late = sum(one > 1000 for one in times)
    print(f"\nAfter {BURST_SIZE:,} transcripts at once: median {statistics.median(times):.0f}, most {max(times):.0f}.")
    print(f"{late} of {BURSTS} stops took over a second.")


def measure_loads(parser):
    from frame_parser_ros.msg import Listening
    from frame_parser_ros.ros.hearing import heartbeat_topic
    from frame_parser_ros.ros.qos import FRESH_QOS
    from frame_parser_ros.srv import LoadModel, Parse, UpdateMap

    graph, large = parser.graph, map_text(MAP_SIZES[-1])
    beats = []
    graph.node.create_subscription(
        Listening, heartbeat_topic("/plans"), lambda _: beats.append(time.perf_counter()), FRESH_QOS
    )
    graph.until(lambda: beats)
    print("| the node is | median | p99 | most | longest between heartbeats |\n|---|---|---|---|---|")

    def call(kind, name, **fields):
        return lambda: graph.call_async(kind, f"{parser.name}/{name}", **fields)

    loads = {
        "idle": lambda: None,
        "100 × 'hold the cup' waiting": lambda: parser.say(*["hold the cup"] * 100),
        "parsing 1,900 characters": lambda: parser.say(LONG_COMMAND),
        "`~/parse` of the same": call(Parse, "parse", text=LONG_COMMAND),
        "`~/load_model`": call(LoadModel, "load_model"),
        "`~/update_map` of 30,000 entities": call(UpdateMap, "update_map", entities=large, clear=True),
        "grounding a phrase that 6,000 fit": lambda: parser.say("bring me the cup"),
    }
    for name, load in loads.items():
        measure_load(parser, name, load, beats)


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--stock-dds", action="store_true", help="leave Fast DDS's heartbeat at its default")
    options.add_argument("--bursts-only", action="store_true", help="time nothing but a stop after a burst")
    asked = options.parse_args()
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    from ros_graph import Graph

    from frame_parser_ros.ros.dds_profile import PROFILE_VARIABLES, use_quick_resending

    use_quick_resending()
    with tempfile.TemporaryDirectory() as folder:
        if asked.stock_dds:
            (stock := Path(folder, "stock.xml")).write_text('<profiles><data_writer profile_name="unused"/></profiles>')
            os.environ.update({name: str(stock) for name in PROFILE_VARIABLES.values() if name in os.environ})
        with Graph(Path(folder)) as graph:
            parser = graph.start_parser()
            if not asked.bursts_only:
                measure_loads(parser)
            measure_bursts(parser)
    if asked.bursts_only:
        return
    print("\n| entities | changing one | grounding a name |\n|---|---|---|")
    for size in MAP_SIZES:
        measure_map(size)


if __name__ == "__main__":
    main()
