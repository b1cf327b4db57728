"""The `main` of a node: it outlives a failing callback, and ends quietly on any signal that would have killed it.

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

# Those that end a process unless it handles them, but for the ones that report a fault in its own code.
_FATAL_NAMES = "SIGHUP SIGQUIT SIGUSR1 SIGUSR2 SIGALRM SIGVTALRM SIGPROF SIGXCPU SIGIO SIGPWR SIGSTKFLT".split()
_BRIEF_SECONDS = 0.05


def run_node(make_node: Callable[[], Node]) -> int:
    """Spin the node on this thread until a signal ends it, and return the exit status.

    A node may have the methods `before_ending` and, for Ctrl-Z, `before_suspending`. Each gets a function that spins
    once, on the executor that still holds the callbacks of its futures.
    """
    try:
        with _caught_signals() as next_signal, ExitStack() as resources:
            _start_ros()
            resources.callback(rclpy.try_shutdown)
            node = make_node()
            resources.callback(node.destroy_node)
            _spin(node, next_signal)
    except (FrameParserError, ParameterException) as error:
        print(loggable(f"frame_parser_ros: {error}"), file=sys.stderr)
        return 2
    return 0


def _ending_signals() -> list[int]:
    """A signal that is ignored, as SIGHUP is under nohup, or that the program handles itself, is left alone."""
    others = [getattr(signal, name) for name in _FATAL_NAMES if hasattr(signal, name)]
    others += range(signal.SIGRTMIN, signal.SIGRTMAX + 1) if hasattr(signal, "SIGRTMIN") else ()
    return [signal.SIGINT, signal.SIGTERM, *(one for one in others if signal.getsignal(one) == signal.SIG_DFL)]


def _catch(number: int) -> None:
    signal.signal(number, lambda *_: None)


@contextmanager
def _caught_signals() -> Iterator[Callable[[], int]]:
    """Gives a function that blocks until an ending signal or SIGTSTP has come, even one from before the call."""
    # A Python handler would not run while the executor waits, but the signal's number reaches this pipe at once.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    ending = _ending_signals()

    def wait() -> int:
        while (number := ord(os.read(reading, 1))) not in (*ending, signal.SIGTSTP):
            pass
        return number

    for number in ending:
        _catch(number)
    try:
        yield wait
    finally:
        for number in ending:  # a terminal and `ros2 launch` may each send one, and Python resets handlers
            signal.signal(number, signal.SIG_IGN)


def _start_ros() -> None:
    use_quick_resending()
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # a wrong ROS argument or parameter file
        raise FrameParserError(str(error)) from error


def _spin(node: Node, next_signal: Callable[[], int]) -> None:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    ending, suspending = threading.Event(), threading.Event()
    prepares = hasattr(node, "before_suspending") and signal.getsignal(signal.SIGTSTP) == signal.SIG_DFL

    def listen() -> None:
        # Through tasks, since `spin_once` returns only when it has run something.
        while next_signal() == signal.SIGTSTP:
            if prepares:
                executor.create_task(suspending.set)
        executor.create_task(ending.set)

    def spin_once(seconds: float | None = _BRIEF_SECONDS) -> None:
        try:
            executor.spin_once(seconds)
        except Exception:
            node.get_logger().error(loggable(traceback.format_exc()))

    if prepares:
        _catch(signal.SIGTSTP)
    threading.Thread(target=listen, name="signals", daemon=True).start()
    while rclpy.ok() and not ending.is_set():
        spin_once(None)
        if suspending.is_set():
            node.before_suspending(spin_once)
            suspending.clear()
            _suspend()
    if rclpy.ok() and hasattr(node, "before_ending"):
        node.before_ending(spin_once)


def _suspend() -> None:
    """Returns when the process is continued."""
    signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    signal.raise_signal(signal.SIGTSTP)
    _catch(signal.SIGTSTP)
