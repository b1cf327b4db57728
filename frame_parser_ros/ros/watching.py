"""Follows a running parser from outside."""

import os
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


def watch_commands(topic: str, tell: Callable[[str], None]) -> Generator[msg.Command, None, None]:
    """The topic's Commands as they come. `tell` hears when a parser appears or goes."""
    context = rclpy.Context()
    rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = rclpy.create_node(f"frame_parser_watch_{os.getpid()}", context=context, start_parameter_services=False)
        arrived: deque[msg.Command] = deque()
        try:
            subscription = node.create_subscription(msg.Command, topic, lambda one: arrived.append(one), COMMAND_QOS)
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
                yield arrived.popleft()
    finally:
        context.try_shutdown()
