"""Slow work off the executor's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from rclpy.node import Node
from rclpy.task import Future

Result = TypeVar("Result")


async def in_background(node: Node, work: Callable[[], Result], may_be_cut_short: bool = False) -> Result:
    """Await `work` on a thread of its own, while the executor goes on with other callbacks.

    The process waits for it before it ends, unless it `may_be_cut_short`.
    """
    executor = node.executor
    future = Future(executor=executor)

    def run() -> None:
        outcome: Result | Exception
        try:
            outcome = work()
        except Exception as error:
            outcome = error
        if node.context.ok():
            future.set_result(outcome)
            executor.wake()

    threading.Thread(target=run, name="background", daemon=may_be_cut_short).start()
    outcome: Result | Exception = await future
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
