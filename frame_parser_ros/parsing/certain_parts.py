"""Overrules the network where a word's part of its phrase is certain: articles, titles and numbers."""

from collections.abc import Sequence
from itertools import groupby

from ..languages.language import Language
from ..semantics.tags import ATTRIBUTE, CODE, COUNT, HUMAN, KIND, LINK, NAME, NONE, STATE
from .tagged import Word, said

_LEAST_BEFORE_AND = 100


def with_certain_parts(words: Sequence[Word], language: Language) -> list[Word]:
    """The words of one phrase."""
    return _with_whole_numbers(_with_closed_classes(words, language), language)


def _with_closed_classes(words: Sequence[Word], language: Language) -> list[Word]:
    """The few words whose part is certain have it, whatever the network says."""
    forms, result = said(words), []
    for index, word in enumerate(words):
        is_joining = word.word in language.plans.joining
        if is_joining and 0 < index < len(words) - 1 and not language.completeness.parts_items(forms, index):
            word = word._replace(part=KIND)
        elif word.word in language.naming.articles and _is_no_article(words, index, language):
            word = word._replace(part=HUMAN if word.part == HUMAN else KIND)
        elif word.word in language.naming.possessives or (word.word in language.naming.articles and word.part != CODE):
            word = word._replace(part=COUNT if word.part == COUNT else NONE)
        elif _is_title(words, index, language) or (
            index and _is_title(words, index - 1, language) and word.part in (KIND, HUMAN, ATTRIBUTE)
        ):
            word = word._replace(part=NAME)
        elif (
            word.part == COUNT
            and language.plans.vague.fullmatch(word.word)
            and language.quantities.number([word.word]) is None
        ):
            word = word._replace(part=ATTRIBUTE)  # "a few"
        elif word.part == KIND and _is_colour_after_noun(words, index, language):
            word = word._replace(part=ATTRIBUTE)
        elif word.word in language.plans.lacking or language.plans.distancing.match(" ".join(forms[index : index + 2])):
            word = word._replace(part=LINK)
        result.append(word)
    return result


def _is_no_article(words: Sequence[Word], index: int, language: Language) -> bool:
    """The "la" of "prendila" is a pronoun, and that of "cesto della biancheria" is part of a noun."""
    is_alone = index + 1 == len(words) or words[index + 1].part == STATE
    before = words[max(index - 1, 0)]
    is_inner = before.word in language.naming.compound_links and before.part == KIND
    return (is_alone and words[index].word in language.words.pronouns) or (is_inner and not is_alone)


def _is_colour_after_noun(words: Sequence[Word], index: int, language: Language) -> bool:
    naming = language.naming
    if not (index and naming.head_first and words[index].word in naming.colours):
        return False
    before = words[index - 1]
    return before.word in language.plans.stand_ins or (before.part == KIND and before.word not in naming.unwritten)


def _is_title(words: Sequence[Word], index: int, language: Language) -> bool:
    """The "signora" of "la signora seduta" is none."""
    word = words[index]
    if not language.naming.title_of([word.word]):
        return False
    is_named = index + 1 < len(words) and (word.part == NAME or words[index + 1].part in (NAME, KIND, HUMAN))
    return is_named or not (language.naming.head_first and word.word in language.plans.humans)


def _with_whole_numbers(words: Sequence[Word], language: Language) -> list[Word]:
    """No word of a number is passed over, or "three hundred" would be three, and "room two hundred" any room."""
    forms, result, number = said(words), list(words), language.quantities.number
    numerals = [form not in language.naming.articles and language.quantities.is_numeral(form) for form in forms]
    for index in range(1, len(forms) - 1):  # "a hundred and five"
        if forms[index] in language.plans.joining and numerals[index - 1] and numerals[index + 1]:
            numerals[index] = (number([forms[index - 1]]) or 0) >= _LEAST_BEFORE_AND
    for is_number, group in groupby(range(len(forms)), numerals.__getitem__):
        run = list(group)
        is_a_label = run[0] > 0 and words[run[0] - 1].part == KIND
        tagged = (words[index].part for index in run if words[index].part in (COUNT, CODE))
        if is_number and (part := next(tagged, CODE if is_a_label else COUNT if len(run) > 1 else NONE)) != NONE:
            result[run[0] : run[-1] + 1] = [
                words[index]._replace(part=part) if words[index].part == NONE else words[index] for index in run
            ]
    return result
