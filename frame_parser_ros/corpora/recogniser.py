"""Tells the sentences that the grammar's templates can give from those that they cannot.

The grammar was written after reading some of the test corpora, so a score on the sentences that it cannot derive says
more about new speakers than a score on them all.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from .grammar import Choice, Grammar
from .morphology import is_word

_VERB = "{"

# A part is words to match, a rule's name after `$`, a verb's form, the start of a verb, or a further choice.
_Part: TypeAlias = "tuple[str, ...] | str | _Options"
# How many words are matched, the forms that the next verb must have, and whether the next word is that verb.
_State = tuple[int, frozenset[str], bool]


class _Options:
    """A choice without its labels, with the alternatives that begin with a word listed under that word."""

    def __init__(self, alternatives: list[list[_Part]]) -> None:
        self.all = alternatives
        self.open = [parts for parts in alternatives if not parts or not isinstance(parts[0], tuple)]
        self.by_word: dict[str, list[list[_Part]]] = {}
        for parts in alternatives:
            if parts and isinstance(parts[0], tuple):
                self.by_word.setdefault(parts[0][0], list(self.open)).append(parts)


class Recogniser(Grammar):
    """The English grammar, asked about a sentence. It knows no agreement or moved pronouns, so no other language."""

    def __init__(self) -> None:
        super().__init__()

    def derives(self, words: Sequence[str]) -> bool:
        """Whether `generate` could give exactly these words."""
        sentence, known = tuple(words), dict[tuple[str, _State], set[_State]]()

        def after(part: _Part, state: _State) -> set[_State]:
            position, forms, at_verb = state
            if isinstance(part, _Options):
                word = sentence[position] if position < len(sentence) else ""
                alternatives = part.all if at_verb and forms else part.by_word.get(word, part.open)
                return {end for parts in alternatives for end in after_all(parts, state)}
            if isinstance(part, tuple):
                for form in forms if at_verb else ():
                    part = (self.language.inflection.inflect(part[0], form), *part[1:])
                end = position + len(part)
                return {(end, frozenset() if at_verb else forms, False)} if sentence[position:end] == part else set()
            if part[0] != "$":
                return {(position, forms, True) if part == _VERB else (position, forms | {part}, at_verb)}
            if (part, state) not in known:
                known[part, state] = after(self._options[part[1:]], state)
            return known[part, state]

        def after_all(parts: Sequence[_Part], start: _State) -> set[_State]:
            states = {start}
            for part in parts:
                if not (states := {end for state in states for end in after(part, state)}):
                    break
            return states

        return any(end[0] == len(sentence) for end in after("$utterance", (0, frozenset(), False)))

    @cached_property
    def _options(self) -> dict[str, _Options]:
        return {
            name: self._unlabelled([parts for template in rule if not template.frozen for parts in template.choice])
            for name, rule in self._rules.items()
        }

    def _unlabelled(self, choice: Choice) -> _Options:
        return _Options([[kept for part in parts if (kept := self._to_match(part))] for parts in choice])

    def _to_match(self, part: "str | Choice") -> _Part:
        """Empty for a label."""
        if not isinstance(part, str):
            return self._unlabelled(part)
        if part.startswith(("$", "~$")):
            rule = part.strip("~?")
            return _Options([[rule], []]) if part.endswith("?") else rule
        if part == _VERB or part in self.language.inflection.rules:
            return part
        if part == "YOU":
            return tuple(self.language.words.pronouns.addressee)
        return self.language.words_of(part) if is_word(part) else ()
