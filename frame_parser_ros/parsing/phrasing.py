"""What the robot can say aloud about a decision."""

from collections.abc import Iterable, Sequence

from ..semantics.command import NEGATED, NOT_A_COMMAND, REFUSED, UNCERTAIN, UNSUPPORTED, Command, Frame
from ..semantics.inventory import INFORM, UNKNOWN_TASK

# A word is given as a reason from this share of the attention up.
_NOTABLE = 0.03
_MOST_REASONS = 3
_SWAPPED_PERSONS = {"me": "you", "my": "your", "i": "you", "us": "you", "our": "your", "mine": "yours"}
_SWAPPED_PERSONS |= {"you": "me", "your": "my", "yourself": "myself"}


def _listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _reasons(frame: Frame, tokens: Sequence[str]) -> str:
    strongest = sorted(range(len(tokens)), key=frame.attention.__getitem__, reverse=True)[:_MOST_REASONS]
    notable = [word for word in strongest if frame.attention[word] >= _NOTABLE] or strongest[:1]
    return _listed(f"'{tokens[word].lower()}'" for word in sorted(notable))


def explain(command: Command) -> str:
    """One plain sentence."""

    def because(frames: Iterable[Frame]) -> str:
        return ", then ".join(f"{f.name.replace('_', ' ')} because of {_reasons(f, command.tokens)}" for f in frames)

    unknown_tasks = [f for f in command.withheld if f.name == UNKNOWN_TASK and f.reason == UNSUPPORTED]
    clauses = [f"I understood {because(command.frames)}"] if command.frames else []
    if command.status == REFUSED:
        clauses.append("that was too long for me to follow")
    elif command.status == NOT_A_COMMAND:
        clauses.append("I heard no command in that")
    elif command.status == UNSUPPORTED and unknown_tasks:
        clauses.append(f"I do not know how to {_listed(task.lexical_unit.lower() for task in unknown_tasks)}")
    elif command.status == UNSUPPORTED:
        clauses.append("that needs a condition, a later time or a task that I cannot express")
    elif command.status == UNCERTAIN:
        clauses.append(
            f"I am not sure, though I think I heard {because(f for f in command.withheld if f.reason != NEGATED)}"
        )
    elif forbidden := [frame.lexical_unit.lower() for frame in command.withheld if frame.reason == NEGATED]:
        clauses.append(f"I was told not to {_listed(forbidden)}")
    sentence = ", and ".join(clauses) or "I was told not to do that"
    return f"{sentence[0].upper()}{sentence[1:]}."


def _in_reply(text: str) -> str:
    return " ".join(_SWAPPED_PERSONS.get(word, word) for word in text.lower().split())


def _task(frame: Frame) -> str:
    if frame.action == INFORM:
        return "note " + _in_reply(" is ".join(argument.text for argument in frame.arguments) or "that")
    said = [a.text for a in frame.arguments if a.text.lower() not in ("you", "'s", frame.lexical_unit.lower())]
    if frame.action == "tell" and said and said[0].lower().startswith(frame.lexical_unit.lower()):
        return f"tell you {_in_reply(' '.join(said))}"
    return _in_reply(" ".join([frame.lexical_unit, *said]))


def ask_to_confirm(frames: Sequence[Frame]) -> str:
    """A question that "yes" answers."""
    return f"Should I {', then '.join(map(_task, frames))}?"


def ask_for_slot(frame: Frame, slot: str) -> str:
    """A question for the part that a command lacks."""
    asking = {"destination": "Where", "direction": "Which way", "person": "Who"}.get(slot, "What")
    return f"{asking} should I {_task(frame)}?"
