"""What an utterance means after the same speaker's last plan: an answer, a follow-up, or the rest of a sentence."""

import re
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..languages.tokens import Token
from ..languages.writing import as_written
from ..parsing.judge import overruled
from ..parsing.parser import MAX_CHARACTERS, Parser
from ..parsing.plan_judge import all_asked, as_plan, held_back
from ..parsing.references import as_earlier, is_open, with_implied_slots
from ..parsing.step_amounts import amount_of
from ..semantics.command import NOT_A_COMMAND, OK, UNCERTAIN, UNSUPPORTED, Argument, Command
from ..semantics.inventory import INFORM, action_type
from ..semantics.plan import Amount, Step
from ..semantics.question import MISSING, REPEAT, WHICH, Question
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from . import fragments
from .restating import restated

# How long a speaker's steps can be referred to, and how soon the second half of a sentence must follow the first.
MEMORY_SECONDS = 60.0
_JOINING_SECONDS = 4.0
_MOST_SPEAKERS = 32
_REMEMBERED_STEPS = 12
_NO_TASKS = (INFORM, "resume", "adjust")


@dataclass
class _Turn:
    command: Command
    id: str
    time: float


@dataclass
class _Memory:
    """One speaker's last utterance, open question, last task, and the steps that pronouns may stand for."""

    time: float = 0.0
    last: _Turn | None = None
    asked: _Turn | None = None
    task: _Turn | None = None
    steps: tuple[Step, ...] = ()


class FollowUps:
    """The memory of a bounded number of speakers. A speaker is one only with those of exactly that name."""

    def __init__(self) -> None:
        self._memories: OrderedDict[str, _Memory] = OrderedDict()

    def answer(self, utterance: Utterance, parser: Parser, world: SemanticMap | None, reply_window: float) -> Command:
        """The Command for an utterance. Frames run only with their plan, since a question may yet change both."""
        memory = self._memories.get(utterance.speaker)
        if memory is None or utterance.arrived - memory.time > max(MEMORY_SECONDS, reply_window):
            memory = _Memory()
        utterance.earlier = memory.steps
        fresh = parser.parse(utterance, world)
        command = fresh
        if fresh.tokens and not any(step.is_urgent() for step in fresh.plan.steps):
            command = _Exchange(utterance, fresh, memory, parser, world, reply_window).command() or fresh
        return (
            replace(overruled(command, command.plan), plan=command.plan)
            if command.plan.status == UNCERTAIN
            else command
        )

    def is_asking(self, utterance: Utterance, reply_window: float) -> bool:
        """Whether a question to this speaker is open."""
        asked = self._memories.get(utterance.speaker, _Memory()).asked
        return asked is not None and 0 <= utterance.arrived - asked.time <= reply_window

    def note(self, command: Command, utterance: Utterance, now: float) -> None:
        """Remember what came of an utterance. Talk leaves a question open."""
        memory = self._memories.pop(utterance.speaker, _Memory())
        if now - memory.time > MEMORY_SECONDS:
            memory = _Memory()
        self._memories[utterance.speaker] = memory
        while len(self._memories) > _MOST_SPEAKERS:
            self._memories.popitem(last=False)
        plan, turn = command.plan, _Turn(command, utterance.id, now)
        memory.last = None if command.say else turn
        if plan.status == NOT_A_COMMAND or (plan.status == UNSUPPORTED and not plan.withheld):
            memory.time = memory.time if memory.steps else now
            return
        memory.time, memory.asked = now, turn if plan.status == UNCERTAIN else None
        tasks = [step for step in plan.steps if not step.is_urgent() and step.action not in _NO_TASKS]
        if tasks or plan.status in (UNCERTAIN, UNSUPPORTED):
            memory.task = turn if tasks else None
        # What was not carried out may still be what "it" means, so nothing older may stand in for it.
        mentioned = [*plan.steps, *(replace(step, reason="") for step in plan.withheld)]
        memory.steps = as_earlier(memory.steps, mentioned)[-_REMEMBERED_STEPS:]

    def drop_questions(self, speaker: str | None = None) -> None:
        """Close the question to this speaker. With None, as after a stop, close all, and leave no task to build on."""
        for name, memory in self._memories.items():
            if speaker in (None, name):
                memory.asked = memory.last = None
                memory.task = memory.task if speaker is not None else None


