"""What the gate found. Needs no torch, so that a node can hold one."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Measure(NamedTuple):
    """The percentage of `sentences` that the running model and the candidate get right."""

    name: str
    sentences: int
    before: float
    after: float


@dataclass(frozen=True)
class Verdict:
    """A candidate passes if there are no `objections`. `notes` say what it changes."""

    measures: tuple[Measure, ...] = ()
    objections: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        """Whether it may be promoted."""
        return not self.objections

    @property
    def message(self) -> str:
        """What changed, or why it was refused."""
        return " ".join(("Passed.", *self.notes) if self.passed else ("Refused.", *self.objections))

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Verdict":
        """The inverse of `asdict`, through JSON."""
        measures = tuple(Measure(*row) for row in fields["measures"])
        return cls(measures, tuple(fields["objections"]), tuple(fields["notes"]))
