"""From a step's quoted words to its fields. Numbers, units and clock times are read by the language's tables."""

from itertools import dropwhile
from typing import Any

from ...languages.language import Language
from ...semantics.command import Argument
from ...semantics.plan import Amount, Condition, Step
from ...semantics.tree import DIRECTIONS
from ..step_amounts import amount_of, direction_of
from .brackets import Brackets
from .things import Things

Fields = dict[str, Any]
MOST_REPEATS = 10
_CONDITION_FIELDS = {"if": "if_", "unless": "if_", "when": "when", "until": "until"}


class Phrases:
    """Reads one bracket at a time."""

    def __init__(self, brackets: Brackets, things: Things, language: Language) -> None:
        self._brackets, self._things, self._language = brackets, things, language

    def fields(self, head: int, step: Step) -> Fields | None:
        """What the bracket adds to the step so far, or None if no plan can hold it."""
        label, extent = self._brackets.label(head), self._brackets.extent(head)
        words, text = self._brackets.said(extent), self._brackets.written(extent)
        match label.name:
            case name if name in DIRECTIONS:
                is_exact = not self._language.plans.off_the_compass.search(" ".join(words))
                return {"direction": name} if is_exact and step.direction in ("", name) else None
            case "amount":
                amount = self._amount(words, text, step)
                return {"amount": amount} if amount and not (step.amount and step.amount.value) else None
            case "value":
                amount = self._amount(words, text, step, is_level=True)
                is_number = amount and amount.value is not None
                return {"amount": amount} if is_number else {"manner": (*step.manner, self._unlinked(extent))}
            case "manner":
                return {"manner": (*step.manner, text.lower())}
            case "property":
                return {"property": self._language.plans.properties.get(text.lower(), text.lower())}
            case "content":
                return {"content": f"{step.content} {self._unlinked(extent)}".strip()}
            case "repeat":
                return self._repeat(words)
            case "time":
                return self._time(words)
            case name if name in _CONDITION_FIELDS and "result" not in label.flags:
                field = _CONDITION_FIELDS[name]
                return None if getattr(step, field) else {field: self._condition(head)}
        return None

    def _unlinked(self, extent: list[int]) -> str:
        marks, tokens = self._language.words.infinitive_marks, self._brackets.tokens
        return self._brackets.written(list(dropwhile(lambda index: tokens[index].word in marks, extent)) or extent)

    def _amount(self, words: list[str], text: str, step: Step, is_level: bool = False) -> Amount | None:
        language = self._language
        value, unit = language.quantities.read(words, "degree" if step.action == "turn" else "") or (None, "")
        measure = [word for word in words if not direction_of([word], True, language)]
        is_setting = is_level or step.action in ("set", "open", "close")
        amount = amount_of(Argument("", " ".join(measure), "", 0, 0, 1.0, value, unit), is_setting, language)
        if amount is None and any(map(language.quantities.is_number, words)):
            return None
        return Amount(text, amount.value, amount.unit) if amount else Amount(text)

    def _repeat(self, words: list[str]) -> Fields | None:
        named = (self._language.completeness.counts.get(word) for word in words)
        numerals = [word for word in words if self._language.quantities.is_number(word)]
        times = next(filter(None, named), None) or self._language.quantities.count(numerals)
        return {"repeat": times if times > 1 else None} if times and times <= MOST_REPEATS else None

    def _time(self, words: list[str]) -> Fields | None:
        plans, quantities = self._language.plans, self._language.quantities
        if at := plans.time_of_day(words, quantities):
            return {"at": at}
        delay = quantities.read(words) if plans.delay.fullmatch(" ".join(words)) else None
        return {"delay": delay.value} if delay and delay.unit == "s" and delay.value > 0 else None

    def _condition(self, head: int) -> Condition:
        brackets, extent = self._brackets, self._brackets.extent(head)
        opening = self._language.plans.condition_opening.match(" ".join(brackets.said(extent)))
        clause = extent[len(opening[0].split()) if opening else 0 :] or extent
        about = [self._things.of(one) for one in brackets.inner(head, "object")]
        state = " ".join(word for one in brackets.inner(head, "state") for word in brackets.said(brackets.extent(one)))
        thing = about[0] if len(about) == 1 and about[0].kind else None
        return Condition(brackets.written(clause), thing, state, negated=brackets.label(head).name == "unless")
