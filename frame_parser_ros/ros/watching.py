"""Follows a running parser from outside."""

import os
import time
from collections import deque
from collections.abc import Callable, Generator

import rclpy
from rclpy.exceptions import NameValidationException
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from frame_parser_ros import msg

from ..semantics.errors import FrameParserError
from .qos import COMMAND_QOS

_COMMAND_TYPE = "frame_parser_ros/msg/Command"
_DISCOVERY_TURNS = 10
# How long a Command waits for its Plan, and how many Plans wait for their Commands.
_PLAN_SECONDS = 1.0
_MOST_PLANS = 1000


def watch_commands(
    topic: str, plans_topic: str, tell: Callable[[str], None]
) -> Generator[tuple[msg.Command, msg.Plan | None], None, None]:
    """Commands as they come, each with its Plan if it has one. `tell` hears when a parser appears or goes."""
    context = rclpy.Context()
    rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = rclpy.create_node(f"frame_parser_watch_{os.getpid()}", context=context, start_parameter_services=False)
        arrived: deque[tuple[float, msg.Command]] = deque()
        plans: deque[msg.Plan] = deque(maxlen=_MOST_PLANS)
        try:
            node.create_subscription(msg.Plan, plans_topic, lambda one: plans.append(one), COMMAND_QOS)
            subscription = node.create_subscription(
                msg.Command, topic, lambda one: arrived.append((time.monotonic(), one)), COMMAND_QOS
            )
        except NameValidationException as error:
            raise FrameParserError(str(error)) from error
        topic = subscription.topic_name
        executor = SingleThreadedExecutor(context=context)
        executor.add_node(node)
        told, lonely_turns = "", 0
        while True:
            executor.spin_once(timeout_sec=0.2)  # Python sees Ctrl-C only between turns
            lonely_turns = 0 if node.count_publishers(topic) else lonely_turns + 1
            news = told if lonely_turns else f"watching {topic}"
            if lonely_turns >= _DISCOVERY_TURNS:
                others = [n for n, types in node.get_topic_names_and_types() if _COMMAND_TYPE in types and n != topic]
                news = f"waiting for a parser on {topic}" + (f"; there are {', '.join(others)}" if others else "")
            if news != told:
                tell(told := news)
            while arrived:
                since, command = arrived[0]
                plan = next((plan for plan in reversed(plans) if plan.id == command.id), None)
                if not plan and node.count_publishers(plans_topic) and time.monotonic() - since < _PLAN_SECONDS:
                    break
                yield arrived.popleft()[1], plan
    finally:
        context.try_shutdown()
