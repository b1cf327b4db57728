"""Times the built parser node, from transcript to Command, beside a bare rclpy echo of a String.

Reads texts from standard input, one a line, and prints one JSON object. The two take turns, one message at a time, so
that both meet the same load. Both times include the Python client that sends and receives.

    source .ci/environment && python benchmarks/round_trip.py < texts.txt
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "test" / "support"))

WARM_UP = 30
# Lets the last process go back to sleep, as it would between a person's sentences.
PAUSE = 0.005
IDLE_SECONDS = 5


def echo():
    import rclpy
    from std_msgs.msg import String

    rclpy.init(args=[])
    node = rclpy.create_node("echo")
    publisher = node.create_publisher(String, "echo_out", 10)
    node.create_subscription(String, "echo_in", lambda message: publisher.publish(message), 10)
    rclpy.spin(node)


def round_trip(graph, publisher, answers, text, patience=30):
    """Milliseconds until the answer, or None if there was none."""
    message = publisher.msg_type(data=text)
    answers.clear()
    graph.spin_for(PAUSE)
    started = time.perf_counter()
    publisher.publish(message)
    while not answers and time.perf_counter() - started < patience:
        graph.executor.spin_once(timeout_sec=patience)
    return 1000 * (time.perf_counter() - started) if answers else None


def measure(graph, texts, settings):
    from std_msgs.msg import String

    parser = graph.start_parser(**settings)
    graph.run(sys.executable, Path(__file__).resolve(), "--echo")
    echoes = graph.collect(String, "echo_out")
    routes = {"echo": (graph.publisher(String, "echo_in"), echoes), "parser": (parser.transcript, parser.commands)}
    graph.until(lambda: round_trip(graph, *routes["echo"], "are you there", patience=1))
    times = {name: [] for name in routes}
    for text in [*(f"{texts[number % len(texts)]} {number}" for number in range(WARM_UP)), *texts]:
        for name, route in routes.items():
            times[name].append(round_trip(graph, *route, text) or sys.exit(f"the {name} did not answer {text!r}"))

    result = {}
    for name, all_times in times.items():
        ordered = sorted(all_times[WARM_UP:])
        result[name] = {"median_ms": statistics.median(ordered), "p99_ms": ordered[(len(ordered) - 1) * 99 // 100]}
    process = psutil.Process(parser.process.pid)
    return {
        **result,
        "idle_cpu_percent": process.cpu_percent(IDLE_SECONDS),
        "node_resident_mb": process.memory_info().rss / 1e6,
    }


def main():
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    arguments = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    arguments.add_argument("--model", type=lambda path: Path(path).resolve(), help="the node's parameter")
    arguments.add_argument("--language", help="the node's parameter")
    arguments.add_argument("--echo", action="store_true", help=argparse.SUPPRESS)
    options = arguments.parse_args()
    settings = {name: value for name in ("model", "language") if (value := getattr(options, name))}
    if options.echo:
        return echo()
    from ros_graph import Graph

    texts = sys.stdin.read().splitlines() or sys.exit("no texts on standard input")
    with tempfile.TemporaryDirectory() as folder, Graph(Path(folder)) as graph:
        print(json.dumps(measure(graph, texts, settings)))


if __name__ == "__main__":
    main()
