"""The navigator's function for each action."""

import math
import threading
from dataclasses import replace

from rclpy.duration import Duration

from ...languages.navigation import Navigation
from ...planners.motions import FORWARD, LEFT, Limits, Motions, angle_to_face, navigation_words, nearest
from ...planners.narration import Narrator, narrator_for
from ...planners.outcomes import StepError
from ...planners.places import Places, place_named
from ...semantics.inventory import GO, INFORM, STOP
from ...semantics.plan import Amount, Step
from ...world.entities import Pose
from ..plan_client import PlanClient
from .goals import BACK_UP, DOCK, DRIVE, NAVIGATE, SPIN, UNDOCK, Goals
from .parser_map import ParserMap
from .settings import Settings
from .whereabouts import Whereabouts

# Less than this, in metres or radians, is no move. Nav2 would fail a drive of no length.
_NOTHING = 1e-3
# Nav2 gives up on a blind move after this long, plus twice the time that it should take.
_SPARE_SECONDS = 10.0
_LONGEST_SECONDS = 3600.0
_SLOW_TURNING = 0.4


def _allowance(seconds: float) -> object:
    return Duration(seconds=min(_SPARE_SECONDS + 2 * abs(seconds), _LONGEST_SECONDS)).to_msg()


class Driver:
    """Registers its functions with the client."""

    def __init__(
        self,
        client: PlanClient,
        goals: Goals,
        robot: Whereabouts,
        places: Places,
        parser: ParserMap,
        settings: Settings,
    ) -> None:
        self._client, self._goals, self._robot, self._places, self._parser = client, goals, robot, places, parser
        self._settings = settings
        self._limits = Limits(
            settings.max_distance, settings.drive_speed, settings.short_distance, settings.short_angle
        )
        self._is_docked = False
        navigation_words(self._narrator.language)  # now, so that no plan waits for a file to be read
        client.on(GO, check=self._check_move, adjustable=True)(self._go)
        client.on("turn", check=self._check_move)(self._turn)
        client.on(STOP)(lambda step, cancelled: goals.cancel_all())
        if goals.has(DOCK):
            client.on("charge", check=self._check_charge)(self._charge)
        if settings.remember_places:
            client.on(INFORM, check=self._check_naming)(self._remember)

    @property
    def _narrator(self) -> Narrator:
        return narrator_for(self._client.language)

    @property
    def _words(self) -> Navigation:
        return navigation_words(self._narrator.language)

    @property
    def _motions(self) -> Motions:
        return Motions(self._places.world, self._limits, self._narrator.language)

    def _check_move(self, step: Step) -> None:
        motions = self._motions
        (motions.places if step.destination else motions.drive if step.action == GO else motions.angle)(step)

    def _check_charge(self, step: Step) -> None:
        self._motions.expect_only(step)
        if step.amount:
            raise StepError(self._words.too_much_said)

    def _check_naming(self, step: Step) -> None:
        # Its turn would come somewhere else than where it was said.
        if self._client.busy and place_named(step, self._narrator.language):
            raise StepError(self._words.still_moving)

    def _pose(self) -> Pose:
        if pose := self._robot.pose():
            return pose
        raise StepError(self._words.lost)

    def _go(self, step: Step, cancelled: threading.Event) -> Step:
        if not step.destination:
            return self._drive(step, cancelled)
        poses = self._motions.places(step)
        target = poses[0] if len(poses) == 1 else nearest(poses, self._pose())
        if self._is_docked:
            self._is_docked = False  # even if this fails: somebody may have moved the robot
            self._goals.pursue(UNDOCK, self._goals.blank(UNDOCK), cancelled, self._words)
            self._is_docked = cancelled.is_set()
        goal = self._goals.blank(NAVIGATE)
        goal.pose.header.frame_id = self._places.world.frame_id
        position, orientation = goal.pose.pose.position, goal.pose.pose.orientation
        position.x, position.y = float(target.x), float(target.y)
        orientation.z, orientation.w = math.sin(target.yaw / 2), math.cos(target.yaw / 2)
        self._goals.pursue(NAVIGATE, goal, cancelled, self._words)
        return step

    def _drive(self, step: Step, cancelled: threading.Event) -> Step:
        drive, left = self._motions.drive(step), 0.0
        if abs(drive.distance) >= _NOTHING:
            action = DRIVE if drive.distance > 0 else BACK_UP
            goal = self._goals.blank(action)
            goal.target.x, goal.speed = float(abs(drive.distance)), drive.speed
            goal.time_allowance = _allowance(drive.distance / drive.speed)
            self._is_docked = False
            reached, feedback = self._goals.pursue(action, goal, cancelled, self._words)
            left = 0.0 if reached else _rest(drive.distance, feedback.distance_traveled if feedback else 0.0)
        return replace(step, direction=FORWARD, amount=Amount(value=left, unit="m"))

    def _turn(self, step: Step, cancelled: threading.Event) -> Step:
        if not step.destination:
            left = self._spin(self._motions.angle(step), cancelled)
            return replace(step, direction=LEFT, amount=Amount(value=left, unit="rad"))
        robot = self._pose()
        target = nearest(self._motions.places(step), robot)
        has_turned = not self._spin(angle_to_face(target, robot, step.direction), cancelled)
        return replace(step, direction="") if has_turned else step

    def _spin(self, angle: float, cancelled: threading.Event) -> float:
        """Returns the angle that is left."""
        if abs(angle) < _NOTHING:
            return 0.0
        goal = self._goals.blank(SPIN)
        goal.target_yaw, goal.time_allowance = float(angle), _allowance(angle / _SLOW_TURNING)
        reached, feedback = self._goals.pursue(SPIN, goal, cancelled, self._words)
        return 0.0 if reached else _rest(angle, feedback.angular_distance_traveled if feedback else 0.0)

    def _charge(self, step: Step, cancelled: threading.Event) -> Step:
        goal = self._goals.blank(DOCK)
        goal.use_dock_id, goal.dock_id = True, self._settings.dock_id
        self._is_docked, _ = self._goals.pursue(DOCK, goal, cancelled, self._words)
        return step

    def _remember(self, step: Step, cancelled: threading.Event) -> None:
        narrator = self._narrator
        if name := place_named(step, narrator.language):
            self._places.remember(name, self._pose(), narrator.language)
            self._parser.wait_until_told(self._settings.answer_timeout, cancelled)
            self._client.say(self._words.remembered.format(place=narrator.reworded(step.content)))


def _rest(whole: float, done: float) -> float:
    return math.copysign(max(0.0, abs(whole) - abs(done)), whole)
