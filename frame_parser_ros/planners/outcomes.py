"""What became of a step."""

from collections.abc import Callable
from dataclasses import dataclass

from ..semantics.plan import Step

SCHEDULED, STARTED = "scheduled", "started"
SUCCEEDED, FAILED, SKIPPED, CANCELLED, REFUSED = "succeeded", "failed", "skipped", "cancelled", "refused"


class StepError(Exception):
    """Raise it from a step's function to fail with a reason: a sentence that the robot can say."""


def guarded(call: Callable[[], object]) -> object:
    """What a user's function returns. Whatever goes wrong in it is a StepError, which has any other as its cause."""
    try:
        return call()
    except (StepError, KeyboardInterrupt):
        raise
    except BaseException as error:  # even after sys.exit(), the next plan must be carried out
        raise StepError from error


@dataclass(frozen=True)
class Outcome:
    """News of the step at `index` in a plan's steps. `say` is for the speaker, and `detail` for the log."""

    plan_id: str
    index: int
    step: Step
    status: str
    say: str = ""
    detail: str = ""
    speaker: str = ""
