"""Lets what the robot knows guide the network: the verbs of its skills, and the names in its map.

Either is read again as one word that the network knows, which stands where all of its words stood.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..languages.language import Language
from ..languages.tokens import Token
from ..model.reader import Reading
from ..semantics.example import TALK, Annotation
from ..semantics.inventory import FRAMES, STOP, fill_slots
from ..semantics.tags import CORE, KIND, Tag
from ..world.grounding import LONGEST_NAME, Grounder
from ..world.skills import Skills

_MOST_REREADINGS = 8
# Words between a verb and its particle, as in "wake the new guest up".
_LONGEST_GAP = 5


class Guided(NamedTuple):
    """The tokens that were read in the end, their reading, and the action of each declared verb by its offset."""

    tokens: list[Token]
    reading: Reading
    actions: dict[int, str]


Read = Callable[[Sequence[Token]], Reading]


class _Verb(NamedTuple):
    action: str
    rest: tuple[str, ...]
    stand_in: str


@lru_cache(maxsize=4)
def _verbs(skills: Skills, language: Language) -> dict[str, list[_Verb]]:
    """By each form of their first word, the longest first."""
    table: dict[str, list[_Verb]] = {}
    forms, stand_in = language.inflection.forms, language.plans.stand_in_verb
    phrases = [(skill.action, language.words_of(verb)) for skill in skills.declared.values() for verb in skill.verbs]
    for action, words in sorted((phrase for phrase in phrases if phrase[1]), key=lambda phrase: -len(phrase[1])):
        for lemma in language.inflection.lemmas(words[0]):
            for form, standing in zip(forms(lemma), forms(stand_in), strict=True):
                table.setdefault(form, []).append(_Verb(action, words[1:], standing))
                if short := language.inflection.before_pronoun.get(form):
                    table.setdefault(short, []).append(_Verb(action, words[1:], standing))
    return table


def with_pronouns_detached(
    tokens: list[Token], skills: Skills | None, taught: frozenset[str], language: Language
) -> list[Token]:
    """The language's own list of verbs lacks the owner's, so that "sanificalo" is still one token."""
    if not (language.spelling.hosts and (skills or taught)):
        return tokens
    declared = _verbs(skills, language) if skills else {}
    forms = language.inflection.asking(taught)

    def is_verb(word: str) -> bool:
        return word in declared or word in forms

    return [piece for token in tokens for piece in language.spelling.detached(token, is_verb)]


def _rewritten(tokens: Sequence[Token], at: int, verb: _Verb, language: Language) -> list[Token] | None:
    """The tokens with the verb at this position as its stand-in, if the rest of its phrase follows."""
    words, naming = [token.word for token in tokens], language.naming
    loose = language.plans.indefinite
    end = at + 1
    for wanted in (word for word in verb.rest if word not in loose):
        while end < len(words) and words[end] in loose:
            end += 1
        if end == len(words) or naming.singular(words[end]) != naming.singular(wanted):
            if (
                len(verb.rest) > 1
                or wanted not in language.words.particles
                or wanted not in words[end : end + _LONGEST_GAP]
            ):
                return None
            apart = words.index(wanted, end)
            return [
                *tokens[:at],
                tokens[at]._replace(word=verb.stand_in),
                *tokens[at + 1 : apart],
                *tokens[apart + 1 :],
            ]
        end += 1
    if verb.rest and end + 1 < len(words) and words[end] in naming.portion_links:  # "take a picture of"
        end += 1
    return [*tokens[:at], Token(verb.stand_in, tokens[at].start, tokens[end - 1].end), *tokens[end:]]


def with_declared_verbs(guided: Guided, skills: Skills, language: Language, read: Read) -> Guided:
    """A declared verb is one wherever the network finds a task in its place, and took it for no thing before."""
    table = _verbs(skills, language)
    for start in [token.start for token in guided.tokens if token.word in table][:_MOST_REREADINGS]:
        at = next((index for index, token in enumerate(guided.tokens) if token.start == start), None)
        if at is None:
            continue
        options = ((verb, _rewritten(guided.tokens, at, verb, language)) for verb in table[guided.tokens[at].word])
        verb, tokens = next((option for option in options if option[1]), (None, None))
        if verb is None or tokens is None:
            continue
        reading = read(tokens)
        task = next((frame.labels for frame in reading.frames if frame.labels.unit[0] == at), None)
        if (
            task
            and reading.act != TALK
            and not _is_carried(task, verb, guided.reading)
            and _is_a_verb(at, guided, task, _stands_alone(tokens, language))
        ):
            guided = Guided(tokens, reading, {**guided.actions, start: verb.action})
    return guided


def _is_carried(task: Annotation, verb: _Verb, before: Reading) -> bool:
    """In "take a picture from the shelf" the phrase's noun is a thing after all."""
    was_built_in = any(frame.labels.unit[0] == task.unit[0] and frame.labels.frame in FRAMES for frame in before.frames)
    slots = fill_slots(task.frame, [span.role for span in task.spans])
    return (
        bool(verb.rest)
        and was_built_in
        and "object" not in slots
        and not slots.keys().isdisjoint(("source", "destination"))
    )


def _stands_alone(tokens: Sequence[Token], language: Language) -> bool:
    return len(language.words.answers.politeness.sub("", " ".join(token.word for token in tokens)).split()) == 1


def _is_a_verb(at: int, before: Guided, task: Annotation, is_alone: bool) -> bool:
    frames = [frame.labels for frame in before.reading.frames]
    if any(frame.action == STOP and at in frame.unit for frame in frames):
        return False
    was_a_thing = any(span.start <= at < span.end for frame in frames for span in frame.spans)
    if before.reading.act == TALK:  # a strange verb may have made it seem so, but "call it a day" is an idiom
        return is_alone or any(
            span.end - span.start > 1 or before.reading.tags[at].part == KIND for span in task.spans[:1]
        )
    return bool(task.spans) or not was_a_thing


def _names(tokens: Sequence[Token], grounder: Grounder) -> Iterator[range]:
    """Runs of several words that are a name in the map, from the last to the first."""
    words, naming, end = [token.word for token in tokens], grounder.index.language.naming, len(tokens)
    while end > 1:
        starts = (s for s in range(max(end - LONGEST_NAME, 1), end - 1) if words[s] not in naming.idle)
        start = next((s for s in starts if grounder.index.knows(naming.key_of(words[s:end]))), None)
        if start is not None:
            yield range(start, end)
        end = end - 1 if start is None else start


def with_map_names(guided: Guided, grounder: Grounder, read: Read) -> Guided:
    """A name such as "pick up station" is one noun, where the network took part of it for a verb or a link."""
    reading, language, tokens = guided.reading, grounder.index.language, guided.tokens
    verbs = {word for frame in reading.frames for word in frame.labels.unit}
    small = language.naming.links | language.words.particles | language.plans.joining
    for name in _names(guided.tokens, grounder):
        has_article = tokens[name.start - 1].word in language.plans.determiners
        is_whole = all(reading.tags[at] == Tag(CORE, KIND) for at in name)
        is_misread = any(at in verbs or tokens[at].word in small or reading.tags[at].zone != CORE for at in name)
        if has_article and is_misread and not is_whole:
            noun = Token(language.plans.stand_in_noun, tokens[name.start].start, tokens[name.stop - 1].end)
            tokens = [*tokens[: name.start], noun, *tokens[name.stop :]]
    return guided if tokens is guided.tokens else guided._replace(tokens=tokens, reading=read(tokens))
