"""A step's direction and amount, which plans know more of than frames do."""

from collections.abc import Sequence

from ..languages.language import Language
from ..semantics.command import Argument
from ..semantics.plan import Amount


def direction_of(words: Sequence[str], has_amount: bool, language: Language) -> str | None:
    """The one that these words name, or None."""
    plans = language.plans
    if plans.off_the_compass.search(" ".join(words)) or not (plans.alternative | plans.denying).isdisjoint(words):
        return None
    points = [name for name, names in plans.compass.items() if not names.isdisjoint(words)]
    if points:
        return points[0] if len(points) == 1 else None
    # "Around to the right" is half a circle, and "around ten degrees right" is not.
    if not has_amount and not language.directions.words["around"].isdisjoint(words):
        return "around"
    further = (name for name, names in plans.more_directions.items() if not names.isdisjoint(words))
    return language.directions.read(words) or next(further, None)


def amount_of(argument: Argument, is_setting: bool, language: Language) -> Amount | None:
    """None where the words have a number that cannot be read, or say no amount."""
    plans = language.plans
    text = argument.text.lower().replace("%", f" {min(plans.units['percent'])}")
    for phrase, word in plans.unit_phrases.items():
        text = text.replace(phrase, word)
    words = language.words_of(text)
    unit = next((unit for unit, names in plans.units.items() if not names.isdisjoint(words)), "")
    if not plans.foreign_units.isdisjoint(words):
        return None
    if argument.value is not None and not (is_setting and unit):
        return Amount(argument.text, argument.value, argument.unit)
    for level, pattern in plans.levels.items():
        if pattern.search(" ".join(words)) and not unit and (is_setting or argument.role == "Degree"):
            return Amount(argument.text, float(level), "percent")
    counted = [word for word in words if word not in plans.units.get(unit, ())]
    number = language.quantities.number(counted)
    if number is not None and ((unit and unit != "celsius") or is_setting):
        return Amount(argument.text, number, unit)
    has_numeral = any(language.quantities.count([word]) is not None for word in words)
    return Amount(argument.text) if plans.vague.search(" ".join(words)) and not has_numeral else None
