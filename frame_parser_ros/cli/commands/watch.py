"""`frame-parser watch`."""

import argparse
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice

from ...semantics.errors import FrameParserError
from ...semantics.text import printable
from ..options import Subcommands, positive
from ..terminal import say


def add_to(subcommands: Subcommands) -> None:
    """Declare the subcommand."""
    command = subcommands.add_parser("watch", help="show a running robot's utterances, frames, attention and plans")
    command.add_argument("--namespace", default="", help="the parser's namespace")
    command.add_argument("--topic", default="frames", help="default: frames")
    command.add_argument("--plans", metavar="TOPIC", help="default: plans, beside --topic")
    command.add_argument("--count", type=positive, help="end after this many utterances")
    command.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    """Print each Command as it is published."""
    from ..display import show_command

    try:
        from ...ros.conversion import command_from_message
        from ...ros.plan_conversion import plan_from_message
        from ...ros.watching import watch_commands
    except ImportError as error:
        raise FrameParserError(f"watch needs ROS 2 and a sourced colcon build of this package: {error}") from error

    def resolved(name: str) -> str:
        return name if name.startswith("/") else "/" + f"{options.namespace.strip('/')}/{name}".lstrip("/")

    topic = resolved(options.topic)
    plans = resolved(options.plans) if options.plans else f"{topic.rpartition('/')[0]}/plans"
    with closing(watch_commands(topic, plans, lambda news: say(news, file=sys.stderr))) as messages:
        for message, plan in islice(messages, options.count):
            stamp = time.strftime("%H:%M:%S", time.localtime(message.header.stamp.sec))
            origin = " ".join(filter(None, (stamp, message.source, message.speaker)))
            print("\n" + printable(origin))
            command = command_from_message(message)
            with suppress(ValueError):  # a damaged plan does not hide the frames
                command = replace(command, plan=plan_from_message(plan)) if plan else command
            show_command(command)
            if plan and plan.say:
                print(printable(f"  says: {plan.say}"))
