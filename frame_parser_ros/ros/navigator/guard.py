"""Keeps the guard's process running, and tells it that the navigator is alive. watchdog.py is that process."""

import os
import subprocess
import sys
import time
from contextlib import suppress

from rclpy.node import Node

from . import watchdog
from .actions import TYPES, cancel_service, status_topic

_RESTART_SECONDS = 2.0


class Guard:
    """Call `beat` several times a second, on the thread that would hear a stop."""

    def __init__(self, node: Node, prefix: bytes) -> None:
        self._logger = node.get_logger()
        names = {"__ns": node.get_namespace(), "__node": f"{node.get_name()}_guard"}
        for action in TYPES:  # as the navigator's own are remapped
            names[status_topic(action)] = node.resolve_topic_name(status_topic(action))
            names[cancel_service(action)] = node.resolve_service_name(cancel_service(action))
        rules = [part for name, target in names.items() for part in ("-r", f"{name}:={target}")]
        self._command = [sys.executable, "-m", watchdog.__name__, prefix.hex(), "--ros-args", *rules]
        self._process: subprocess.Popen[bytes] | None = None
        self._started_at = self._beaten_at = time.monotonic()
        self._start()

    def beat(self) -> bool:
        """Whether it came in time. If not, the guard has cancelled the goal."""
        now, last = time.monotonic(), self._beaten_at
        self._beaten_at = now
        if self._process and self._process.stdin and self._process.poll() is None:
            with suppress(OSError):  # it has just died, or is not reading
                os.write(self._process.stdin.fileno(), b".")
        elif now - self._started_at > _RESTART_SECONDS:
            self._logger.error("the guard has ended: starting another", throttle_duration_sec=60)
            self._start()
        return now - last <= watchdog.SILENCE_SECONDS

    def dismiss(self) -> None:
        """End it, for there is no goal left. Without this it ends by itself, a little after the navigator."""
        if self._process:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.communicate(timeout=_RESTART_SECONDS)

    def _start(self) -> None:
        self._started_at = time.monotonic()
        environment = os.environ | {"PYTHONSAFEPATH": "1"}  # no module is taken from the working directory
        try:
            # In a session of its own, so that what is sent to the terminal's processes does not reach it.
            process = subprocess.Popen(self._command, stdin=subprocess.PIPE, env=environment, start_new_session=True)
        except OSError as error:
            self._logger.error(f"cannot start the guard: {error}", throttle_duration_sec=60)
            return
        if process.stdin:
            os.set_blocking(process.stdin.fileno(), False)
        self._process = process