class _Exchange:
    """Reads one utterance against one memory. `fresh` is what it means by itself."""

    def __init__(
        self,
        utterance: Utterance,
        fresh: Command,
        memory: _Memory,
        parser: Parser,
        world: SemanticMap | None,
        window: float,
    ) -> None:
        self._utterance, self._fresh, self._memory, self._parser, self._world = utterance, fresh, memory, parser, world
        self._language, self._words, self._judge = parser.language, parser.language.follow_ups, parser.plan_judge(world)
        self._asked = memory.asked if memory.asked and 0 <= utterance.arrived - memory.asked.time <= window else None
        tokens = self._language.tokenize(utterance.text, utterance.start)
        tokens = _without(tokens, self._words.idle)
        uncorrected = _without(tokens, self._words.correcting)
        self._tokens = _without(uncorrected, self._words.adding)
        self._corrects, self._adds = len(uncorrected) < len(tokens), len(self._tokens) < len(uncorrected)
        self._gist = " ".join(token.word for token in self._tokens)

    def command(self) -> Command | None:
        if joined := self._joined():
            return joined
        if self._asked and (answered := self._answered(self._asked)):
            return answered
        return self._following()

    def _fragment(self) -> fragments.Fragment | None:
        """The phrase that the utterance is, if it has no verb."""
        steps = (*self._fresh.plan.steps, *self._fresh.plan.withheld)
        has_verb = any(not self._words.idle.fullmatch(step.verb.lower()) for step in steps)
        if not self._tokens or (has_verb and self._fresh.plan.status != NOT_A_COMMAND and not self._is_phrase()):
            return None
        text = self._utterance.text
        words = self._parser.tagged_words(text[: self._tokens[-1].end], self._tokens[0].start, self._world)
        starts = {token.start for token in self._tokens}
        return fragments.read_fragment(text, [word for word in words if word.start in starts], self._judge)

    def _is_phrase(self) -> bool:
        """The network may see a task in "the pick up station", or in "left"."""
        first, plan = self._tokens[0], self._fresh.plan
        opens = self._language.words.is_preposition(first.word) or first.word in self._language.plans.definite
        is_short = len(self._tokens) <= 3 and bool(self._language.directions.read(self._gist.split()[-1:]))
        verbs = {step.verb.lower() for step in (*plan.steps, *plan.withheld)}
        is_one_word = len(self._tokens) == 1 and plan.status == UNSUPPORTED  # "water"
        is_no_task = plan.status != OK or (self._corrects and not plan.steps)  # "non la porta, l'armadio"
        return (opens and is_no_task) or is_one_word or (is_short and verbs == {self._tokens[-1].word})

    def _settled(self, steps: Sequence[Step], about: _Turn, replaces: bool, in_doubt: bool = False) -> Command:
        plan = self._judge.settled(with_implied_slots(steps, self._language), in_doubt)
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
        is_dangling = waited <= _JOINING_SECONDS and not plan.steps and self._words.dangling.fullmatch(spoken)
        is_alone = self._fresh.plan.status == NOT_A_COMMAND
        opens_with_link = (
            bool(self._tokens)
            and not self._adds
            and (self._words.continuing.match(self._gist) or self._language.quantities.read(self._gist.split()))
        )
        goes_on = waited <= _JOINING_SECONDS and last is self._memory.task and is_alone and opens_with_link
        ends_in_a_link = spoken.rpartition(" ")[2] in self._language.plans.links
        is_rest = self._fragment() is not None or bool(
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

    def _answered(self, asked: _Turn) -> Command | None:
        plan = asked.command.plan
        steps, asks = as_earlier((), all_asked(plan)), plan.asks or Question("")
        fragment, completed = self._fragment(), None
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
        if completed is None and fragment and fragment.things and self._corrects and asks.kind != REPEAT:
            completed, _ = fragments.corrected(steps, fragment, self._language) or (None, False)
        if completed is None:
            is_an_attempt = fragment and fragment.plain and asks.kind in (MISSING, WHICH)
            return replace(asked.command, replaces=asked.id) if is_an_attempt else None
        is_unsure = asked.command.confidence < self._parser.threshold
        is_guessed = (
            asks.kind == MISSING
            and asks.slot != "at"
            and fragment is not None
            and not _is_sure(fragment, completed, steps)
        )
        return self._settled(completed, asked, True, is_unsure or is_guessed)

    def _following(self) -> Command | None:
        task, words = self._memory.task, self._words
        again, more, other = (pattern.fullmatch(self._gist) for pattern in (words.again, words.more, words.other_one))
        fragment = self._fragment() if self._corrects or self._adds else None
        is_measured = more and (not more["amount"] or self._language.quantities.read(self._gist.split()))
        noun = "" if not other or other["noun"] in self._language.plans.stand_ins else other["noun"] or ""
        if task is None:
            return self._nothing_before() if again or is_measured or (other and not noun) else None
        steps = [step for step in as_earlier((), task.command.plan.steps) if not step.is_urgent()]
        if again:
            return self._again(steps, again["times"] or "", task)
        if more and is_measured and self._fresh.plan.status != OK:
            return self._more(steps[-1], more["amount"] or more["vague"] or self._gist, task)
        if other:
            others = fragments.with_the_other(steps, noun, self._judge)
            return self._settled(others, task, not self._adds) if others else None
        if fragment and fragment.things and self._corrects:
            meant = fragments.corrected(steps, fragment, self._language)
            return self._settled(meant[0], task, True, meant[1] or not fragment.plain) if meant else None
        if fragment and fragment.things:
            return self._also(steps, fragment, task)
        is_new_task = self._fresh.plan.status != NOT_A_COMMAND and self._words.replacing.search(
            self._utterance.text.lower()
        )
        return replace(self._fresh, replaces=task.id) if is_new_task else None

    def _again(self, steps: list[Step], times: str, task: _Turn) -> Command:
        count = self._language.completeness.counts.get(times) or self._language.quantities.count(times.split()[:1])
        if times and not (count and count <= _REMEMBERED_STEPS):
            return self._nothing_before()
        is_put_off = any(step.delay or step.at for step in steps)
        return self._settled(steps * (count or 1), task, False, in_doubt=is_put_off)

    def _more(self, step: Step, words: str, task: _Turn) -> Command:
        """The last move or setting, carried a little further."""
        value, unit = self._language.quantities.read(words.split()) or (None, "")
        amount = amount_of(Argument("", words, "", 0, 0, 1.0, value, unit), False, self._language) or Amount(words)
        fits = not amount.unit or (amount.unit == "rad") == (step.action == "turn")
        is_degree = action_type(step.action).opposite and step.amount
        if not fits or not (step.direction or is_degree):
            return self._nothing_before()
        further = Step(step.action, step.object, direction=step.direction, property=step.property, verb=step.verb)
        return self._settled([replace(further, amount=amount, manner=step.manner)], task, False)

    def _also(self, steps: list[Step], fragment: fragments.Fragment, task: _Turn) -> Command | None:
        """The last step again with another thing, and with it the steps that led up to it."""
        slot = fragments.slot_for(steps[-1], fragment, self._language)
        if slot is None or (fragment.link and not action_type(steps[-1].action).drives):
            return None
        bare = replace(steps[-1], source=None) if slot == "object" else steps[-1]
        added = [fragments.with_other_thing(bare, slot, thing, self._language) for thing in fragment.things]
        if any(is_open(getattr(step, slot)) for step in added):
            return None
        return self._settled(added, task, False, in_doubt=not fragment.plain or bool(bare.delay))

    def _nothing_before(self) -> Command:
        plan = held_back(as_plan(()), UNCERTAIN, self._words.nothing_before, Question(REPEAT))
        words = as_written(self._gist.split(), self._language)
        return replace(self._fresh, frames=(), withheld=(), plan=replace(plan, not_understood=(words,)))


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


def _is_sure(fragment: fragments.Fragment, completed: Sequence[Step], before: Sequence[Step]) -> bool:
    """A direction or an amount is read by its own words; a thing must plainly be one."""
    return fragment.plain or [(s.direction, s.amount) for s in completed] != [(s.direction, s.amount) for s in before]
