"""The `main` of a node: it outlives a failing callback, and ends quietly on SIGINT and SIGTERM.

rclpy's own signal handling is not used. It wakes the executor first and shuts the context down second, on another
thread, so an executor that looks in between goes back to sleep for ever. Here a signal only ends the spin, and the node
is destroyed while ROS is still up.
"""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import rclpy
from rclpy.exceptions import ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from ..semantics.errors import FrameParserError
from ..semantics.text import loggable
from .dds_profile import use_quick_resending

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_node(make_node: Callable[[], Node]) -> int:
    """Spin the node on this thread until SIGINT or SIGTERM, and return the exit status."""
    try:
        with _caught_signals() as wait_for_signal, ExitStack() as resources:
            _start_ros()
            resources.callback(rclpy.try_shutdown)
            node = make_node()
            resources.callback(node.destroy_node)
            _spin(node, until=wait_for_signal)
    except (FrameParserError, ParameterException) as error:
        print(loggable(f"frame_parser_ros: {error}"), file=sys.stderr)
        return 2
    return 0


@contextmanager
def _caught_signals() -> Iterator[Callable[[], None]]:
    """Gives a function that blocks until an ending signal has come, even one from before the call."""
    # A Python handler would not run while the executor waits, but the signal's number reaches this pipe at once.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)

    def wait() -> None:
        while ord(os.read(reading, 1)) not in _ENDING_SIGNALS:
            pass

    for number in _ENDING_SIGNALS:
        signal.signal(number, lambda *_: None)
    try:
        yield wait
    finally:
        for number in _ENDING_SIGNALS:  # a terminal and `ros2 launch` may each send one, and Python resets handlers
            signal.signal(number, signal.SIG_IGN)


def _start_ros() -> None:
    use_quick_resending()
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # a wrong ROS argument or parameter file
        raise FrameParserError(str(error)) from error


def _spin(node: Node, until: Callable[[], None]) -> None:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    ending = threading.Event()

    def end() -> None:
        until()
        executor.create_task(ending.set)  # `spin_once` returns only when it has run something

    threading.Thread(target=end, name="signals", daemon=True).start()
    while rclpy.ok() and not ending.is_set():
        try:
            executor.spin_once()
        except Exception:
            node.get_logger().error(loggable(traceback.format_exc()))
