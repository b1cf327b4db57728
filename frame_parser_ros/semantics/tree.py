"""A sentence as one labelled arc a word. docs/labelling.md says what each label means."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntFlag, auto

from .inventory import ACTIONS
from .plan import PLACING, THING_SLOTS

# The head of a step's verb, of a fragment's parts, and of a word outside every step.
ROOT = -1
# What a pronoun refers to when that was said in an earlier utterance, or never.
EARLIER = -2


class Level(Enum):
    """What a bracket holds."""

    STEP = "step"
    THING = "thing"
    CONDITION = "condition"
    PHRASE = "phrase"


class Part(Enum):
    """What a word is to its bracket."""

    NOTHING = "nothing"
    VERB = "verb"
    NOUN = "noun"
    NAME = "name"
    ATTRIBUTE = "attribute"
    COUNT = "count"
    PRONOUN = "pronoun"
    # One of the words of a phrase or a condition, which are kept as they were said.
    QUOTED = "quoted"


class Mark(IntFlag):
    """What is known of a word beside its letters."""

    CAPITAL = auto()
    # Punctuation follows it; that is a question mark.
    PAUSE = auto()
    QUESTION = auto()
    # It opens one of the map's names; it continues one.
    NAME = auto()
    IN_NAME = auto()
    # It is a verb of a declared skill.
    SKILL = auto()


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A task that no action does, and the remark that something has run out.
OTHER, LACK = "other", "lack"
TASKS = frozenset(ACTIONS) | {OTHER, LACK}
REPLIES = _names("yes no why cancel again more instead also")
REMARKS = _names("question problem")
FRAGMENT = "part"
SLOTS = frozenset(THING_SLOTS) | {"via", "avoid"}
POSITIONS = frozenset(PLACING) | _names("between opposite beyond far_from")
RELATIONS = POSITIONS | _names("with without wearing of except or")
ROUTES = _names("past along over under around between")
DIRECTIONS = _names("forward backward left right around up down north south east west")
CONDITIONS = _names("if unless when until")
PHRASES = DIRECTIONS | _names("amount value repeat time manner property content extra")
STEP_FLAGS = DIRECTIONS | _names("not early same else result manner instead cut")
ROBOT_TOPICS = _names("place battery task schedule skills")
# The flags of which a bracket has one at most, and those that it may have beside it.
DETAILS = DIRECTIONS | POSITIONS | ROUTES | ROBOT_TOPICS
SWITCHES = STEP_FLAGS - DIRECTIONS | _names("each back")

_IN_A_STEP = {
    **dict.fromkeys(SLOTS, Level.THING),
    **dict.fromkeys(CONDITIONS, Level.CONDITION),
    **dict.fromkeys(PHRASES, Level.PHRASE),
}
_IN_A_THING = {**dict.fromkeys(RELATIONS, Level.THING), "extra": Level.PHRASE}
_IN_A_CONDITION = {"object": Level.THING, "state": Level.PHRASE}
AT_THE_TOP = {**dict.fromkeys(TASKS | REPLIES, Level.STEP), **dict.fromkeys(REMARKS, Level.PHRASE)}
# A reply may add to a thing that an earlier utterance named: "no sugar".
IN_A_REPLY = _IN_A_THING | _IN_A_STEP


# Where a released action keeps a thing in another slot than the notation's.
_RELEASED_SLOTS = {
    ("follow", "object"): "person",
    ("guide", "object"): "person",
    ("wait", "object"): "person",
    ("wait", "place"): "destination",
    ("inform", "place"): "destination",
    ("go", "person"): "destination",
    ("turn", "person"): "destination",
    ("find", "place"): "source",
    ("find", "destination"): "source",
    ("find", "person"): "object",
    ("look", "destination"): "object",
    ("look", "person"): "object",
}


def slot_of(action: str, name: str) -> str:
    """The field of a step, and the slot of a frame, that a bracket with this label fills."""
    return "direction" if name in DIRECTIONS else _RELEASED_SLOTS.get((action, name), name)


def is_task(label: "Label") -> bool:
    """Whether it is a step that asks for something by itself. A user may have taught its action."""
    return label.level is Level.STEP and label.name not in REPLIES and label.name != LACK


@dataclass(frozen=True)
class Label:
    """A bracket's label. `framenet` is a step's frame or a part's role, where the sentence gives one."""

    level: Level
    name: str
    flags: frozenset[str] = frozenset()
    framenet: str = ""


def inside(label: Label) -> dict[str, Level]:
    """The labels of the brackets that may stand in one with this label."""
    if label.level is Level.STEP:
        return IN_A_REPLY if label.name in REPLIES else _IN_A_STEP
    return {Level.THING: _IN_A_THING, Level.CONDITION: _IN_A_CONDITION}.get(label.level, {})


def flags_of(name: str, level: Level) -> frozenset[str]:
    """Those that a bracket may have."""
    if level is Level.STEP:
        return STEP_FLAGS | (ROBOT_TOPICS if name == "describe" else frozenset())
    if level is Level.CONDITION:
        return _names("back result")
    if level is Level.PHRASE:
        return _names("back" if name in ("time", "repeat") else "")
    if name == "via":
        return ROUTES
    return POSITIONS | {"each", "result"} if name in SLOTS else frozenset()


@dataclass(frozen=True)
class Word:
    """A bracket's head word has its label, and hangs from the bracket around it. Its other words hang from that one."""

    text: str
    part: Part = Part.NOTHING
    head: int = ROOT
    label: Label | None = None
    # The head of the thing that a pronoun, a "one" or a verb's unspoken object stands for.
    refers: int | None = None
    # Written as one with the word before, as an Italian pronoun is with its verb.
    joined: bool = False


@dataclass(frozen=True)
class Tree:
    """The words of one utterance, punctuation included, in the order said."""

    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        """The utterance without its labels."""
        return "".join(word.text if word.joined else f" {word.text}" for word in self.words).lstrip()

    @property
    def steps(self) -> list[Label]:
        """The labels of its steps, in the order said."""
        return [word.label for word in self.words if word.label and word.label.level is Level.STEP]

    def with_words(self, texts: Sequence[str]) -> "Tree":
        """The same labels on as many other words."""
        return Tree(tuple(replace(word, text=text) for word, text in zip(self.words, texts, strict=True)))

    def followed_by(self, other: "Tree") -> "Tree":
        """Both as one utterance."""

        def moved(position: int) -> int:
            return position + len(self.words) if position >= 0 else position

        later = (
            replace(word, head=moved(word.head), refers=None if word.refers is None else moved(word.refers))
            for word in other.words
        )
        return Tree((*self.words, *later))
