"""The guard's process: it cancels the navigator's goals when the navigator is killed, frozen or wedged.

Its standard input is a pipe from the navigator, which writes to it several times a second. The system closes that pipe
however the navigator ends. The guard has found Nav2's servers long before, so it need not wait for discovery then.
"""

import os
import select
import sys
import time

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from .actions import TYPES
from .traffic import Traffic

SILENCE_SECONDS = 5.0
# After the navigator's end it stays for a goal that was still on its way, and longer for one that will not end.
_LEAST_STAY, _LONGEST_STAY = 5.0, 60.0
_POLL_SECONDS = 0.1


def _watch(node: Node, prefix: bytes) -> None:
    traffic, executor = Traffic(node, TYPES), SingleThreadedExecutor()
    executor.add_node(node)
    node.get_logger().info("ready")
    heard_at, has_died = time.monotonic(), False

    def is_its_own(goal_id: bytes) -> bool:
        return goal_id.startswith(prefix)

    while True:
        executor.spin_once(timeout_sec=_POLL_SECONDS)
        traffic.keep_up()
        if not has_died and select.select([sys.stdin], [], [], 0)[0]:
            heard_at, has_died = time.monotonic(), not os.read(sys.stdin.fileno(), 2**16)
        silence = time.monotonic() - heard_at
        if has_died or silence > SILENCE_SECONDS:
            traffic.cancel_where(is_its_own, "the navigator has died" if has_died else "the navigator is frozen")
        is_moving = any(is_its_own(goal.id) for goal in traffic.running())
        if has_died and silence > (_LONGEST_STAY if is_moving else _LEAST_STAY):
            return


def main() -> None:
    """The first argument is how the navigator's goal ids begin, in hexadecimal. The rest are ROS's."""
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = Node("frame_navigator_guard", start_parameter_services=False)
    _watch(node, bytes.fromhex(sys.argv[1]))
    node.destroy_node()
    rclpy.shutdown()


if __name__ == "__main__":
    main()
