"""One run of `frame-parser replay`, from the bag to the exit status."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, tee

import numpy as np

from ..dialogue.conversation import Conversation
from ..evaluation.bags.messages import COMMAND, PLAN
from ..evaluation.bags.recording import Bag
from ..evaluation.bags.transcripts import Transcript, choose_topics, read_commands, read_transcripts
from ..evaluation.entity_labels import read_entity_labels
from ..evaluation.gold import read_gold, score_lessons, taught_sentences
from ..evaluation.plan_text import describe_plan
from ..evaluation.replay import Answers, changes, describe, draft_teaching, every_answer, first_answers, labelled
from ..evaluation.scoring import is_accepted
from ..parsing.parser import Parser
from ..semantics.command import Command
from ..semantics.errors import DataError, FrameParserError
from ..semantics.plan import Plan
from ..semantics.text import printable
from ..semantics.utterance import Utterance
from ..world.semantic_map import SemanticMap
from ..world.skills import Skills
from .scores import conclude, gate, load_parsers
from .terminal import say, warn

# The status of a transcript that a running node did not answer.
LOST = "lost"
_LONGEST_TEXT_SHOWN = 200
_UTTERANCES_PER_BATCH = 256


def _in_batches(parser: Parser, texts: Iterator[str], world: SemanticMap | None) -> Iterator[Command]:
    """A batch at a time, so that answers show early and memory stays flat."""
    while batch := list(islice(texts, _UTTERANCES_PER_BATCH)):
        yield from parser.parse_many(batch, world)


def _in_turns(
    parser: Parser, transcripts: Iterable[Transcript], world: SemanticMap | None, announce: bool
) -> Iterator[Command]:
    """As one conversation, whose time limits run by the bag's clock."""
    now = 0.0
    conversation = Conversation(clock=lambda: now, follow_ups=True, announce=announce)
    for transcript in transcripts:
        now = transcript.time / 1e9
        utterance = Utterance(transcript.text, transcript.topic, transcript.speaker, arrived=now)
        yield parser.parse(utterance, world, conversation)


