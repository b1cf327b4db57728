"""Expands the grammar's templates into labelled sentences.

A rule is a list of templates, or one template. A template may begin with `frozen`, which keeps it out of all training,
and then with a weight such as `3x`. Within it:

    $rule  $rule?  ~$rule      another rule; the same, one time in four; the same, with its labels dropped
    a | b   (a | b |)          a choice, which may be empty
    <Frame.action ...>         a frame; the action may be left out where the frame has only one
    <Frame/skill ...>          the same, with the plan's finer action
    {verb}                     its lexical unit
    [Role the mug ^ on it]     an argument, whose head is the word before its first ^, or else its last word
    [Role+Other ...]           an argument that also fills Other in the frame before
    YOU                        "you", as the subject of the next frame
    NOT  EARLY                 the next frame is forbidden; or is carried out ahead of the one before it
    ING  PAST  THIRD           the form of the next verb, as the language's inflection.yaml names it
    SAME                       the next verb has the form of the one before it
    +lo   HOIST                a pronoun attached to its verb; and where the next verb's pronouns go instead
    F tazza   il*   *rosso     a noun's class; a word that agrees with the next noun, and with the last
    TALK  INEXPRESSIBLE        what the utterance is, where it is not a request
    =tag x   =tag (x y)        the zone or part of these words, from semantics/tags.py; the innermost holds

A rule named `item=kind` gives that tag to all its words. Without a zone, a word of a verb or an argument is `core` and
any other is `idle`. Without a part, only the language's function words are labelled.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain

from ..languages.language import ENGLISH, Language
from ..semantics.data_files import read_plain
from ..semantics.errors import DataError
from ..semantics.example import INEXPRESSIBLE, REQUEST, TALK, Annotation, Example, Span
from ..semantics.inventory import FRAMES, UNKNOWN_TASK, default_action
from ..semantics.tags import CORE, IDLE, PARTS, RESTRICTING, ZONES, Tag
from .morphology import agreed, is_word, with_words_moved

FROZEN_SET_SIZE = 600

_SYMBOL = re.compile(r"[<\[][\w.+/]+|[()|\]{}>^]|[^\s()|\[\]{}<>^]+")
_HEADING = re.compile(r"(frozen )?(?:([\d.]+)x )?(.*)", re.DOTALL)
_MUTE, _UNMUTE, _FROZEN = "~(", "~)", "FROZEN"
# Before a tag's name it begins the tag's words; alone it ends them.
_TAG = "="
_ATTACHED = "+"

Choice = list[list["str | Choice"]]


def _parse_part(symbol: str, symbols: Iterator[str]) -> list["str | Choice"]:
    if symbol[0] == _TAG:
        return [symbol, *_parse_part(next(symbols), symbols), _TAG]
    return [_parse_choice(symbols) if symbol == "(" else symbol]


def _parse_choice(symbols: Iterator[str]) -> Choice:
    choice: Choice = [[]]
    for symbol in symbols:
        if symbol == ")":
            break
        if symbol == "|":
            choice.append([])
        else:
            choice[-1] += _parse_part(symbol, symbols)
    return choice


@dataclass(frozen=True)
class _Template:
    choice: Choice
    weight: float
    frozen: bool


class Grammar:
    """The rules in a language's `grammar` folder."""

    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language
        self._rules: dict[str, list[_Template]] = {}
        for path in sorted((language.folder / "grammar").glob("*.yaml")):
            for heading, texts in read_plain(path).items():
                name, _, tag = heading.partition(_TAG)
                templates = [texts] if isinstance(texts, str) else texts
                self._rules[name] = [self._template(text, tag) for text in templates]
        used = {symbol.strip("~$?") for symbol in self.vocabulary if symbol.startswith(("$", "~$"))}
        if missing := sorted({"utterance", *used} - self._rules.keys()):
            raise DataError(f"the grammar in {language.folder / 'grammar'} lacks these rules: {', '.join(missing)}")

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every symbol of every template, the frozen ones too."""

        def symbols(choice: Choice) -> Iterator[str]:
            for part in chain.from_iterable(choice):
                yield from [part] if isinstance(part, str) else symbols(part)

        return {symbol for rule in self._rules.values() for template in rule for symbol in symbols(template.choice)}

    @staticmethod
    def _template(text: str, tag: str) -> _Template:
        frozen, weight, body = _HEADING.findall(text)[0]
        body = f"{_TAG}{tag} ({body})" if tag else body
        return _Template(_parse_choice(iter(_SYMBOL.findall(body))), float(weight or 1), bool(frozen))

    def generate(self, rng: random.Random, rule: str = "utterance") -> Example:
        """A sentence that uses no frozen template."""
        return _Labeller(self.language).label(self._expand(rule, rng, thaw=False))

    def frozen(self, count: int = FROZEN_SET_SIZE, rule: str = "utterance") -> list[Example]:
        """Distinct sentences that each use a frozen template: the same ones every time."""
        rng = random.Random(0)
        found: dict[tuple[str, ...], Example] = {}
        for _ in range(100 * count):
            if _FROZEN in (symbols := list(self._expand(rule, rng, thaw=True))):
                example = _Labeller(self.language).label(iter(symbols))
                found[example.words] = example
            if len(found) == count:
                break
        return list(found.values())

    def _expand(self, rule: str, rng: random.Random, thaw: bool) -> Iterator[str]:
        templates = [template for template in self._rules[rule] if thaw or not template.frozen]
        (template,) = rng.choices(templates, [template.weight for template in templates])
        if template.frozen:
            yield _FROZEN
        yield from self._choose(template.choice, rng, thaw)

    def _choose(self, choice: Choice, rng: random.Random, thaw: bool) -> Iterator[str]:
        for part in rng.choice(choice):
            if not isinstance(part, str):
                yield from self._choose(part, rng, thaw)
            elif part.startswith("~$"):
                yield from (_MUTE, *self._expand(part[2:], rng, thaw), _UNMUTE)
            elif not part.startswith("$"):
                yield part
            elif not part.endswith("?") or rng.random() < 0.25:
                yield from self._expand(part[1:].rstrip("?"), rng, thaw)


@cache
def _words_of(symbol: str, language: Language) -> tuple[str, ...]:
    return language.words_of(symbol)


@dataclass
class _Labeller:
    """Reads one expanded template from left to right."""

    language: Language
    words: list[str] = field(default_factory=list)
    frames: list[Annotation] = field(default_factory=list)
    pending: set[str] = field(default_factory=set)
    act: str = REQUEST
    muted: int = 0
    subject: int | None = None
    verb_start: int = 0
    roles: list[str] = field(default_factory=list)
    span_start: int = 0
    head: int | None = None
    tags: list[Tag] = field(default_factory=list)
    open_tags: list[str] = field(default_factory=list)
    # The last verb's form, where its pronouns go if not after it, and where the next one's do.
    form: str = ""
    landing: int | None = None
    hoist: int | None = None
    landings: dict[int, int] = field(default_factory=dict)

    def label(self, symbols: Iterator[str]) -> Example:
        inflection = self.language.inflection
        for symbol in agreed(symbols, inflection) if inflection.agreement else symbols:
            if symbol in (_MUTE, _UNMUTE):
                self.muted += 1 if symbol == _MUTE else -1
            elif symbol in inflection.rules or symbol == "SAME":
                self.pending.add(symbol)
            elif symbol == "HOIST":
                self.hoist = len(self.words)
            elif symbol[0] == _ATTACHED:
                self._attach(symbol[1:])
            elif symbol == "{":
                self.verb_start = len(self.words)
            elif symbol[0] == _TAG:
                self._open_tag(symbol[1:])
            elif is_word(symbol):
                self._say(_words_of(symbol, self.language))
            else:
                if symbol == "YOU":
                    self._say(self.language.words.pronouns.addressee)
                elif symbol == "}":
                    self._inflect_verb()
                if not self.muted:
                    self._mark(symbol)
        used = {word for frame in self.frames for word in frame.positions}
        zones = (tag.zone or (CORE if word in used else IDLE) for word, tag in enumerate(self.tags))
        tags = tuple(Tag(zone * (self.act == REQUEST), tag.part) for zone, tag in zip(zones, self.tags, strict=True))
        planned = self.act == REQUEST and (
            any(frame.frame == UNKNOWN_TASK and not frame.negated for frame in self.frames)
            or any(tag.zone in RESTRICTING for tag in tags)
        )
        act = INEXPRESSIBLE if planned else self.act
        example = Example(tuple(self.words), tuple(self.frames), act, True, tags, planned)
        return with_words_moved(example, self.landings) if self.landings else example

    def _open_tag(self, name: str) -> None:
        if not name:
            self.open_tags.pop()
        elif name in ZONES or name in PARTS:
            self.open_tags.append("" if self.muted and name in ZONES else name)
        else:
            raise ValueError(f"the grammar has an unknown tag {name!r}")

    def _say(self, words: Sequence[str]) -> None:
        zone, part = (next((t for t in reversed(self.open_tags) if t in names), "") for names in (ZONES, PARTS))
        self.words += words
        self.tags += [Tag(zone, part or self.language.training.parts.get(word, "")) for word in words]

    def _inflect_verb(self) -> None:
        inflection = self.language.inflection
        forms = [form for form in inflection.rules if form in self.pending]
        if inflection.imperative:  # such a language's forms do not add up
            forms = forms[-1:] or [self.form if "SAME" in self.pending and self.form else inflection.imperative]
        for form in forms:
            self.words[self.verb_start], self.form = inflection.inflect(self.words[self.verb_start], form), form
        self.pending -= {"SAME", *inflection.rules}
        is_first = self.hoist is None and not inflection.pronoun_first.isdisjoint(forms)
        self.landing, self.hoist = self.verb_start if is_first else self.hoist, None

    def _attach(self, pronoun: str) -> None:
        inflection = self.language.inflection
        if self.landing is not None:
            self.landings[len(self.words)] = self.landing
        else:
            self.words[-1] = inflection.before_pronoun.get(self.words[-1], self.words[-1])
        self._say([inflection.irregular.get(self.form, {}).get(pronoun, pronoun)])

    def _mark(self, symbol: str) -> None:
        position = len(self.words)
        if symbol[0] == "<":
            name, _, skill = symbol[1:].partition("/")
            self._open_frame(skill, *name.split("."))
        elif symbol == "}":
            self.frames[-1] = replace(self.frames[-1], unit=tuple(range(self.verb_start, position)))
        elif symbol[0] == "[":
            self.roles, self.span_start, self.head = symbol[1:].split("+"), position, None
        elif symbol == "^" and self.head is None:
            self.head = position - 1
        elif symbol == "]":
            for back, role in enumerate(self.roles, 1):
                span = Span(role, self.span_start, position, position - 1 if self.head is None else self.head)
                self.frames[-back] = replace(self.frames[-back], spans=(*self.frames[-back].spans, span))
        elif symbol == "YOU":
            self.subject = position - 1
        elif symbol in ("TALK", "INEXPRESSIBLE"):
            self.act = TALK if symbol == "TALK" else INEXPRESSIBLE
        elif symbol in ("NOT", "EARLY"):
            self.pending.add(symbol)
        elif symbol not in (">", "^", _FROZEN):
            raise ValueError(f"the grammar has an unknown symbol {symbol!r}")

    def _open_frame(self, skill: str, name: str, action: str = "") -> None:
        spans: tuple[Span, ...] = ()
        if self.subject is not None and name in FRAMES:
            spans = (Span(FRAMES[name].subject, self.subject, self.subject + 1, self.subject),)
        flags = {"negated": "NOT" in self.pending, "early": "EARLY" in self.pending}
        self.frames.append(Annotation(name, (), spans, action or default_action(name), None, skill=skill, **flags))
        self.pending -= {"NOT", "EARLY"}
        self.subject = None
