"""The `main` of a node: it outlives a failing callback, and ends quietly on SIGINT and SIGTERM."""

import signal
import sys
import traceback
from collections.abc import Callable

import rclpy
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node

from ..semantics.errors import FrameParserError

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_node(make_node: Callable[[], Node]) -> int:
    """Spin the node on this thread until ROS shuts down, and return the exit status."""
    # rclpy's own handlers end the spin. Python's would also raise in the middle of a callback or of the clean-up.
    for number in _ENDING_SIGNALS:
        signal.signal(number, lambda *_: None)
    rclpy.init()
    node = None
    try:
        node = make_node()
        _spin(node)
    except (FrameParserError, ParameterException) as error:
        print(f"frame_parser_ros: {error}", file=sys.stderr)
        return 2
    except Exception:
        if rclpy.ok():  # otherwise a signal came while the node was starting
            raise
    finally:
        if node is not None:
            node.destroy_node()
        rclpy.try_shutdown()
        for number in _ENDING_SIGNALS:  # a terminal and `ros2 launch` may each send one
            signal.signal(number, signal.SIG_IGN)
    return 0


def _spin(node: Node) -> None:
    # A signal may wake the executor just before the context shuts down; a node with no timer would then sleep for ever.
    node.create_timer(1.0, lambda: None, clock=Clock(clock_type=ClockType.STEADY_TIME))
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    while rclpy.ok():
        try:
            executor.spin_once()
        except Exception:
            if rclpy.ok():
                node.get_logger().error(traceback.format_exc())
