"""From a thing's bracket to the Thing."""

from dataclasses import replace
from itertools import dropwhile

from ...languages.language import Language
from ...languages.plan_words import AWAY
from ...semantics.plan import ALL, OF, PERSON, PLACE, WEARING, Relation, Thing
from ...semantics.tree import DETAILS, EARLIER, Level, Part
from ...world.names import with_digits
from .brackets import Brackets

# Relations that a plan holds as words of an attribute.
_DESCRIBING = ("without", "far_from")
_MOST_COUNTED = 1e6


class Things:
    """Builds each bracket once. `unheld` gathers the brackets whose words no field of a plan holds."""

    def __init__(self, brackets: Brackets, language: Language) -> None:
        self._brackets, self._language, self._words = brackets, language, language.plans
        self._built: dict[int, Thing] = {}
        self.unheld: list[int] = []

    def listed(self, head: int) -> list[Thing]:
        """The things that a slot's bracket stands for: several, where "them" is a list."""
        brackets, word = self._brackets, self._brackets.words[head]
        detail = next(iter(brackets.label(head).flags & DETAILS), "")
        things = [self.of(head)]
        is_plural = word.part is Part.PRONOUN and brackets.tokens[head].word in self._words.plural_pronouns
        if is_plural and word.refers is not None and word.refers != EARLIER and not brackets.inner(head):
            holder, slot = brackets.words[word.refers].head, brackets.label(word.refers).name
            things = [self.of(item) for item in brackets.inner(holder, slot)]
        return [replace(thing, relation=AWAY if detail == "far_from" else detail) for thing in things]

    def of(self, head: int) -> Thing:
        """The thing, whose kind is empty if it stands for something that the utterance does not name."""
        if head not in self._built:
            self._built[head] = Thing(head + 1, self._text(head))  # what a pronoun for its own holder finds
            self._built[head] = self._build(head)
        return self._built[head]

    def _build(self, head: int) -> Thing:
        brackets, word = self._brackets, self._brackets.words[head]
        self.unheld += brackets.inner(head, "extra") + [head] * bool(brackets.label(head).flags & {"result", "each"})
        meant = self.of(word.refers) if word.refers is not None and word.refers != EARLIER else None
        thing = meant if meant and word.part is Part.PRONOUN else self._named(head, meant)
        inner = [(brackets.label(one).name, one) for one in brackets.inner(head)]
        related = [(name, one) for name, one in inner if brackets.label(one).level is Level.THING]
        described = (brackets.written(brackets.extent(one)).lower() for name, one in related if name in _DESCRIBING)
        others = {key: tuple(self.of(one) for name, one in related if name == key) for key in ("except", "or")}
        relations = (Relation(name, self.of(one)) for name, one in related if name not in (*_DESCRIBING, *others))
        count = self._count(head)
        return replace(
            thing,
            count=thing.count if count is None else None if count == 1 else count,
            attributes=(*thing.attributes, *self._attributes(head), *described),
            relations=(*thing.relations, *relations),
            except_=(*thing.except_, *others["except"]),
            or_=(*thing.or_, *others["or"]),
        )

    def _named(self, head: int, like: Thing | None) -> Thing:
        brackets, words, naming = self._brackets, self._words, self._language.naming
        nouns = brackets.said(brackets.own(head, Part.NOUN))
        small = set(brackets.said(brackets.own(head, Part.NOTHING)))
        noun, name = naming.noun_of(nouns) if nouns else "", self._name(head)
        is_counted = bool(brackets.own(head, Part.COUNT))
        kind = singular = words.singular(noun, naming, words.number_mark(small, False)) if noun else ""
        if like:
            kind = like.kind and words.like_kind(like.kind, naming)
        elif noun in words.kinds or noun in words.owners:
            kind = words.kinds.get(noun) or words.owners[noun]
        elif noun in words.stand_ins:
            kind = ""
        elif nouns:
            kind = " ".join([singular, *nouns[1:]] if naming.head_first else [*nouns[:-1], singular])
        elif name:
            kind = PLACE if name[0].isdigit() or not self._may_be_somebody(head) else PERSON
        is_any = not small.isdisjoint(words.indefinite) or noun in words.indefinite
        return Thing(
            head + 1,
            self._text(head),
            kind,
            name,
            count=ALL if noun in words.everything else None,
            plural=noun != singular and noun not in words.kinds and not is_counted,
            any=is_any or (is_counted and small.isdisjoint(words.definite) and self._count(head) != ALL),
        )

    def _may_be_somebody(self, head: int) -> bool:
        """By where its name stands, since a name alone does not tell."""
        return self._brackets.label(head).name in ("person", "object", OF, "except", "or") or bool(
            self._brackets.inner(head, WEARING)
        )

    def _text(self, head: int) -> str:
        """Without its preposition."""
        brackets, determiners = self._brackets, self._words.determiners

        def links(index: int) -> bool:
            return brackets.words[index].part is Part.NOTHING and brackets.tokens[index].word not in determiners

        return brackets.written(list(dropwhile(links, brackets.extent(head))))

    def _name(self, head: int) -> str:
        named, naming = self._brackets.own(head, Part.NAME), self._language.naming
        signs = [word for word in self._brackets.said(named) if word not in naming.unwritten or len(word) == 1]
        code = with_digits(["noun", *signs], self._language, lambda *_: True)[1:]
        return "".join(code).upper() if code and all(map(naming.is_code, code)) else self._brackets.written(named)

    def _count(self, head: int) -> int | str | None:
        words = self._words
        said = self._brackets.said(self._brackets.own(head, Part.COUNT))
        if not (numerals := [word for word in said if word not in words.everything | words.pair]):
            return None if not said else ALL if words.pair.isdisjoint(said) else 2
        number = self._language.quantities.number(numerals)
        if number is not None and number == int(number) and 0 < number < _MOST_COUNTED:
            return int(number)
        self.unheld.append(head)
        return None

    def _attributes(self, head: int) -> list[str]:
        """One a word, but after the noun the small words between two make them a phrase: "raising his arm"."""
        brackets, runs = self._brackets, list[list[int]]()
        for index in brackets.own(head, Part.ATTRIBUTE):
            between = brackets.said(range(runs[-1][-1] + 1, index)) if runs and runs[-1][0] > head else []
            if between and self._words.joining.isdisjoint(between):
                runs[-1].append(index)
            else:
                runs.append([index])
        return [brackets.written(run).lower() for run in runs]
