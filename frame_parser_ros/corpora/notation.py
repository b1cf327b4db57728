"""Reads the bracket notation of docs/labelling.md."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..semantics import tree
from ..semantics.errors import DataError
from ..semantics.tree import EARLIER, FRAGMENT, ROOT, Label, Level, Part, Tree, Word

LONGEST_LINE = 4000
_DEEPEST = 12
_TOKEN = re.compile(r"\[[^\s\[\]]*|\]|[^\s\[\]]+")
_WORD = re.compile(r"(?P<joined>~?)(?P<mark>[*^+#]?)(?P<text>[^*^+#~@]+|.)(?:@(?P<meant>[^*^+#~@]+))?")
MARKS = {"*": Part.NOUN, "^": Part.NAME, "+": Part.ATTRIBUTE, "#": Part.COUNT}
# A thing's head is its last word of the first of these parts that it has.
_HEADS = (Part.PRONOUN, Part.NOUN, Part.NAME, Part.ATTRIBUTE, Part.COUNT)
_AFTER_A_STEP = frozenset({"early", "same", "else", "back"})


@dataclass
class _Bracket:
    written: str
    own: list[int] = field(default_factory=list)
    inner: list["_Bracket"] = field(default_factory=list)


def read_tree(line: str) -> Tree:
    """The tree that a line spells. A DataError says which rule it breaks."""
    if len(line) > LONGEST_LINE:
        raise DataError(f"a labelled sentence may have {LONGEST_LINE} characters at most")
    return _Line(line).tree()


def _label(bracket: _Bracket, allowed: dict[str, Level], where: str) -> Label:
    written, _, framenet = bracket.written.partition("/")
    name, *flags = written.split(":")
    if name not in allowed:
        raise DataError(f"[{name} cannot stand {where}")
    if unknown := set(flags) - tree.flags_of(name, allowed[name]):
        raise DataError(f"[{name} takes no :{min(unknown)}")
    if len(tree.DETAILS.intersection(flags)) > 1 or {"same", "else"}.issubset(flags):
        raise DataError(f"the flags of [{written} exclude each other")
    return Label(allowed[name], name, frozenset(flags), framenet)


class _Line:
    def __init__(self, line: str) -> None:
        self._words: list[Word] = []
        self._meant: dict[int, str] = {}
        self._top = _Bracket("")
        opened = [self._top]
        for token in _TOKEN.findall(line):
            if token.startswith("["):
                opened[-1].inner.append(_Bracket(token[1:]))
                opened.append(opened[-1].inner[-1])
                if len(opened) > _DEEPEST:
                    raise DataError(f"brackets may be {_DEEPEST - 1} deep at most")
            elif token != "]":
                opened[-1].own.append(self._add(token))
            elif opened.pop() is self._top:
                raise DataError("one ] too many")
        if len(opened) > 1:
            raise DataError(f"[{opened[-1].written} is left open")

    def tree(self) -> Tree:
        self._expect_unmarked(self._top, "outside every step")
        for place, bracket in enumerate(self._top.inner):
            if bracket.written == FRAGMENT:
                self._attach_fragment(bracket)
                continue
            labels = list(self._attach(bracket, _label(bracket, tree.AT_THE_TOP, "outside a step"), ROOT))
            if not place and (flags := _AFTER_A_STEP.intersection(flag for one in labels for flag in one.flags)):
                raise DataError(f":{min(flags)} needs a step before it")
        for index, meant in self._meant.items():
            self._words[index] = replace(self._words[index], refers=self._referent(index, meant))
        return Tree(tuple(self._words))

    def _add(self, token: str) -> int:
        if not (match := _WORD.fullmatch(token)):
            raise DataError(f"{token} has a mark out of place: a word takes ~ and one mark before it, and @word after")
        part = MARKS.get(match["mark"], Part.PRONOUN if match["meant"] else Part.NOTHING)
        if match["meant"]:
            if part not in (Part.PRONOUN, Part.NOUN):
                raise DataError(f"{token}: only a pronoun, a noun or a verb takes @")
            self._meant[len(self._words)] = match["meant"]
        self._words.append(Word(match["text"], part, joined=bool(match["joined"])))
        return len(self._words) - 1

    def _marked(self, bracket: _Bracket) -> list[int]:
        return [index for index in bracket.own if self._words[index].part is not Part.NOTHING]

    def _expect_unmarked(self, bracket: _Bracket, where: str) -> None:
        if marked := self._marked(bracket):
            raise DataError(f'"{self._words[marked[0]].text}" takes no mark {where}')

    def _attach_fragment(self, bracket: _Bracket) -> None:
        where = f"in [{FRAGMENT}"
        self._expect_unmarked(bracket, where)
        if not bracket.inner:
            raise DataError(f"[{FRAGMENT} needs a bracket inside it")
        for inner in bracket.inner:
            list(self._attach(inner, _label(inner, tree.IN_A_REPLY, where), ROOT))

    def _attach(self, bracket: _Bracket, label: Label, parent: int) -> Iterator[Label]:
        """Hang the bracket's words, and yield its label and all those inside it."""
        head = self._head(bracket, label)
        for index in bracket.own:
            word = self._words[index]
            if label.level in (Level.PHRASE, Level.CONDITION):
                word = replace(word, part=Part.QUOTED)
            elif index == head and label.level is Level.STEP:
                word = replace(word, part=Part.VERB)
            self._words[index] = replace(word, head=parent, label=label) if index == head else replace(word, head=head)
        yield label
        labels = [_label(inner, tree.inside(label), f"in [{label.name}") for inner in bracket.inner]
        for name, count in Counter(one.name for one in labels if "between" in one.flags).items():
            if count > 2:
                raise DataError(f"[{name}:between stands twice at most")
        for inner, inner_label in zip(bracket.inner, labels, strict=True):
            yield from self._attach(inner, inner_label, head)

    def _head(self, bracket: _Bracket, label: Label) -> int:
        marked = self._marked(bracket)
        if label.level is Level.STEP:
            if [self._words[index].part for index in marked] != [Part.NOUN]:
                raise DataError(f"[{label.name} needs one starred word of its own, and no other mark")
            return marked[0]
        if label.level is Level.THING:
            if not marked:
                raise DataError(f"[{label.name} needs a marked word of its own")
            return min(reversed(marked), key=lambda index: _HEADS.index(self._words[index].part))
        self._expect_unmarked(bracket, f"in [{label.name}")
        if not bracket.own:
            raise DataError(f"[{label.name} needs a word of its own")
        return bracket.own[0]

    def _referent(self, index: int, meant: str) -> int:
        """The thing with the last such word before this one, or else with the first after it."""
        if meant == "?":
            return EARLIER
        for other in (*reversed(range(index)), *range(index + 1, len(self._words))):
            word = self._words[other]
            head = self._bracket_of(other)
            if word.part in _HEADS and word.text.casefold() == meant.casefold() and head != self._bracket_of(index):
                return head
        raise DataError(f"@{meant} names no marked word of another thing: write @? for what was not said")

    def _bracket_of(self, index: int) -> int:
        return index if self._words[index].label else self._words[index].head
