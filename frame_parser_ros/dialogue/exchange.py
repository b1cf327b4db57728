"""What an utterance means after the same speaker's last plan: an answer, a follow-up, or the rest of a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..languages.tokens import Token
from ..languages.writing import as_written
from ..parsing.building.amounts import amount_of
from ..parsing.building.earlier import as_earlier, is_open, is_person
from ..parsing.building.implied import completed as completed_steps
from ..parsing.building.said import Said
from ..parsing.judging.plan_judge import all_asked, as_plan, held_back, sentence
from ..parsing.judging.verdict import asking
from ..parsing.parser import MAX_CHARACTERS, Parser
from ..parsing.understanding import as_talk
from ..semantics.command import NOT_A_COMMAND, OK, UNCERTAIN, Command
from ..semantics.inventory import INFORM, action_type
from ..semantics.plan import THING_SLOTS, Amount, Step, Thing
from ..semantics.question import MISSING, REPEAT, WHICH, Question
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from . import fragments
from .phrases import Fragment, read_fragment
from .restating import restated

REMEMBERED_STEPS = 12
# How soon the second half of a sentence must follow the first.
_JOINING_SECONDS = 4.0


@dataclass
class Turn:
    """An utterance's Command, its id, and when it was answered."""

    command: Command
    id: str
    time: float


@dataclass
class Memory:
    """One speaker's last utterance, open question, last task, and the steps that pronouns may stand for."""

    time: float = 0.0
    last: Turn | None = None
    asked: Turn | None = None
    task: Turn | None = None
    steps: tuple[Step, ...] = ()
    # For words that may or may not have been a correction: the ids of the question, and of the task that goes on.
    rival: tuple[str, str] | None = None


