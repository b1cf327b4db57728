"""Starts the built nodes as processes in a ROS domain of their own, and talks to them over real topics.

The test's own node spins only inside `Graph.until`, on the test's thread.
"""

import fcntl
import os
import random
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import rclpy
import yaml
from ament_index_python.packages import get_package_prefix, get_package_share_directory
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from frame_parser_ros.msg import Command

PATIENCE = 90
DEEP = QoSProfile(depth=4000)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def share(*parts):
    return Path(get_package_share_directory("frame_parser_ros"), *parts)


def _claim_domain(resources):
    """A domain id that no other test run on this machine holds."""
    for domain in random.SystemRandom().sample(range(20, 100), 80):
        lock = Path(tempfile.gettempdir(), f"frame-parser-test-{os.getuid()}-domain-{domain}").open("w")  # noqa: SIM115
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            lock.close()
        else:
            resources.enter_context(lock)
            return domain
    raise RuntimeError("no ROS domain id is free")


class Process(subprocess.Popen):
    """A process in a group of its own, whose output is kept in a file."""

    def __init__(self, command, log, env):
        self._log = log
        with log.open("w") as file:
            super().__init__(
                [str(part) for part in command],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env=env,
                cwd=log.parent,
                start_new_session=True,
            )

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def interrupt(self, number=signal.SIGINT):
        """Signal the group, as Ctrl-C does, and return the exit status."""
        os.killpg(self.pid, number)
        return self.wait(PATIENCE)

    def end(self):
        if self.poll() is None:
            with suppress(subprocess.TimeoutExpired, ProcessLookupError):
                os.killpg(self.pid, signal.SIGINT)
                self.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.wait()


class Graph:
    """`node` is the test's own; `env` puts another process in the same domain."""

    def __init__(self, folder):
        self.folder = folder
        self._resources = ExitStack()
        self._processes = []
        self._clients = {}
        domain = _claim_domain(self._resources)
        self.env = {
            **os.environ,
            "ROS_DOMAIN_ID": str(domain),
            "ROS_LOG_DIR": str(folder / "log"),
            "XDG_STATE_HOME": str(folder / "state"),
            "XDG_DATA_HOME": str(folder / "data"),
            "ROS_HOME": str(folder / "ros_home"),
            "PYTHONUNBUFFERED": "1",
        }
        self.context = rclpy.Context()
        self.context.init(args=[], domain_id=domain)
        self._resources.callback(self.context.try_shutdown)
        self.node = rclpy.create_node("tester", context=self.context)
        self._resources.callback(self.node.destroy_node)
        self.executor = SingleThreadedExecutor(context=self.context)
        self.executor.add_node(self.node)
        self._resources.callback(self.executor.shutdown)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.end()
        self._resources.close()

    def run(self, *command, env=None):
        """Start any program in this domain. It ends with the graph."""
        self._processes.append(Process(command, self.folder / f"{len(self._processes)}.log", self.env | (env or {})))
        return self._processes[-1]

    def start(self, executable, namespace="", config=None, env=None, **parameters):
        """Start an installed node, with a file from config/ and these parameters over it."""
        own = self.folder / f"{len(self._processes)}.yaml"
        plain = {name: str(value) if isinstance(value, Path) else value for name, value in parameters.items()}
        own.write_text(yaml.safe_dump({"/**": {"ros__parameters": {"use_sim_time": False, **plain}}}))
        arguments = ["--ros-args", "-r", f"__ns:=/{namespace.strip('/')}"]
        for file in (share("config", config), own) if config else (own,):
            arguments += ["--params-file", file]
        program = Path(get_package_prefix("frame_parser_ros"), "lib", "frame_parser_ros", executable)
        return self.run(program, *arguments, env=env)

    def start_parser(self, namespace="", env=None, connect=True, **parameters):
        """Start `parser_node` and, unless told otherwise, wait until it hears `transcript`."""
        parser = RunningParser(self, namespace, self.start("parser_node", namespace, "parser.yaml", env, **parameters))
        return parser.connect() if connect else parser

    def until(self, condition, patience=PATIENCE):
        """Spin until the condition is true, and return its value."""
        deadline = time.monotonic() + patience
        while not (value := condition()):
            assert time.monotonic() < deadline, "timed out\n" + "\n".join(p.output[-3000:] for p in self._processes)
            self.executor.spin_once(timeout_sec=0.02)
        return value

    def spin_for(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, seconds + PATIENCE)

    def collect(self, message_type, topic, wait=True, qos=DEEP):
        """A list that fills with the topic's messages."""
        messages = []
        subscription = self.node.create_subscription(message_type, topic, messages.append, qos)
        if wait:
            self.until(lambda: self.node.count_publishers(subscription.topic_name))
            self.spin_for(0.5)  # the publisher finds this subscription a moment later
        return messages

    def publisher(self, message_type, topic, qos=DEEP):
        """A publisher that somebody hears."""
        publisher = self.node.create_publisher(message_type, topic, qos)
        self.until(publisher.get_subscription_count)
        self.spin_for(0.3)
        return publisher

    def call_async(self, service_type, name, **fields):
        if name not in self._clients:
            self._clients[name] = self.node.create_client(service_type, name)
        self.until(self._clients[name].service_is_ready)
        return self._clients[name].call_async(service_type.Request(**fields))

    def call(self, service_type, name, **fields):
        """The service's response."""
        future = self.call_async(service_type, name, **fields)
        self.until(future.done)
        return future.result()


