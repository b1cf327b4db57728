"""From the tagged words of a phrase to its things: kinds, counts, attributes, and what relates to what."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..languages.language import Language
from ..languages.plan_words import SINGULAR
from ..semantics.plan import (
    ALL,
    ANYTHING,
    AT,
    BETWEEN,
    IN,
    OF,
    ON,
    PERSON,
    PLACE,
    ROBOT,
    SPEAKER,
    WEARING,
    WITH,
    Relation,
    Thing,
)
from ..semantics.tags import ATTRIBUTE, CODE, COUNT, HUMAN, KIND, LINK, NAME, NEXT, NONE, PROPERTY, STATE, WORN
from ..world.names import with_digits
from .certain_parts import with_certain_parts
from .tagged import Word, said, written

# Until a plan is numbered, a thing's id follows from where it was said. These two are the same wherever they are.
_FIXED_IDS = {SPEAKER: -1, ROBOT: -2}
THE_SPEAKER = Thing(_FIXED_IDS[SPEAKER], kind=SPEAKER)
_SUPPORTING = (IN, ON, AT)
# What follows one of these tells more of its host.
_CLOSED = (WEARING, WITH, BETWEEN)
_DEEPEST = 6


class Phrase(NamedTuple):
    """A list's items. A thing without a kind stands for an earlier one. `unread` are words that found no place."""

    things: list[Thing]
    humans: set[int]
    state: list[Word]
    feature: list[Word]
    unread: list[Word]


@dataclass(eq=False)
class _Noun:
    """A noun phrase while it is read, and how it hangs on its host."""

    link: list[Word]
    host: "_Noun | None" = None
    relation: str = ""
    words: list[Word] = field(default_factory=list)
    # Attributes after the noun, each of several words.
    after: list[list[Word]] = field(default_factory=list)
    related: list["_Noun"] = field(default_factory=list)
    alternatives: list["_Noun"] = field(default_factory=list)
    owner: "_Noun | None" = None

    def of(self, *parts: str) -> list[Word]:
        return [word for word in self.words if word.part in parts]

    @property
    def is_named(self) -> bool:
        return bool(self.of(KIND, HUMAN, NAME, CODE))

    @property
    def depth(self) -> int:
        return 1 + max((other.depth for other in (self.host, self.owner) if other), default=0)

    def extent(self) -> list[Word]:
        others = (*filter(None, [self.owner]), *self.related, *self.alternatives)
        inner = (word for other in others for word in other.extent())
        return sorted((*self.words, *(word for run in self.after for word in run), *inner), key=lambda w: w.start)


def read_phrase(text: str, words: Sequence[Word], language: Language, is_about: bool = False) -> Phrase:
    """The things that these words of a text name. Only if `is_about` may they say a state or a property too."""
    reader = _Reader(text, language, is_about)
    if not is_about:
        words = [word._replace(part={STATE: ATTRIBUTE, PROPERTY: KIND}.get(word.part, word.part)) for word in words]
    mended = with_certain_parts(words, language)
    for index, word in enumerate(mended):
        reader.take(word, mended[index - 1] if index else None, mended[index + 1 :])
    return reader.finish()