class Exchange:
    """Reads one utterance against one memory. `fresh` is what it means by itself."""

    def __init__(
        self,
        utterance: Utterance,
        fresh: Command,
        memory: Memory,
        parser: Parser,
        world: SemanticMap | None,
        window: float,
    ) -> None:
        self._utterance, self._fresh, self._memory, self._parser, self._world = utterance, fresh, memory, parser, world
        self._language, self._words, self._judge = parser.language, parser.language.follow_ups, parser.plan_judge(world)
        self._asked = memory.asked if memory.asked and 0 <= utterance.arrived - memory.asked.time <= window else None
        heard = self._language.tokenize(utterance.text, utterance.start)
        tokens = _without(heard, self._words.idle)
        self._rejected, uncorrected = self._less_rejection(tokens)
        uncorrected = _without(uncorrected, self._words.correcting)
        self._tokens = _without(uncorrected, self._words.adding)
        self._corrects, self._adds = len(uncorrected) < len(tokens), len(self._tokens) < len(uncorrected)
        self._gist = " ".join(token.word for token in self._tokens)
        self._thanks = len(_without(heard, self._words.thanking)) < len(heard)
        self._opening = [token for token in tokens if token not in uncorrected]
        # "I meant" is always a correction, where "no" and "sorry" are said for many reasons.
        self._is_explicit = any(token.word not in self._words.interjections for token in self._opening)

    def _less_rejection(self, tokens: list[Token]) -> tuple[Thing | None, list[Token]]:
        """The last task's thing that the words open or close by denying, as "not Kim" does; and the other words."""
        words, denying = tuple(token.word for token in tokens), self._language.plans.denying
        steps = self._memory.task.command.plan.steps if self._memory.task else ()
        first = next((index for index, word in enumerate(words) if word not in self._words.interjections), 0)
        for thing in (thing for step in steps for slot in THING_SLOTS if (thing := getattr(step, slot))):
            said = self._language.words_of(thing.text)
            for at in (first, len(words) - len(said) - 1):
                if said and at >= 0 and words[at + 1 : at + 1 + len(said)] == said and words[at] in denying:
                    return thing, [*tokens[first:at], *tokens[at + 1 + len(said) :]]
        return None, tokens

    def command(self) -> Command | None:
        if joined := self._joined():
            return joined
        is_rivals = self._asked and self._memory.rival and self._memory.rival[0] == self._asked.id
        if self._asked and not is_rivals and (answered := self._answered(self._asked)):
            return answered
        return self._following()

    @cached_property
    def _fragment(self) -> Fragment | None:
        """The phrase that the utterance is, if it has no verb."""
        fresh, utterance = self._fresh, self._utterance
        # "The jug, please" is a request by itself, and an answer after a question.
        verbs = (step.verb.lower() for step in (*fresh.plan.steps, *fresh.plan.withheld))
        has_verb = not self._rejected and any(verb in self._gist.split() for verb in verbs)
        is_a_way = all(step.direction and not step.destination for step in (*fresh.plan.steps, *fresh.plan.withheld))
        if fresh.tree is None or (has_verb and not (is_a_way and self._asked)):
            return None
        said = Said(utterance.text, self._parser.tokens_of(utterance.text, utterance.start), fresh.tree)
        return read_fragment(said, self._tokens, fresh.confidence >= self._parser.threshold, self._judge)

    def _settled(self, steps: Sequence[Step], about: Turn, replaces: bool, in_doubt: bool = False) -> Command:
        plan = self._judge.settled(list(filter(None, completed_steps(steps, self._language))), in_doubt)
        return replace(restated(plan, about.command.confidence, self._judge), replaces=about.id if replaces else "")

    def _joined(self) -> Command | None:
        """The two halves of a sentence as one."""
        last = self._memory.last
        if last is None or self._corrects or len(last.command.text) + len(self._utterance.text) >= MAX_CHARACTERS:
            return None
        first, plan = last.command.text.rstrip(" .…-"), last.command.plan
        waited = self._utterance.arrived - last.time
        spoken = " ".join(token.word for token in self._language.tokenize(first, last.command.start))
        is_cut = last is self._asked and plan.asks == Question(REPEAT) and not plan.not_understood
        is_idle = all(map(Step.is_urgent, plan.steps))  # a lone "don't" is a stop too
        is_dangling = waited <= _JOINING_SECONDS and is_idle and self._words.dangling.fullmatch(spoken)
        is_alone = self._fresh.plan.status == NOT_A_COMMAND
        asks_more = self._fresh.tree and any(step.name == "more" for step in self._fresh.tree.steps)
        opens_with_link = (
            bool(self._tokens)
            and not asks_more
            and not self._adds
            and (self._words.continuing.match(self._gist) or self._language.quantities.read(self._gist.split()))
        )
        goes_on = waited <= _JOINING_SECONDS and last is self._memory.task and is_alone and opens_with_link
        ends_in_a_link = spoken.rpartition(" ")[2] in self._language.plans.links
        is_rest = (self._fragment is not None and self._fragment.is_whole) or bool(
            self._language.plans.condition_opening.fullmatch(spoken.rpartition(" ")[2])
        )
        if not (
            (is_dangling and not is_alone) or goes_on or (is_cut and (is_rest or (ends_in_a_link and not is_alone)))
        ):
            return None
        whole = Utterance(f"{first} {self._utterance.text[self._utterance.start :]}", start=last.command.start)
        command = self._parser.parse(whole, self._world)
        if goes_on and (command.plan.status != OK or _asked_for(command) == _asked_for(last.command)):
            return None
        return replace(command, replaces=last.id)

    def _answered(self, asked: Turn) -> Command | None:
        plan = asked.command.plan
        steps, asks = as_earlier((), all_asked(plan)), plan.asks or Question("")
        fragment, completed = self._fragment, None
        if asks == Question(MISSING, "at"):
            completed = fragments.with_half_day(steps, self._gist, self._language)
        elif asks == Question(MISSING, "content") and self._fresh.plan.status == NOT_A_COMMAND and self._tokens:
            words = self._utterance.text[self._utterance.start :].strip()
            completed = [
                replace(s, content=words) if action_type(s.action).speaks and not s.content else s for s in steps
            ]
            return self._settled(completed, asked, True, in_doubt=True)
        elif asks.kind == WHICH:
            completed = fragments.with_choice_made(steps, asks.slot, self._gist, fragment, self._judge)
        elif asks.kind == MISSING and fragment:
            completed = fragments.with_slot_filled(steps, asks.slot, fragment, self._judge)
        is_guessed = False
        if completed is None and fragment and fragment.things and self._corrects and asks.kind != REPEAT:
            completed, is_guessed = fragments.corrected(steps, fragment, self._language) or (None, False)
        if completed is None:
            is_an_attempt = fragment and fragment.plain and asks.kind in (MISSING, WHICH)
            return replace(asked.command, replaces=asked.id) if is_an_attempt else None
        is_unsure = asked.command.confidence < self._parser.threshold
        if fragment and _ways(completed) == _ways(steps) and asks != Question(MISSING, "at"):
            is_guessed |= asks.kind == MISSING and not fragment.surely_fills(asks.slot, self._language)
            # A name answers "who?" and "where?", but is also how people are spoken to.
            is_social = self._thanks or (self._corrects and not self._is_explicit)
            is_for_people = asks.slot == "person" or any(step.action == "bring" for step in steps)
            is_guessed |= fragment.is_bare(self._language) and fragment.is_human and (is_social or not is_for_people)
        return self._settled(completed, asked, True, is_unsure or is_guessed)

    def _following(self) -> Command | None:
        task, words = self._memory.task, self._words
        again, more, other = (pattern.fullmatch(self._gist) for pattern in (words.again, words.more, words.other_one))
        fragment = self._fragment if self._corrects or self._adds else None
        is_measured = more and (not more["amount"] or self._language.quantities.read(self._gist.split()))
        noun = "" if not other or other["noun"] in self._language.plans.stand_ins else other["noun"] or ""
        if task is None:
            return self._nothing_before() if again or is_measured or (other and not noun) else None
        steps = [step for step in as_earlier((), task.command.plan.steps) if not step.is_urgent()]
        is_verbless = bool(again.groupdict().get("verbless")) if again else bool(more and not more["amount"])
        is_social = is_verbless and (self._thanks or self._corrects)
        if is_social and len(self._tokens) <= 2:  # "thanks again"
            return None
        in_doubt = is_social or self._corrects or (is_verbless and self._utterance.text.rstrip().endswith("?"))
        if again:
            return self._again(steps, again["times"] or "", task, in_doubt)
        if more and is_measured and self._fresh.plan.status != OK:
            return self._more(steps[-1], more["amount"] or more["vague"] or self._gist, task, in_doubt)
        if self._rejected and not self._tokens:
            return replace(self._asking(self._words.what_instead or self._words.nothing_before), replaces=task.id)
        if other:
            others = fragments.with_the_other(steps, noun, self._judge)
            return self._settled(others, task, not self._adds) if others else None
        if fragment and fragment.things:
            if self._only_addresses(steps, fragment):
                return None
            return self._instead(steps, fragment, task) if self._corrects else self._also(steps, fragment, task)
        plan = self._fresh.plan
        is_a_task = plan.status != NOT_A_COMMAND and any(s.action != INFORM for s in (*plan.steps, *plan.withheld))
        is_new_task = is_a_task and self._words.replacing.search(self._utterance.text.lower())
        return replace(self._fresh, replaces=task.id) if is_new_task else None

    def _only_addresses(self, steps: list[Step], fragment: Fragment) -> bool:
        """As "sorry Kim" does, unless the task is about somebody whom Kim might replace."""
        if self._is_explicit or not (fragment.is_human and fragment.is_bare(self._language)):
            return False
        return self._thanks or not any(is_person(thing, self._language) for step in steps for thing in step.things())

    def _instead(self, steps: list[Step], fragment: Fragment, task: Turn) -> Command | None:
        """The last task with another thing. Words that may be no correction cancel nothing until they are confirmed."""
        if not (meant := fragments.corrected(steps, fragment, self._language)):
            return None
        is_bare = fragment.is_bare(self._language)
        slots = filter(None, (fragments.slot_for(step, fragment, self._language) for step in steps))
        if self._is_explicit or (not is_bare and any(fragment.surely_fills(slot, self._language) for slot in slots)):
            return self._settled(meant[0], task, True, meant[1])
        text, last = self._utterance.text, self._opening[-1]
        is_denied = last.word in self._language.plans.denying and text[last.end : self._tokens[0].start].isspace()
        if is_bare and is_denied and not fragment.is_human:  # "no sugar" asks for anything but sugar
            said = f"“{text[last.start : self._tokens[-1].end]}”"
            return as_talk(self._fresh, sentence(self._judge.words.not_understood.format(words=said)))
        self._memory.rival = (self._utterance.id, task.id)
        return self._settled(meant[0], task, False, in_doubt=True)

    def _again(self, steps: list[Step], times: str, task: Turn, in_doubt: bool) -> Command:
        count = self._language.plans.times.get(times) or self._language.quantities.count(times.split()[:1])
        if times and not (count and count <= REMEMBERED_STEPS):
            return self._nothing_before()
        is_put_off = any(step.delay or step.at for step in steps)
        return self._settled(steps * (count or 1), task, False, in_doubt or is_put_off)

    def _more(self, step: Step, words: str, task: Turn, in_doubt: bool) -> Command:
        """The last move or setting, carried a little further."""
        amount = amount_of(words, "", self._language) or Amount(words)
        fits = not amount.unit or (amount.unit == "rad") == (step.action == "turn")
        is_degree = action_type(step.action).opposite and step.amount
        if not fits or not (step.direction or is_degree):
            return self._nothing_before()
        further = Step(step.action, step.object, direction=step.direction, property=step.property, verb=step.verb)
        return self._settled([replace(further, amount=amount, manner=step.manner)], task, False, in_doubt)

    def _also(self, steps: list[Step], fragment: Fragment, task: Turn) -> Command | None:
        """The last step again with another thing, and with it the steps that led up to it."""
        slot = fragments.slot_for(steps[-1], fragment, self._language)
        if slot is None or (fragment.link and not action_type(steps[-1].action).drives):
            return None
        bare = replace(steps[-1], source=None) if slot == "object" else steps[-1]
        added = [fragments.with_other_thing(bare, slot, thing, self._language) for thing in fragment.things]
        if any(is_open(getattr(step, slot)) for step in added):
            return None
        may_address = fragment.is_human and fragment.is_bare(self._language)
        # "And the table too" may be another thing to move, or another place for the first.
        may_be_object = slot != "object" and bool(bare.object) and not (fragment.link or fragment.is_human)
        in_doubt = may_address or may_be_object or not fragment.surely_fills(slot, self._language) or bool(bare.delay)
        return self._settled(added, task, False, in_doubt)

    def _nothing_before(self) -> Command:
        words = as_written(self._gist.split(), self._language)
        command = self._asking(self._words.nothing_before)
        return replace(command, plan=replace(command.plan, not_understood=(words,)))

    def _asking(self, question: str) -> Command:
        plan = held_back(as_plan(()), UNCERTAIN, question, Question(REPEAT))
        bare = replace(self._fresh, frames=(), withheld=(), explanation=plan.explanation)
        return replace(asking(bare, plan), plan=plan)


def _without(tokens: Sequence[Token], pattern: re.Pattern[str]) -> list[Token]:
    """The tokens outside every match."""
    spoken = " ".join(token.word for token in tokens)
    gone = set[int]()
    for match in pattern.finditer(spoken):
        first = len(spoken[: match.start()].split())
        gone.update(range(first, first + len(match[0].split())))
    return [token for index, token in enumerate(tokens) if index not in gone]


def _asked_for(command: Command) -> list[Step]:
    return [replace(step, attention=(), explanation="") for step in command.plan.steps]


def _ways(steps: Sequence[Step]) -> list[tuple[str, Amount | None]]:
    return [(step.direction, step.amount) for step in steps]
