"""How a parser fares on what people really say: paraphrased commands, and talk that is no command."""

from collections.abc import Iterable, Sequence

from ..corpora.gpsr import Paraphrase
from ..corpora.recogniser import Recogniser
from ..parsing.parser import Parser
from ..semantics.command import OK, Command
from ..semantics.inventory import INFORM, action_type
from .measures import share

# What other assistants do too.
_REMOTE = ("call", "set")
# Per GPSR predicate: our actions that reach its goal, and those that may lead up to it.
_ON_THE_WAY = {"go", "find", "inspect", "look", INFORM}
_GOALS = {
    "go": ({"go"}, set()),
    "find": ({"find"}, _ON_THE_WAY),
    "bring": ({"bring"}, _ON_THE_WAY | {"pick"}),
    "put": ({"bring", "place"}, _ON_THE_WAY | {"pick"}),
    "follow": ({"follow"}, _ON_THE_WAY | {"guide"}),
    "guide": ({"guide"}, _ON_THE_WAY),
    "say": ({"tell"}, _ON_THE_WAY),
    "count": ({"tell"}, _ON_THE_WAY),
}


def reaches_goal(command: Command, goal: str) -> bool:
    """Whether the goal's action is among the frames, with no stray action."""
    wanted, allowed = _GOALS[goal]
    actions = {frame.action for frame in command.frames}
    return bool(actions & wanted) and actions <= wanted | allowed


def gpsr_scores(parser: Parser, paraphrases: Iterable[Paraphrase]) -> dict[str, float]:
    """Goals reached: in all, where the grammar cannot derive the sentence, and per predicate.

    Commands whose goal is no action of ours are left out.
    """
    known = [paraphrase for paraphrase in paraphrases if paraphrase.goal in _GOALS]
    commands = parser.parse_many(paraphrase.text for paraphrase in known)
    rows = [
        (p.goal, reaches_goal(command, p.goal), command.status == OK)
        for p, command in zip(known, commands, strict=True)
    ]
    grammar = Recogniser()
    novel = [row for row, p in zip(rows, known, strict=True) if not grammar.derives(grammar.language.words_of(p.text))]
    scores = {
        f"goal reached (of {len(rows)})": share(reached for _, reached, _ in rows),
        "accepted but wrong": share(accepted and not reached for _, reached, accepted in rows),
        f"goal reached, beyond the grammar (of {len(novel)})": share(reached for _, reached, _ in novel),
        "accepted but wrong, beyond the grammar": share(accepted and not reached for _, reached, accepted in novel),
    }
    for goal in _GOALS:
        if hits := [reached for other, reached, _ in rows if other == goal]:
            scores[f"{goal} (of {len(hits)})"] = share(hits)
    return scores


def would_move(parser: Parser, texts: Sequence[str]) -> float:
    """The share of texts that yield a frame or a step other than speaking, reporting, calling or setting."""
    commands = parser.parse_many(texts)
    asked = ([f.action for f in command.frames] + [step.action for step in command.plan.steps] for command in commands)
    return share(not all(action_type(action).harmless or action in _REMOTE for action in actions) for actions in asked)
