"""What the node behind an action says of itself: its parameters, and whether it is active. It may have any name."""

import re
import threading
from typing import Any

from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import GetState
from rcl_interfaces.srv import GetParameters, ListParameters
from rclpy.node import Node
from rclpy.parameter import parameter_value_to_python

from .actions import status_topic
from .handover import Handover


class Servers:
    """For the thread that runs the steps. Each question gives up when `cancelled` is set."""

    def __init__(self, node: Node, handover: Handover) -> None:
        self._node, self._handover = node, handover
        self._clients: dict[str, Any] = {}
        # Per action, its server and the parameters that it gave. Nav2 reads these once, when it makes the server.
        self._known: dict[str, tuple[bytes, dict[str, Any]]] = {}

    def is_inactive(self, action: str, cancelled: threading.Event) -> bool:
        """False also if the node does not say."""
        answer = self._ask(self._server(action), "get_state", GetState, cancelled)
        return answer is not None and answer.current_state.id != State.PRIMARY_STATE_ACTIVE

    def parameters(self, action: str, wanted: str, cancelled: threading.Event) -> dict[str, Any]:
        """Those whose names match the pattern, which must always be the same for one action."""
        if (server := self._server(action)) is None:
            return {}
        identity = bytes(server.endpoint_gid)
        if action in self._known and self._known[action][0] == identity:
            return self._known[action][1]
        # They are listed first, since one name that the node lacks would leave the whole answer empty.
        listed = self._ask(server, "list_parameters", ListParameters, cancelled)
        names = [name for name in listed.result.names if re.fullmatch(wanted, name)] if listed else []
        answer = listed and self._ask(server, "get_parameters", GetParameters, cancelled, names=names)
        if not answer:
            return {}
        values = dict(zip(names, map(parameter_value_to_python, answer.values), strict=False))
        self._known[action] = identity, values
        return values

    def _server(self, action: str) -> Any:
        found = self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(status_topic(action)))
        return found[-1] if found else None

    def _ask(self, server: Any, service: str, kind: Any, cancelled: threading.Event, **fields: Any) -> Any:
        if server is None:
            return None
        name = f"{server.node_namespace.rstrip('/')}/{server.node_name}/{service}"
        if name not in dict(self._node.get_service_names_and_types()):
            return None
        calls: list[Any] = []

        def connect() -> None:
            if name not in self._clients:
                self._clients[name] = self._node.create_client(kind, name)

        def is_ready() -> bool:
            return name in self._clients and bool(self._clients[name].service_is_ready())

        self._handover.soon(connect)
        if not self._handover.wait(lambda: cancelled.is_set() or is_ready()) or cancelled.is_set():
            return None
        self._handover.soon(lambda: calls.append(self._clients[name].call_async(kind.Request(**fields))))
        self._handover.wait(lambda: cancelled.is_set() or any(call.done() for call in calls))
        return calls[0].result() if calls and calls[0].done() else None