class Replay:
    """Reads every input first, so that a mistake in one shows before any work is done."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._out = sys.stderr if options.json else sys.stdout
        self._bag = Bag(options.bag)
        self._fields = choose_topics(self._bag, options.topic)
        has_recorded = any(topic.type in (COMMAND, PLAN) for topic in self._bag.counts)
        if options.fail_under is not None and not (options.gold or options.compare or has_recorded):
            raise FrameParserError("--fail-under needs --gold, --compare, or commands recorded in the bag")
        self._map = SemanticMap.load(options.map) if options.map else None
        self._parsers = load_parsers(options)
        skills = Skills.load(options.skills) if options.skills else None
        for parser in self._parsers.values():
            parser.skills, parser.ask_unknown_names = skills, options.ask_unknown_names
        self._name, *others = self._parsers
        self._language = self._parsers[self._name].language
        self._other = others[0] if others else None
        self._gold = read_gold(options.gold, self._parsers.values()) if options.gold else None
        self._notes = list(self._gold.warnings) if self._gold else []
        self._entities = read_entity_labels(options.gold, self._language, self._map) if options.gold else {}
        if self._entities and self._map is None and not options.live:
            self._notes.append("The labels name entities, which are judged only with --map.")
            self._entities = {}
        self._statuses: Counter[str] = Counter()
        self._plans: Counter[bool] = Counter()
        self._start: int | None = None

    def run(self) -> int:
        """Print an answer per utterance, then whatever the options ask for."""
        keyed = every_answer if self._options.conversation else first_answers
        answers = keyed(self._live(list(self._transcripts())) if self._options.live else self._offline())
        counts = ", ".join(f"{count} {status}" for status, count in self._statuses.most_common())
        plans = f"; {self._plans[True]} plans accepted" if self._plans else ""
        self._say(f"\n{self._statuses.total()} utterances on {', '.join(self._fields)}: {counts or 'none'}{plans}\n")
        before: Answers = {}
        if self._other and self._options.conversation:
            before = keyed(self._parsed(self._other, self._transcripts()))
        elif self._other:
            texts = (command.text for command in answers.values())
            before = dict(zip(answers, _in_batches(self._parsers[self._other], texts, self._map), strict=True))
        elif not self._gold:
            before = keyed(read_commands(self._bag))
        self._notes[:0] = self._bag.warnings
        if self._options.draft:
            self._write_draft(answers)
        if self._gold:
            return self._score(answers, before)
        for note in self._notes:
            warn(note)
        return self._compare(before, answers)

    def _transcripts(self) -> Iterator[Transcript]:
        return read_transcripts(self._bag, self._fields, as_heard=self._options.conversation)

    def _parsed(self, model: str, transcripts: Iterable[Transcript]) -> Iterator[Command]:
        if self._options.conversation:
            return _in_turns(self._parsers[model], transcripts, self._map, self._options.announce)
        return _in_batches(self._parsers[model], (transcript.text for transcript in transcripts), self._map)

    def _offline(self) -> Iterator[Command]:
        shown, parsed = tee(self._transcripts())
        for transcript, command in zip(shown, self._parsed(self._name, parsed), strict=True):
            yield self._shown(transcript, command)

    def _live(self, transcripts: list[Transcript]) -> Iterator[Command]:
        try:
            from ..ros.live_replay import connected
        except ImportError as error:
            raise FrameParserError(f"--live needs ROS 2: source a workspace that has this package ({error})") from error
        options = self._options
        with connected(options.node or "/frame_parser", options.wait, options.force, options.use_sim_time) as replay:
            answers = replay.play(transcripts, options.speed, options.timeout)
        answered = [answer for answer in answers if answer]
        if not answered:
            raise FrameParserError(f"the node answered none of {len(transcripts)} transcripts")
        for transcript, answer in zip(transcripts, answers, strict=True):
            latency = round(1000 * answer.latency, 3) if answer else None
            yield self._shown(
                transcript, answer.command if answer else Command(transcript.text, LOST), latency_ms=latency
            )
        median, high, most = np.percentile([1000 * answer.latency for answer in answered], [50, 95, 100])
        self._say(
            f"\n{len(transcripts)} sent, {len(answered)} answered, {len(transcripts) - len(answered)} lost. "
            f"Latency in ms: median {median:.1f}, p95 {high:.1f}, most {most:.1f}"
        )
        serving = " and ".join(dict.fromkeys(answer.model_id for answer in answered))
        if self._gold and serving != self._name:
            self._notes.append(f"The node runs {serving}. To score what that was taught apart, name it with --model.")
        self._name = f"{serving} (live)"

    def _shown(self, transcript: Transcript, command: Command, **more: float | None) -> Command:
        self._statuses[command.status] += 1
        if command.plan.status:
            self._plans[is_accepted(command.plan)] += 1
        self._start = transcript.time if self._start is None else self._start
        if self._options.json:
            origin = {"time": transcript.time / 1e9, "time_ns": transcript.time, "topic": transcript.topic}
            print(json.dumps({**command.to_dict(), **origin, **more}))
        else:
            print(f"{(transcript.time - self._start) / 1e9:8.2f}s  {printable(transcript.text[:_LONGEST_TEXT_SHOWN])}")
            print(f"{'':13}{printable(describe(command))}")
            if command.plan.steps or command.plan.withheld or command.plan.status not in ("", command.status):
                print(f"{'':13}{printable(describe_plan(command.plan))}")
            if command.say:
                print(f"{'':13}says: {printable(command.say)}")
        return command

    def _write_draft(self, answers: Answers) -> None:
        known = labelled(answers, self._gold.lessons, self._language) if self._gold else {}
        text, count = draft_teaching((c for words, c in answers.items() if words not in known), self._language)
        with self._options.draft.open("x", encoding="utf-8") as file:
            file.write(text)
        self._say(f"Wrote {count} drafts to {self._options.draft}")

    def _score(self, answers: Answers, others: Answers) -> int:
        assert self._gold
        lessons, words_of = labelled(answers, self._gold.lessons, self._language), self._language.words_of
        if not lessons:
            raise DataError(f"no sentence of {self._options.gold} is said in the bag")
        if unlabelled := sum(1 for words in answers if words and words not in lessons):
            self._notes.append(f"{unlabelled} of the bag's sentences have no label and are not scored.")
        if unheard := len({words_of(lesson.text) for lesson in self._gold.lessons} - lessons.keys()):
            self._notes.append(f"{unheard} labelled sentences were not answered in this replay and are not scored.")
        lookups: dict[str, Callable[[str], Command]] = {self._name: lambda text: answers[words_of(text)]}
        if self._other:
            lookups[self._other] = lambda text: others[words_of(text)]
        if unscored := len(self._entities.keys() - {lesson.example.words for lesson in self._gold.lessons}):
            self._notes.append(f"{unscored} sentences under `entities` have no other label and are not scored.")
        taught = taught_sentences(self._parsers.values())
        grouped = score_lessons(list(lessons.values()), lookups, taught, self._entities)
        return conclude(grouped, self._options, f"Replay of {self._bag.path.resolve().name}", self._notes, self._out)

    def _compare(self, before: Answers, answers: Answers) -> int:
        if not self._options.live and not all(parser.model.shape.trees for parser in self._parsers.values()):
            before = {words: replace(command, plan=Plan()) for words, command in before.items() if command.status}
        changed, count = changes(before, answers)
        if not count:
            if self._options.fail_under is not None:
                raise FrameParserError("--fail-under has no sentence to compare")
            return 0
        self._say(f"{len(changed)} of {count} sentences changed, from {self._other or 'the recording'} to {self._name}")
        for change in changed:
            self._say(f"  {printable(change.text[:_LONGEST_TEXT_SHOWN])}")
            self._say(f"    - {printable(change.before)}\n    + {printable(change.after)}")
        return gate(100 - 100 * len(changed) / count, "unchanged", self._options.fail_under)

    def _say(self, text: str) -> None:
        say(text, self._out)