class RunningParser:
    """A parser node as its neighbours see it. `commands` holds all that it has published."""

    def __init__(self, graph, namespace, process):
        self.graph, self.process = graph, process
        self.prefix = f"/{namespace.strip('/')}".rstrip("/")
        self.name = f"{self.prefix}/frame_parser"
        self.commands = graph.collect(Command, f"{self.prefix}/frames", wait=False)
        self.transcript = None

    def connect(self, topic="transcript"):
        self.transcript = self.graph.publisher(String, f"{self.prefix}/{topic}")
        return self.heard_by(1)

    def heard_by(self, count):
        """Wait until the parser itself has found this many subscribers to `frames`, the test's own included."""
        self.diagnostics(lambda report: int(report.get("subscribers", 0)) >= count)
        return self

    def say(self, *texts):
        """Publish without waiting."""
        for text in texts:
            self.transcript.publish(String(data=text))

    def answers(self, action, count=1):
        """The next `count` Commands after doing something."""
        before = len(self.commands)
        action()
        self.graph.until(lambda: len(self.commands) >= before + count)
        return self.commands[before:]

    def ask(self, text):
        """Publish, and return the next Command."""
        return self.answers(lambda: self.say(text))[0]

    def call(self, service_type, name, **fields):
        return self.graph.call(service_type, f"{self.name}/{name}", **fields)

    def set(self, name, value):
        """The result of setting a parameter."""
        parameter = Parameter(name, value=value).to_parameter_msg()
        return self.call(SetParameters, "set_parameters", parameters=[parameter]).results[0]

    def transition(self, *labels):
        """Whether every one of these lifecycle transitions succeeded."""
        return all(self.call(ChangeState, "change_state", transition=Transition(label=one)).success for one in labels)

    def state(self):
        return self.call(GetState, "get_state").current_state.label

    def diagnostics(self, condition=lambda report: True):
        """The next report that meets the condition: its values, with `level` and `message`."""
        reports = []

        def note(array):
            for status in array.status:
                values = {value.key: value.value for value in status.values}
                report = {**values, "level": status.level, "message": status.message}
                if status.name == self.name and condition(report):
                    reports.append(report)

        subscription = self.graph.node.create_subscription(DiagnosticArray, "/diagnostics", note, 10)
        try:
            return self.graph.until(lambda: reports)[0]
        finally:
            self.graph.node.destroy_subscription(subscription)


def actions(command):
    """What a planner would do."""
    return [frame.action for frame in command.frames]
