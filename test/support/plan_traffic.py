"""The parser's side of a plan client: it publishes plans that a test has built, and collects what comes back."""

import uuid

from std_msgs.msg import String

from frame_parser_ros import msg
from frame_parser_ros.ros.conversion import command_message
from frame_parser_ros.ros.plan_conversion import plan_message
from frame_parser_ros.semantics.command import Command
from frame_parser_ros.semantics.plan import Plan


class PlanTraffic:
    def __init__(self, graph, prefix=""):
        self.graph = graph
        self.outcomes = graph.collect(msg.StepOutcome, f"{prefix}/outcomes", wait=False)
        self.speech = graph.collect(String, f"{prefix}/say")
        self.plans = graph.publisher(msg.Plan, f"{prefix}/plans")

    def send(self, *steps, **fields):
        """Publish a plan, and return its id."""
        command = Command("", "ok", plan=Plan("ok", steps))
        message = plan_message(command, command_message(command))
        for name, value in {"id": uuid.uuid4().hex, **fields}.items():
            setattr(message, name, value)
        self.plans.publish(message)
        return message.id

    def wait_for(self, plan_id, *statuses, index=None):
        """The plan's first outcome with one of these statuses."""

        def fits(outcome):
            return outcome.plan_id == plan_id and outcome.status in statuses and index in (None, outcome.index)

        return self.graph.until(lambda: next(filter(fits, self.outcomes), None))

    def do(self, *steps):
        """Publish a plan, and return the outcome of the step with which it ends."""
        plan_id = self.send(*steps)

        def is_last(outcome):
            ended = outcome.index == len(steps) - 1 and outcome.status in ("succeeded", "skipped")
            return outcome.plan_id == plan_id and (ended or outcome.status in ("failed", "refused"))

        return self.graph.until(lambda: next(filter(is_last, self.outcomes), None))

    def hears(self, sentence):
        self.graph.until(lambda: String(data=sentence) in self.speech)