class _Reader:
    def __init__(self, text: str, language: Language, is_about: bool) -> None:
        self._text, self._language, self._words, self._is_about = text, language, language.plans, is_about
        self._is_head_first, self._head_of = language.naming.head_first, language.naming.noun_of
        self._phrase = Phrase([], set(), [], [], [])
        self._items: list[_Noun] = []
        self._begun: list[_Noun] = []
        self._last: _Noun | None = None
        # Since the last noun: linking words, other small words, and whether "and" or "or" begins another.
        self._link: list[Word] = []
        self._small: list[Word] = []
        self._begins = ""

    def take(self, word: Word, previous: Word | None, rest: Sequence[Word]) -> None:
        last = self._last
        if word.part in (STATE, PROPERTY):
            (self._phrase.state if word.part == STATE else self._phrase.feature).append(word)
            self._link, self._small = [], []
            if last and not last.is_named and last is self._items[-1]:  # "the exact name"
                self._items.pop()
                self._last = None
            elif word.part == STATE:  # what follows is another thing: "you reach the lift"
                self._last = None
        elif word.word in self._words.denying and word.part != ATTRIBUTE and (last or word.part != NONE):
            self._phrase.unread.append(word)
        elif word.word in self._language.naming.possessives and last and self._may_own(last, previous):
            self._own(last, word)
        elif word.word in self._words.alternative:
            self._begins = word.word
        elif word.part == NEXT or (word.word in self._words.joining and word.part == NONE):
            self._begins = self._begins or NEXT
        elif word.part in (LINK, NONE) and word.word in self._words.weighty and not self._is_about:
            self._phrase.unread.append(word)
        elif word.part in (LINK, WORN):
            self._link.append(word)
        elif word.word in self._words.owners and last and last.words[-1] is previous and self._is_head_first:
            last.words.append(word._replace(part=NONE))  # "camera mia"
        elif word.part == NONE:
            self._small.append(word)
        else:
            is_listed = any(other.part == NEXT for other in rest)
            is_apart = previous is not None and "," in self._text[previous.end : word.start]
            has_article = bool(self._small) and self._small[-1].word in self._words.determiners
            if last and last.is_named and is_listed and not self._link and (is_apart or has_article):
                self._begins = NEXT
            self._add(word, previous, has_article)

    def _may_own(self, last: _Noun, previous: Word | None) -> bool:
        """ "What's" and "it's" own nothing."""
        pronouns = self._language.words.pronouns
        return last.words[-1] is previous and previous.word not in self._words.kinds and previous.word not in pronouns

    def _own(self, owner: _Noun, mark: Word) -> None:
        """What follows "'s" takes the owner's place."""
        moved = _Noun([], words=owner.words, owner=owner.owner if owner.depth < _DEEPEST else None)
        owner.words, owner.owner = [mark], moved

    def _add(self, word: Word, previous: Word | None, has_article: bool) -> None:
        last = self._last
        if last is None or self._link or self._begins:
            last = self._last = self._begin()
        elif last.is_named and word.part == ATTRIBUTE:
            self._describe(word, previous, last)
            return
        elif last.is_named and (has_article or last.after) and word.part != CODE:
            self._phrase.unread.append(word)
            return
        determiners = self._words.determiners | self._words.partitive
        first = next((index for index, small in enumerate(self._small) if small.word in determiners), len(self._small))
        last.words += [*self._small[first:], word]
        self._link, self._small, self._begins = [], [], ""

    def _describe(self, word: Word, previous: Word | None, last: _Noun) -> None:
        """An attribute after its noun. After "is", or after what somebody wears, it is the whole phrase's."""
        root = self._items[-1]
        if running := next((n for n in (last, root) if n.after and n.after[-1][-1].end >= last.words[-1].end), None):
            running.after[-1].append(word)
        elif self._is_head_first:
            (root if self._small else last).after.append([word])
        else:
            is_roots = self._small or last.relation in _CLOSED or root.of(HUMAN, NAME)
            (root if is_roots else last).after.append([word])
        self._small = []

    def _begin(self) -> _Noun:
        noun, last = _Noun(self._link), self._last
        self._begun.append(noun)
        is_joined = self._begins == NEXT or not self._words.joining.isdisjoint(said(self._link[:1]))
        if last and self._begins and self._begins != NEXT:
            same = last if last.host and not last.host.host and not self._link else self._items[-1]
            same.alternatives.append(noun)
            noun.host = same.host
        elif last and last.host and last.relation == BETWEEN and is_joined and len(self._betweens(last.host)) < 2:
            self._hang(noun, last.host, BETWEEN)
        elif last is None or (self._begins and (not self._link or self._opens_a_slot(self._link))):
            self._items.append(noun)
        else:
            self._relate(noun, last, is_joined)
        return noun

    def _opens_a_slot(self, link: Sequence[Word]) -> bool:
        """As the second "to" does in "to the hall and then to the kitchen"."""
        first = self._items[0].link
        return bool(first) and said(link) == said(first)

    @staticmethod
    def _betweens(host: _Noun) -> list[_Noun]:
        return [noun for noun in host.related if noun.relation == BETWEEN]

    def _relate(self, noun: _Noun, last: _Noun, is_joined: bool) -> None:
        link = said(noun.link)
        if any(word.part == WORN for word in noun.link):
            self._hang(noun, self._items[-1], WEARING)
        elif not self._words.lacking.isdisjoint(link):
            self._hang(noun, last, link[-1])
        elif relation := self._words.relation(link, between_things=True):
            is_content = last.relation == OF and last.host and self._kind(last.host) in self._language.naming.portions
            steps_back = (
                (last.relation in _CLOSED and relation != OF) or is_content or is_joined or last.depth >= _DEEPEST
            )
            self._hang(noun, last.host if steps_back and last.host else last, relation)
        else:
            self._phrase.unread.extend(noun.link)

    @staticmethod
    def _hang(noun: _Noun, host: _Noun, relation: str) -> None:
        noun.host, noun.relation = host, relation
        host.related.append(noun)

    def finish(self) -> Phrase:
        if self._last and self._link and not self._is_idle_ending():
            self._phrase.unread.extend(self._link)
        for item in self._items:
            self._lift_postures(item, item)
            self._fold_nounless(item)
            self._lift_landmarks(item)
        for index, item in enumerate(self._items):
            like = (*reversed(self._items[:index]), *self._items[index + 1 :])
            self._phrase.things.append(self._thing(self._partitive(item), like))
        things = self._phrase.things
        if len(things) == 2 and things[0].relation == BETWEEN:
            text = written(self._text, [*self._items[0].link, *self._items[1].extent()])
            sides = tuple(Relation(BETWEEN, replace(thing, relation="")) for thing in things)
            things[:] = [Thing(self._items[0].link[0].start + 1, text, PLACE, relations=sides)]
        for noun in self._begun:
            noun.host = None  # the node would never free a cycle that outlives the young collections
        return self._phrase

    def _is_idle_ending(self) -> bool:
        """As in "the cup with a spoon in", and "turn it back on"."""
        last = self._last
        return bool(last and last.relation in _CLOSED) or self._language.words.particles.issuperset(said(self._link))

    def _lift_postures(self, noun: _Noun, root: _Noun) -> None:
        """In "la persona in cucina seduta" the kitchen does not sit."""
        for other in noun.related if root.of(HUMAN, NAME) else ():
            self._lift_postures(other, root)
            for run in [run for run in other.after if self._words.postures.match(" ".join(said(run)))]:
                if not other.of(HUMAN, NAME):
                    other.after.remove(run)
                    root.after.append(run)

    def _fold_nounless(self, noun: _Noun) -> None:
        """ "To your left" relates a thing to no other: it tells which."""
        for other in list(noun.related):
            self._fold_nounless(other)
            if not (other.is_named or other.owner or other.relation in (WEARING, OF, *self._words.lacking)):
                noun.related.remove(other)
                noun.after.append([*other.link, *other.words])
                for inner in other.related:
                    self._hang(inner, noun, inner.relation)

    def _partitive(self, noun: _Noun) -> _Noun:
        """ "One of the slices" is a slice, and "the shelf's location" is the shelf."""
        if not (noun.owner or noun.related):
            return noun
        wholes = [noun.owner] if noun.owner else [other for other in noun.related if other.relation == OF]
        if self._kind(noun) in self._words.whereabouts and len(wholes) == 1 and len(noun.related) == (not noun.owner):
            wholes[0].host, wholes[0].link = None, noun.link
            return wholes[0]
        if self._kind(noun) or noun.of(ATTRIBUTE) or [other.relation for other in noun.related] != [OF]:
            return noun
        whole = noun.related[0]
        counting = [word._replace(part=COUNT) for word in noun.words if word.part != NONE]
        if self._count(_Noun([], words=counting), quietly=True) is None:
            return noun
        kept = [word for word in whole.words if word.part != COUNT and word.word not in self._language.naming.articles]
        whole.words, whole.host, whole.link = [*counting, *kept], None, noun.link
        return whole

    def _lift_landmarks(self, root: _Noun) -> None:
        """In "the pen on the desk beside the mug" the pen is beside the mug: furniture is placed by furniture."""
        for support in [noun for noun in root.related if noun.relation in _SUPPORTING and noun.related]:
            large = self._words.landmarks | self._language.naming.fixtures | self._language.naming.rooms
            for noun in list(support.related):
                if noun.relation not in (*_SUPPORTING, OF, WITH) and large.isdisjoint(self._kind(noun).split()):
                    support.related.remove(noun)
                    self._hang(noun, root, noun.relation)

    def _nouns(self, noun: _Noun) -> tuple[str, ...]:
        naming = noun.of(KIND, HUMAN)
        # One word may stand for all the words of a name, and the network may have passed over one of a compound.
        words, whole = tuple(said(naming)), written(self._text, naming)
        words = words if whole.lower() == " ".join(words) else self._language.words_of(whole)
        is_pointing = len(words) > 1 and words[-1] in self._language.words.pronouns.places  # "the bin there"
        return words[:-1] if is_pointing else words

    def _kind(self, noun: _Noun) -> str:
        """Empty for a pronoun, and for "one"."""
        words, pronouns = self._nouns(noun), self._language.words.pronouns
        if not words:
            return PERSON if noun.of(NAME) else ""
        head = self._head_of(words)
        # "Ci" is "there" as well as "us".
        if head in self._words.kinds and not (head in pronouns.places and noun.of(KIND)):
            return self._words.kinds[head]
        if self._words.inside.issuperset(words):
            return ""
        if head in pronouns or head in self._words.pointing or head in self._words.stand_ins:
            return ""
        singular = self._words.singular(head, self._language.naming, self._number_mark(noun))
        if self._is_head_first:  # the rest as it is written, with its fused prepositions
            naming = noun.of(KIND, HUMAN)[: len(words)]
            return " ".join((singular, *written(self._text, naming).lower().split()[1:]))
        return " ".join((*words[:-1], singular))

    def _number_mark(self, noun: _Noun) -> str:
        if not self._words.number_marks:
            return ""
        before = said([word for word in noun.words if word.part not in (KIND, HUMAN)])
        return self._words.number_mark(before, self._count(noun, quietly=True) not in (None, 1, ALL))

    def _attributes_after(self, run: Sequence[Word]) -> list[str]:
        """Where adjectives follow their noun, "rossa e grande" is two attributes, and "più grande" one."""
        words, groups = self._words, list[list[Word]]()
        if not self._is_head_first:
            return [written(self._text, run).lower()]
        for word in run:
            is_open = groups and groups[-1][0].word in words.attribute_openings | words.denying | words.lacking
            if is_open or (groups and word.word in words.attribute_endings):
                groups[-1].append(word)
            elif word.word not in words.joining | words.indefinite:
                groups.append([word])
        return [written(self._text, group).lower() for group in groups]

    def _thing(self, noun: _Noun, like: Sequence[_Noun] = ()) -> Thing:
        """`like` are the phrases that may have its noun, as in "the red or the blue cup"."""
        words, nouns, kind = self._words, self._nouns(noun), self._kind(noun)
        own = set(said(noun.words))
        head = self._head_of(nouns) if nouns else ""
        is_marked = self._number_mark(noun) not in ("", SINGULAR)
        is_plural = bool(kind and head) and head not in words.kinds and (is_marked or head not in kind.split())
        if not kind and (not nouns or head in words.stand_ins):
            others = (other for other in (*noun.alternatives, *like) if other.of(KIND, HUMAN))
            kind = next(filter(None, map(self._kind, others)), ANYTHING if noun.relation in _CLOSED else "")
        identifier = _FIXED_IDS.get(kind, noun.words[0].start + 1)
        if noun.of(HUMAN) or kind == PERSON:
            self._phrase.humans.add(identifier)
        count = self._count(noun)
        lacks = [other for other in noun.related if other.relation in words.lacking]
        attributes = [word.word for word in noun.of(ATTRIBUTE) if word.word not in words.joining | words.indefinite]
        attributes = attributes if words.denying.isdisjoint(attributes) else [" ".join(attributes)]
        attributes = self._attributes_after(noun.of(ATTRIBUTE)) if self._is_head_first else attributes
        attributes += nouns[:-1] if nouns and nouns[-1] in words.stand_ins else ()  # "the kitchen one"
        attributes += [attribute for run in noun.after for attribute in self._attributes_after(run)]
        attributes += [written(self._text, other.link + other.extent()).lower() for other in lacks]
        is_bare = isinstance(count, int) and own.isdisjoint(words.definite | words.pair) and not noun.owner
        return Thing(
            id=identifier,
            text=written(self._text, [word for word in noun.extent() if word.start >= self._opening(noun)]),
            kind=kind,
            name=self._name(noun),
            count=None if count == 1 else count,
            plural=is_plural and count is None,
            attributes=tuple(attributes),
            relations=(*self._owners(noun), *(self._relation(n) for n in noun.related if self._counts(n, lacks))),
            or_=tuple(self._thing(other, [noun]) for other in noun.alternatives),
            relation="" if noun.host else self._slot_relation(noun),
            any=is_bare or not own.isdisjoint(words.indefinite) or noun.words[0].word in words.partitive,
        )

    @staticmethod
    def _opening(noun: _Noun) -> int:
        return (noun.owner.extent() if noun.owner else noun.words)[0].start

    def _counts(self, noun: _Noun, lacks: Sequence[_Noun]) -> bool:
        """The "in it" of "a cup with a spoon in it" adds nothing."""
        is_its_host = (
            not self._kind(noun) and len(noun.words) == 1 and noun.words[0].word in self._language.words.pronouns.things
        )
        return noun not in lacks and not (
            is_its_host and noun.host and any(n.relation == WITH for n in noun.host.related)
        )

    def _relation(self, noun: _Noun) -> Relation:
        return Relation(noun.relation, self._thing(noun))

    def _owners(self, noun: _Noun) -> list[Relation]:
        if noun.owner:
            return [Relation(OF, self._thing(noun.owner))]
        owning = [word for word in noun.of(NONE) if word.word in self._words.owners]
        kinds = [(word, self._words.owners[word.word]) for word in owning[:1]]
        return [Relation(OF, Thing(_FIXED_IDS.get(kind, 0), written(self._text, [word]), kind)) for word, kind in kinds]

    def _slot_relation(self, noun: _Noun) -> str:
        link = said(noun.link)
        relation = self._words.relation(link, between_things=False)
        if relation in (OF, WITH) or (relation == AT and self._words.plain_links.search(" ".join(link))):
            return ""
        if not relation and not self._words.plain_links.search(" ".join(link)):
            return next((self._words.way_names.get(word, word) for word in link if word in self._words.ways), "")
        return relation or ""

    def _name(self, noun: _Noun) -> str:
        if noun.of(NAME):
            return written(self._text, noun.of(NAME, CODE))
        code = [word for word in said(noun.of(CODE)) if word not in self._language.naming.unwritten]
        return "".join(with_digits(["noun", *code], self._language, lambda *_: True)[1:]).upper()

    def _count(self, noun: _Noun, quietly: bool = False) -> int | str | None:
        counting, own = noun.of(COUNT), said(noun.words)
        numerals = [word for word in said(counting) if word not in self._words.everything | self._words.pair]
        if numerals:
            number = self._language.quantities.number(numerals)
            if number is not None and number == int(number) and 0 < number < 1e6:
                return int(number)
            self._phrase.unread.extend([] if quietly else counting)
        if not self._words.pair.isdisjoint(own):
            return 2
        return ALL if not self._words.everything.isdisjoint(own) else None
