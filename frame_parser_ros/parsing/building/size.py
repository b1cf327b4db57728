"""The bound on a plan's size. A pronoun is a whole copy of its thing, so a few words can double a plan."""

from collections.abc import Sequence

from ...semantics.plan import Step

MAX_STEPS = 500
MAX_THINGS = 2000
MAX_ENTITIES = 200_000


class PlanTooLarge(Exception):
    """The utterance is to be refused."""


def check_size(steps: Sequence[Step]) -> None:
    """Raise PlanTooLarge past a bound, after no more work than the bounds allow. Every mention counts."""
    if len(steps) > MAX_STEPS:
        raise PlanTooLarge
    entities = 0
    for count, thing in enumerate((thing for step in steps for thing in step.things()), 1):
        entities += len(thing.entity_ids) + len(thing.candidates)
        if count > MAX_THINGS or entities > MAX_ENTITIES:
            raise PlanTooLarge
