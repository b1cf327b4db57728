"""The retrainer's calls to the parser node. They block, so make them off the executor's thread."""

import threading
import time
from typing import Any

from rcl_interfaces.srv import GetParameters
from rclpy.client import Client
from rclpy.node import Node

from frame_parser_ros.srv import LoadModel

from ...semantics.errors import FrameParserError

# Long enough for `ros2 launch` to restart a parser that died.
_DISCOVERY_SECONDS = 10.0
_ANSWER_SECONDS = 120.0
_CHECK_SECONDS = 0.1


class ParserLink:
    """Asks which model the parser runs, and has it load another."""

    def __init__(self, node: Node, parser: str, closing: threading.Event) -> None:
        self._closing = closing
        self._parameters = node.create_client(GetParameters, f"{parser}/get_parameters")
        self._loading = node.create_client(LoadModel, f"{parser}/load_model")

    def choice(self, patience: float = _ANSWER_SECONDS) -> tuple[str, str]:
        """Its parameters `language` and `model`, which is empty while it runs the active model of its state folder."""
        values = self._call(self._parameters, GetParameters.Request(names=["language", "model"]), patience).values
        language, model = (str(value.string_value) for value in values) if values else ("", "")
        return language, model

    def load(self, path: str) -> str:
        """Swap the model, and return its id."""
        response = self._call(self._loading, LoadModel.Request(path=path), _ANSWER_SECONDS)
        if not response.success:
            raise FrameParserError(f"the parser keeps its model: {response.message}")
        return str(response.model_id)

    def is_up(self) -> bool:
        """Whether the parser is in the graph now."""
        return not self._closing.is_set() and bool(self._parameters.service_is_ready())

    def _call(self, client: Client, request: Any, patience: float) -> Any:
        deadline = time.monotonic() + _DISCOVERY_SECONDS
        while not client.service_is_ready():
            if time.monotonic() > deadline or self._closing.wait(_CHECK_SECONDS):
                raise FrameParserError(f"no parser serves {client.srv_name}: start it, or set parser_node to its name")
        answered = threading.Event()
        future = client.call_async(request)
        future.add_done_callback(lambda _: answered.set())
        deadline = time.monotonic() + patience
        while not answered.wait(_CHECK_SECONDS):
            if time.monotonic() > deadline or self._closing.is_set() or not client.service_is_ready():
                future.cancel()
                raise FrameParserError(f"the parser did not answer {client.srv_name}")
        return future.result()
