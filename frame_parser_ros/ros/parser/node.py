"""The `frame_parser` lifecycle node.

Everything runs on the executor's one thread, so nothing is locked. Only `~/load_model` reads and warms its model on
another; the swap is back on the executor's, and so falls between two utterances.
"""

import traceback
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace

from rcl_interfaces.msg import SetParametersResult
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from rclpy.parameter import Parameter
from std_msgs.msg import Header

from frame_parser_ros.srv import LoadModel, Parse, UpdateMap

from ...model.store import ModelStore, state_folder
from ...semantics.errors import FrameParserError
from ...semantics.utterance import Utterance
from ...world.semantic_map import SemanticMap
from ..background import in_background
from ..conversion import explanation_message, sendable
from ..running import run_node
from . import settings
from .answer_loop import AnswerLoop
from .diagnostics import Diagnostics
from .in_force import InForce, load_parser
from .outputs import Outputs, answer_message
from .sources import ANY_VOICE, Source


class ParserNode(LifecycleNode):
    """Configured, it holds a model and serves `~/parse`. Active, it also answers what it hears."""

    def __init__(self) -> None:
        super().__init__("frame_parser")
        self._settings = settings.declare(self)
        self._diagnostics = Diagnostics(self)
        self._resources = ExitStack()
        self._in_force: InForce | None = None
        self._loop: AnswerLoop | None = None
        self._loading = False
        self._error = ""
        self.add_on_set_parameters_callback(self._check_parameters)
        self.create_service(LoadModel, "~/load_model", self._load_model, callback_group=ReentrantCallbackGroup())
        self.create_timer(1.0, self._report, clock=Clock(clock_type=ClockType.STEADY_TIME))
        if self._settings.autostart and self.trigger_configure() == TransitionCallbackReturn.SUCCESS:
            self.trigger_activate()

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        """Load the model and the map, and advertise the outputs."""
        return self._attempt("configure", self._configure)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        """Start listening."""
        return self._attempt("activate", self._activate)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        """Stop listening: what is said from now on is never carried out."""
        loop, self._loop = self._loop, None
        if loop:
            loop.close()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        """Free all that configuring made."""
        self.on_deactivate(state)
        self._resources.close()
        self._in_force = None
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_error = on_cleanup

    def _attempt(self, transition: str, work: Callable[[], None]) -> TransitionCallbackReturn:
        try:
            work()
        except Exception as error:  # rclpy would swallow it
            self._error = f"cannot {transition}: {error}"
            known = isinstance(error, FrameParserError | OSError)
            self.get_logger().error(sendable(self._error if known else traceback.format_exc()))
            return TransitionCallbackReturn.FAILURE
        self._error = ""
        return TransitionCallbackReturn.SUCCESS

    def _configure(self) -> None:
        if not self._settings.sources:
            raise FrameParserError("the parameter sources is empty")
        self._sources = [Source.from_setting(source) for source in self._settings.sources]
        map_path = self._settings.semantic_map
        semantic_map = SemanticMap.load(map_path) if map_path else None
        store = ModelStore(state_folder(self._settings.state_dir, self.get_namespace()))
        parser = store.load(self._settings.model, lambda path: load_parser(path, self._settings), self._warn)
        self._outputs = Outputs(self, self._settings.publish_intents)
        self._resources.callback(self._outputs.close)
        self._resources.callback(self.destroy_service, self.create_service(Parse, "~/parse", self._parse))
        update_map = self.create_service(UpdateMap, "~/update_map", self._update_map)
        self._resources.callback(self.destroy_service, update_map)
        self._in_force = InForce(parser, semantic_map)

    def _activate(self) -> None:
        assert self._in_force
        self._loop = AnswerLoop(
            self, lambda: self._settings, self._sources, self._in_force, self._outputs, self._diagnostics
        )
        parser = self._in_force.parser
        topics = [reader.topic for reader in self._loop.inputs.readers]
        topics += [source.topic for source in self._sources if ANY_VOICE in source.topic]
        self.get_logger().info(f"model {parser.model_id} on {parser.runtime} is listening to {', '.join(topics)}")

    def _warn(self, message: str) -> None:
        self.get_logger().warning(sendable(message))

    def _check_parameters(self, parameters: list[Parameter]) -> SetParametersResult:
        changes = {
            parameter.name: parameter.value
            for parameter in parameters
            if parameter.name in settings.NAMES and parameter.value != getattr(self._settings, parameter.name)
        }
        for name, value in changes.items():
            if reason := settings.objection(name, value, configured=self._in_force is not None):
                return SetParametersResult(successful=False, reason=reason)
        self._settings = replace(self._settings, **changes)
        return SetParametersResult(successful=True)

    def _parse(self, request: Parse.Request, response: Parse.Response) -> Parse.Response:
        assert self._in_force
        utterance = Utterance(request.text, header=Header(stamp=self.get_clock().now().to_msg()))
        self._in_force.parser.threshold = self._settings.threshold
        command = self._in_force.parser.parse(utterance, self._in_force.world)
        response.command = answer_message(command, utterance, self._in_force.parser.model_id)
        response.explanation = explanation_message(command, response.command)
        return response

    def _update_map(self, request: UpdateMap.Request, response: UpdateMap.Response) -> UpdateMap.Response:
        assert self._in_force
        try:
            kept = SemanticMap() if request.clear or self._in_force.world is None else self._in_force.world
            self._in_force.world = kept.edited(request.entities, request.removed_ids)
            response.success = True
        except FrameParserError as error:
            response.message = sendable(str(error))
        response.entity_count = self._in_force.entity_count
        return response

    async def _load_model(self, request: LoadModel.Request, response: LoadModel.Response) -> LoadModel.Response:
        try:
            await self._swap_model(request.path)
        except Exception as error:  # whatever is wrong with the folder, the caller hears of it and the old model serves
            response.message = sendable(str(error) or repr(error))
            self.get_logger().warning(f"keeping the model: {response.message}")
        else:
            response.success, response.message = True, f"loaded {request.path or 'the default model'}"
            self.get_logger().info(response.message)
        response.model_id = self._in_force.parser.model_id if self._in_force else ""
        return response

    async def _swap_model(self, path: str) -> None:
        if (in_force := self._in_force) is None:
            raise FrameParserError("the node is not configured: set the parameter model, and configure it")
        if self._loading:
            raise FrameParserError("another model is still loading")
        self._loading = True
        try:
            parser = await in_background(self, lambda: load_parser(path, self._settings))
        finally:
            self._loading = False
        if in_force is not self._in_force:
            raise FrameParserError("the node was cleaned up while the model was loading")
        in_force.parser = parser
        self._settings = replace(self._settings, model=path)
        self.set_parameters([Parameter("model", value=path)])

    def _report(self) -> None:
        state = "active" if self._loop else "inactive" if self._in_force else "unconfigured"
        facts: dict[str, object] = {"threshold": self._settings.threshold}
        warnings = []
        if self._in_force:
            parser = self._in_force.parser
            facts.update(model=parser.model_id, runtime=parser.runtime, entities=self._in_force.entity_count)
            facts["subscribers"] = self._outputs.subscribers
        if self._loop:
            facts["waiting"] = len(self._loop.backlog)
            for reader in self._loop.inputs.readers:
                facts[f"input {reader.topic}"] = "best effort" if reader.best_effort else "reliable"
                if reader.best_effort:
                    warnings.append(f"{reader.topic} has a best effort publisher, whose messages may be lost")
                if reader.problem:
                    warnings.append(reader.problem)
            if self._loop.muting and (problem := self._loop.muting.problem()):
                warnings.append(problem)
        self._diagnostics.publish(state, facts, warnings, self._error)


def main() -> int:
    """Run the node until SIGINT or SIGTERM."""
    return run_node(ParserNode)
