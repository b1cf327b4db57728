"""The services of a configured parser node. Each serves one request at a time, and a long one on a thread."""

from collections.abc import Callable
from typing import Any

from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.node import Node
from std_msgs.msg import Header

from frame_parser_ros.srv import Parse, ParsePlan, SetSkills, UpdateMap

from ...semantics.errors import FrameParserError
from ...semantics.text import loggable
from ...semantics.utterance import Utterance
from ..background import in_background
from ..conversion import explanation_message
from ..plan_conversion import plan_message
from .in_force import InForce
from .outputs import answer_message
from .respawn import RespawnNotes
from .settings import Settings
from .sources import bounded


class Requests:
    """`~/parse`, `~/parse_plan`, `~/update_map` and `~/set_skills`, until `close`. Each change goes into the notes."""

    def __init__(self, node: Node, settings: Callable[[], Settings], in_force: InForce, notes: RespawnNotes) -> None:
        self._node, self._settings, self._in_force, self._notes = node, settings, in_force, notes
        self._services = [
            node.create_service(kind, name, serve, callback_group=MutuallyExclusiveCallbackGroup())
            for kind, name, serve in (
                (Parse, "~/parse", self._parse),
                (ParsePlan, "~/parse_plan", self._parse),
                (UpdateMap, "~/update_map", self._update_map),
                (SetSkills, "~/set_skills", self._set_skills),
            )
        ]

    def close(self) -> None:
        """Leave the graph."""
        for service in self._services:
            self._node.destroy_service(service)

    async def _parse(self, request: Parse.Request | ParsePlan.Request, response: Any) -> Any:
        utterance = Utterance(bounded(request.text), header=Header(stamp=self._node.get_clock().now().to_msg()))
        parser = self._in_force.tuned(self._settings())

        def answer() -> Any:
            command = parser.parse(utterance, self._in_force.world)
            response.command = answer_message(command, utterance, parser.model_id)
            response.explanation = explanation_message(command, response.command)
            if isinstance(response, ParsePlan.Response):
                response.plan = plan_message(command, response.command)
            return response

        return answer() if self._in_force.is_quick(utterance) else await in_background(self._node, answer)

    async def _update_map(self, request: UpdateMap.Request, response: UpdateMap.Response) -> UpdateMap.Response:
        def update() -> None:
            try:
                self._in_force.edit_world(request.entities, request.removed_ids, request.clear)
                response.success = True
            except FrameParserError as error:  # caught here, so that what was read is freed on this thread too
                response.message = loggable(str(error))

        await in_background(self._node, update, may_be_cut_short=True)
        if response.success:
            self._notes.note(map_edited=True)
        response.entity_count = self._in_force.entity_count
        return response

    async def _set_skills(self, request: SetSkills.Request, response: SetSkills.Response) -> SetSkills.Response:
        try:
            await in_background(self._node, lambda: self._in_force.set_skills(request.skills))
        except FrameParserError as error:
            response.message = loggable(str(error))
        else:
            self._notes.note(skills=request.skills)
            response.success, response.message = True, self._in_force.skill_names
        return response
