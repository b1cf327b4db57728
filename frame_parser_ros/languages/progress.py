"""What the robot says while it carries plans out, as templates for `str.format`."""

import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Progress:
    """A language's progress.yaml."""

    # A question about what the robot is doing, in lower case.
    asks_activity: re.Pattern[str]

    doing: str
    idle: str
    planned: str
    failed: str
    dropped: str
    unable: str
    no_help: str
    still_busy: str
    nothing_to_resume: str
    nothing_to_adjust: str
    not_adjustable: str
    progress_lost: str
    undecided: str
    too_many: str
    bad_time: str
    # Per word of a skills file's `supports`, that the robot lacks it.
    lacking: dict[str, str]

    # A task is a verb and its parts. An action that `verbs` lacks is said by its name.
    verbs: dict[str, str] = field(default_factory=dict)
    # In the order said, what each field of a step adds; and the actions for which that differs. Without `fields`, a
    # task is said as steps.yaml says it.
    fields: dict[str, str] = field(default_factory=dict)
    own_fields: dict[str, dict[str, str]] = field(default_factory=dict)
    # What stands for a slot's template when its thing has a relation.
    related: str = "{relation} {thing}"
    # The speaker, where the words do not name them; and the words for a place that take no preposition.
    speaker: str = ""
    bare_places: frozenset[str] = frozenset()
