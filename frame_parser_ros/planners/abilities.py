"""The functions that a robot has for steps and conditions, and the skills file that declares them."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml

from ..semantics.inventory import ADJUST, ALWAYS_ABLE
from ..semantics.plan import SUPPORTS, Condition, Step
from ..world.skills import FORMAT_VERSION

RESUME = "resume"
_HONOURABLE = frozenset({"except", "or", "via", "avoid"})
_CONDITIONAL = frozenset({"if", "when", "until"})
_TIMED = frozenset({"delay", "at", "repeat"})

# Gets a step, and an event that is set when it should give up. Returning False fails the step. After the event is set,
# it may return the step that is left to do.
StepHandler = Callable[[Step, threading.Event], bool | Step | None]
# Whether what the condition says is so, whatever its `negated`; None if the robot cannot tell.
ConditionTest = Callable[[Condition], bool | None]
PlanCheck = Callable[[Sequence[Step]], object]
_Handler = TypeVar("_Handler", bound=StepHandler)


@dataclass(frozen=True)
class Ability:
    """An action's function, with what `Abilities.on` was told of it."""

    handler: StepHandler
    honours: frozenset[str]
    adjustable: bool
    check: Callable[[Step], object] | None
    verbs: tuple[str, ...]
    needs: tuple[str, ...]


def _names(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


class Abilities:
    """What a robot can do."""

    def __init__(self) -> None:
        self._abilities: dict[str, Ability] = {}
        self._test: ConditionTest | None = None
        self._plan_check: PlanCheck | None = None

    def on(
        self,
        action: str,
        *,
        honours: Iterable[str] = (),
        adjustable: bool = False,
        check: Callable[[Step], object] | None = None,
        verbs: Iterable[str] = (),
        needs: Iterable[str] = (),
    ) -> Callable[[_Handler], _Handler]:
        """A decorator that makes a function carry out this action.

        `honours` lists those of `except`, `or`, `via` and `avoid` that it keeps to. An `adjustable` function reads
        `step.manner`, so "slower" interrupts it and calls it again. `check` sees each step before its plan begins, and
        refuses the whole plan by raising StepError. `verbs` and `needs` go into the skills file.
        """
        if action in (RESUME, ADJUST):
            raise ValueError(f"{action} takes no function: it calls that of the step which it concerns")
        if unknown := set(_names(honours)) - _HONOURABLE:
            raise ValueError(f"honours takes {', '.join(sorted(_HONOURABLE))}, not {', '.join(sorted(unknown))}")
        traits = (frozenset(_names(honours)), adjustable, check, _names(verbs), _names(needs))

        def register(handler: _Handler) -> _Handler:
            self._abilities[action] = Ability(handler, *traits)
            return handler

        return register

    def condition(self, test: ConditionTest) -> ConditionTest:
        """A decorator for the one function that answers `if`, `when` and `until`."""
        self._test = test
        return test

    def check_plan(self, check: PlanCheck) -> PlanCheck:
        """A decorator for the one function that sees a plan's steps together, and may refuse it by raising StepError.

        In place of a "carry on" it sees what is left of the steps that were stopped.
        """
        self._plan_check = check
        return check

    def skills_text(self) -> str:
        """The skills file that declares just what has been registered."""
        skills: list[object] = []
        for action, ability in self._abilities.items():
            own = {key: list(names) for key, names in (("verbs", ability.verbs), ("needs", ability.needs)) if names}
            if action not in ALWAYS_ABLE:
                skills.append({"action": action, **own} if own else action)
        supported = self._supported(*self._abilities.values())
        document = {"version": FORMAT_VERSION, "skills": skills, "supports": [s for s in SUPPORTS if s in supported]}
        return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, allow_unicode=True)

    def write_skills(self, path: str | os.PathLike[str]) -> None:
        """Write `skills_text` to a file, for the parser's `skills`."""
        Path(path).expanduser().write_text(self.skills_text(), encoding="utf-8")

    def _supported(self, *abilities: Ability) -> frozenset[str]:
        return _TIMED.union(_CONDITIONAL if self._test else (), *(ability.honours for ability in abilities))
