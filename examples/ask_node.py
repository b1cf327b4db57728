"""Starts `parser_node`, publishes sentences on `transcript`, and prints what comes back on `frames` and `plans`."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import rclpy
from ament_index_python.packages import get_package_prefix
from lifecycle_msgs.srv import GetState
from std_msgs.msg import String

from frame_parser_ros.cli.display import show_command
from frame_parser_ros.msg import Command, Plan
from frame_parser_ros.ros.conversion import command_from_message
from frame_parser_ros.ros.plan_conversion import plan_from_message

# A namespace of its own, so that no robot on the network takes the sentence for an order.
NAMESPACE = f"/try_{os.getpid()}"
PATIENCE = 120


def ask(node, parser, sentences):
    def wait_for(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if parser.poll() is not None or time.monotonic() > deadline:
                sys.exit("The parser node did not answer.")
            rclpy.spin_once(node, timeout_sec=0.05)

    commands, plans = [], []
    node.create_subscription(Command, "frames", commands.append, 10)
    node.create_subscription(Plan, "plans", plans.append, 10)
    transcript = node.create_publisher(String, "transcript", 10)
    get_state = node.create_client(GetState, "frame_parser/get_state")
    wait_for(get_state.service_is_ready)
    state = get_state.call_async(GetState.Request())
    wait_for(state.done)
    if state.result().current_state.label != "active":
        sys.exit("The parser node could not start.")
    wait_for(transcript.get_subscription_count)
    wait_for(lambda: all(node.count_publishers(f"{NAMESPACE}/{topic}") for topic in ("frames", "plans")))
    time.sleep(0.5)  # discovery ends a moment later on the other side
    for sentence in sentences:
        transcript.publish(String(data=sentence))
        wait_for(lambda: commands and plans)
        show_command(replace(command_from_message(commands.pop()), plan=plan_from_message(plans.pop())))


def main():
    program = Path(get_package_prefix("frame_parser_ros"), "lib", "frame_parser_ros", "parser_node")
    rclpy.init(args=[])
    with subprocess.Popen([program, "--ros-args", "-r", f"__ns:={NAMESPACE}"]) as parser:
        try:
            ask(rclpy.create_node("ask", namespace=NAMESPACE), parser, sys.argv[1:] or ["take the book to the table"])
        except KeyboardInterrupt:
            sys.exit(130)
        finally:
            parser.terminate()
            rclpy.try_shutdown()


if __name__ == "__main__":
    main()
