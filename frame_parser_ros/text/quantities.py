"""Distances, angles and durations, in words or digits, as SI values."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from text_to_num import alpha2digit

# What people say, as Pint's names. Pint alone would read "in" as inches and "a" as a year.
_SPOKEN_UNITS = {
    "meter": "m meter meters metre metres",
    "centimeter": "cm centimeter centimeters centimetre centimetres",
    "millimeter": "mm millimeter millimeters millimetre millimetres",
    "kilometer": "km kilometer kilometers kilometre kilometres",
    "foot": "ft foot feet",
    "inch": "inch inches",
    "yard": "yd yard yards",
    "degree": "deg degree degrees",
    "radian": "rad radian radians",
    "turn": "turn turns circle circles rotation rotations revolution revolutions",
    "second": "s sec secs second seconds",
    "minute": "min mins minute minutes",
    "hour": "h hr hrs hour hours",
}
_UNITS = {spoken: unit for unit, names in _SPOKEN_UNITS.items() for spoken in names.split()}
_FRACTIONS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25, "third": 1 / 3, "thirds": 1 / 3}
_WHOLE_NUMBERS = {"a": 1.0, "an": 1.0, "full": 1.0, "whole": 1.0, "complete": 1.0, "another": 1.0, "couple": 2.0}
_NUMBER = re.compile(r"-?(?:\d+(?:\.\d+)?|\.\d+)")
_LONGEST_PHRASE = 24


class Quantity(NamedTuple):
    """A value in `m`, `rad` or `s`."""

    value: float
    unit: str


@cache
def _in_si(unit: str) -> Quantity:
    base = _registry().Quantity(1.0, unit).to_base_units()
    return Quantity(float(base.magnitude), f"{base.units:~}")


@cache
def _registry() -> Any:
    import pint  # half a second, so it waits for the first unit

    return pint.UnitRegistry()


def warm_up() -> None:
    """Load the unit tables now, so that the first quantity is as quick as the rest."""
    _in_si("meter")


def _number(word: str) -> float | None:
    if re.fullmatch(r"\d{1,3}(,\d{3})+", word):
        word = word.replace(",", "")
    numerator, slash, denominator = word.replace(",", ".").partition("/")
    if not _NUMBER.fullmatch(numerator) or (slash and not (denominator.isdecimal() and float(denominator))):
        return None
    return float(numerator) / float(denominator) if slash else float(numerator)


def _amount(words: Sequence[str]) -> float | None:
    """The number that these words end with: "2 and a half", "3 quarters of an", "half a"."""
    total: float | None = None
    whole, counted = 0.0, False
    for word in words:
        if (number := _number(word)) is not None:
            # "1 1/2" adds up; other numbers in a row are a self-correction, of which the last holds.
            whole = total if "/" in word and counted and total is not None else whole
            total, counted = number, True
        elif word in _FRACTIONS:
            total, counted = _FRACTIONS[word] * (total if counted and total is not None else 1.0), True
        elif word == "and" and total is not None:
            whole, total, counted = total, None, False
        elif word in _WHOLE_NUMBERS:
            total = total if counted else _WHOLE_NUMBERS[word]
        elif word != "of":
            total, whole, counted = None, 0.0, False
    return None if total is None else whole + total


def read_quantity(words: Sequence[str], default_unit: str = "") -> Quantity | None:
    """The quantity in a phrase; parts add up, as in "two minutes and ten seconds". A bare number has `default_unit`."""
    if len(words) > _LONGEST_PHRASE or not (default_unit or any(word.split("-")[-1] in _UNITS for word in words)):
        return None
    # "second" is kept from the number reader, which would make it "2nd".
    spoken = re.sub(r"(?<=[a-z])-", " ", " ".join(words)).replace("second", "sec")
    spoken = re.sub(r"\b(?:nought|oh) point\b", "zero point", spoken)
    written = re.sub(r"\bpoint ((?:\d+\b ?)+)", lambda m: f"0.{m[1].replace(' ', '')} ", alpha2digit(spoken, "en", 0))
    written = re.sub(r"(\d) 0\.", r"\1.", written) if "point" in spoken else written
    digits = re.sub(r"\b(?:minus|negative) (?=[\d.])", "-", written).split()
    parts: list[Quantity] = []
    start = 0
    for index, word in enumerate(digits):
        if word in _UNITS and (amount := _amount(digits[start:index])) is not None:
            base = _in_si(_UNITS[word])
            if digits[index + 1 : index + 4] == ["and", "a", "half"] and _UNITS.keys().isdisjoint(digits[index + 4 :]):
                amount += 0.5
            parts.append(Quantity(amount * base.value, base.unit))
            start = index + 1
    if not parts and default_unit and any(_number(word) is not None for word in digits[-1:]):
        base = _in_si(default_unit)
        parts.append(Quantity((_amount(digits) or 0.0) * base.value, base.unit))
    value = sum(part.value for part in parts)
    if len({part.unit for part in parts}) != 1 or not math.isfinite(value):
        return None
    return Quantity(round(value, 6), parts[0].unit)
