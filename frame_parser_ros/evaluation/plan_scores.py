"""Plans against the gold of SCOUT, ALFRED and RoboCup, on the parts that nothing is trained on."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..corpora.alfred import DEVELOPMENT, TypedStep, read_alfred
from ..corpora.locations import find_corpus
from ..corpora.robocup import Task, read_robocup
from ..corpora.scout import Exchange, read_scout
from ..parsing.parser import Parser
from ..semantics.plan import Step
from .measures import share
from .plan_gold import TYPED_GOALS, Move, does_task, makes_moves, move_of, reaches_typed_goal

# Each sentence, with the check of its steps.
Cases = Sequence[tuple[str, Callable[[Sequence[Step]], bool]]]
# The steps to carry out for each text; none where it is withheld.
Planner = Callable[[Sequence[str]], Sequence[Sequence[Step]]]


@dataclass(frozen=True)
class Development:
    """The development parts of whichever of the three corpora are present."""

    scout: Sequence[Exchange] = ()
    alfred: Sequence[TypedStep] = ()
    robocup: dict[str, list[Task]] = field(default_factory=dict)

    @classmethod
    def find(cls, data: Path | None = None) -> "Development":
        """Those in the data folder."""
        scout, alfred, robocup = (find_corpus(name, data) for name in ("scout", "alfred", "robocup"))
        return cls(
            [exchange for exchange in read_scout(scout) if exchange.development] if scout else (),
            read_alfred(alfred, DEVELOPMENT) if alfred else (),
            read_robocup(robocup) if robocup else {},
        )

    def texts(self) -> Iterator[str]:
        """Every sentence that is scored."""
        yield from (exchange.said[0] for exchange in self.scout if len(exchange.said) == 1 and exchange.direct)
        yield from (step.text for step in self.alfred)
        yield from (task.text for tasks in self.robocup.values() for task in tasks)

    def scores(self, parser: Parser) -> dict[str, dict[str, float]]:
        """Per set, the percentages that are right, withheld, and accepted but wrong."""
        return {title: shares(partial(planned, parser), cases) for title, cases in self.cases().items()}

    def cases(self) -> dict[str, Cases]:
        """Those of each set that is present."""
        typed = [
            (step.text, partial(reaches_typed_goal, gold=step)) for step in self.alfred if step.action in TYPED_GOALS
        ]
        sets: dict[str, Cases] = {
            "SCOUT, development speakers": [(text, partial(makes_moves, moves=moves)) for text, moves in self._moves()],
            "ALFRED, valid_seen": typed,
        }
        for name, tasks in self.robocup.items():
            sets[f"RoboCup, {name}"] = [(task.text, partial(does_task, task=task)) for task in tasks]
        return {title: cases for title, cases in sets.items() if cases}

    def _moves(self) -> list[tuple[str, tuple[Move, ...]]]:
        """Distinct sentences that were an exchange alone and were restated as metric moves, with the commonest gold."""
        votes: dict[str, Counter[tuple[Move, ...]]] = {}
        for exchange in self.scout:
            moves = tuple(filter(None, map(move_of, exchange.restated)))
            # A photograph that the sentence does not mention was sent under a standing order.
            is_unasked = Move("photograph") in moves and not re.search("pic|photo|imag|snap", exchange.said[0])
            if exchange.direct and len(exchange.said) == 1 and len(moves) == len(exchange.restated) and not is_unasked:
                votes.setdefault(exchange.said[0], Counter())[moves] += 1
        return [(text, golds.most_common(1)[0][0]) for text, golds in votes.items()]


def planned(parser: Parser, texts: Sequence[str]) -> list[Sequence[Step]]:
    """The parser as a `Planner`."""
    return [command.plan.steps for command in parser.parse_many(texts)]


def shares(planner: Planner, cases: Cases) -> dict[str, float]:
    """The percentages that are right, withheld, and accepted but wrong."""
    plans = planner([text for text, _ in cases])
    right = [bool(steps) and is_right(steps) for steps, (_, is_right) in zip(plans, cases, strict=True)]
    return {
        f"right (of {len(cases)})": share(right),
        "withheld": share(not steps for steps in plans),
        "accepted but wrong": share(bool(steps) and not hit for steps, hit in zip(plans, right, strict=True)),
    }
