"""Seconds that have passed for a node, whatever jumps its clock makes."""

import threading
import time

from rclpy.clock import JumpThreshold, TimeJump
from rclpy.duration import Duration
from rclpy.node import Node

# Seconds. A longer step between two messages on /clock is a jump, and no time passing.
LONGEST_STEP = 10.0


class ElapsedTime:
    """Call it for the seconds: simulated ones under `use_sim_time`, else those of the monotonic clock."""

    def __init__(self, node: Node) -> None:
        self._clock = node.get_clock()
        self._lock = threading.Lock()
        self._nanoseconds, self._real = 0, time.monotonic_ns()
        self._is_simulated = self._clock.ros_time_is_active
        every_step = JumpThreshold(min_forward=Duration(nanoseconds=1), min_backward=None, on_clock_change=True)
        self._callback = self._clock.create_jump_callback(every_step, post_callback=self._step)

    def __call__(self) -> float:
        with self._lock:
            before, self._real = self._real, time.monotonic_ns()
            if not self._is_simulated:
                self._nanoseconds += self._real - before
            return self._nanoseconds / 1e9

    def close(self) -> None:
        """Stop following the node's clock."""
        self._callback.unregister()

    def _step(self, jump: TimeJump) -> None:
        self()
        step = jump.delta.nanoseconds
        is_first = step == self._clock.now().nanoseconds  # the clock reads 0 until /clock has spoken
        with self._lock:
            if self._is_simulated and 0 < step <= LONGEST_STEP * 1e9 and not is_first:
                self._nanoseconds += step
            self._is_simulated = self._clock.ros_time_is_active
