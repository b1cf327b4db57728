"""What a spoken correction makes of the command before it."""

from dataclasses import replace
from typing import NamedTuple

from ..languages.language import Language, load_language
from ..model.folder import Model
from ..semantics.command import NOT_A_COMMAND, UNCERTAIN, Argument, Command, Frame

_LONGEST_FRAGMENT = 8


class Rewording(NamedTuple):
    """The earlier sentence with a part replaced. It is `guessed` where the part might have been another."""

    text: str
    guessed: bool


def _frames(command: Command) -> list[Frame]:
    return [*command.frames, *command.withheld]


def without_opening(command: Command) -> Command:
    """The command with only its parsed words in its text."""
    if not command.start or not command.tokens:
        return command
    cut = load_language(command.language).tokenize(command.text, command.start)[0].start
    frames, withheld = (tuple(frame.shifted(-cut) for frame in part) for part in (command.frames, command.withheld))
    return replace(command, text=command.text[cut:], start=0, frames=frames, withheld=withheld)


def reworded(wrong: Command, meant: Command, model: Model) -> Rewording | None:
    """The sentence meant, where the words of `meant` are only an argument or only a verb."""
    language = model.language
    tokens = language.tokenize(meant.text, meant.start)
    words, fragment = [token.word for token in tokens], meant.text[meant.start : tokens[-1].end]
    if len(words) > _LONGEST_FRAGMENT or any(frame.is_stop for frame in meant.frames):
        return None
    old, new = _frames(wrong), _frames(meant)
    has_preposition = language.words.is_preposition(words[0])
    is_phrase = has_preposition or words[0] in language.words.determiners
    if new and meant.status != NOT_A_COMMAND and not is_phrase:
        if meant.status == UNCERTAIN and len(new) == len(old) == 1 and not new[0].arguments:
            rest = wrong.text[old[0].end :]  # which may begin with a pronoun that was attached to the verb
            return Rewording(wrong.text[: old[0].start] + fragment + " " * rest[:1].isalpha() + rest, guessed=False)
        return None
    arguments = list({a.start: a for frame in old for a in frame.arguments if not _is_robot(a, language)}.values())
    arguments = [a for a in arguments if not (language.replies.attached and wrong.text[: a.start][-1:].isalpha())]
    fitting = [a for a in arguments if has_preposition and language.words_of(a.text)[0] == words[0]] or arguments
    if not fitting:
        return None
    naming, stand_ins = language.naming, language.plans.stand_ins
    noun = next((word for word in words if naming.head_first and word not in naming.before_a_noun), words[-1])
    if naming.head_first and words[0] in stand_ins and words[1:]:  # "quella blu" is for a thing that is described
        fitting = [a for a in fitting if language.words_of(a.text)[-1:] != language.words_of(a.head)] or fitting
    chosen = max(fitting, key=lambda a: model.lexicon.likeness(language.words_of(a.head or a.text)[-1], noun))
    if naming.head_first and words[0] in stand_ins and words[1:] and chosen.head:
        fragment = f"{_up_to_head(chosen)} {meant.text[tokens[1].start : tokens[-1].end]}"
    elif words[-1] in stand_ins and chosen.head:  # "the blue one"
        fragment = fragment[: tokens[-1].start - meant.start] + chosen.head
    text = wrong.text[: chosen.start] + _with_preposition(chosen, fragment, language) + wrong.text[chosen.end :]
    return Rewording(text, guessed=len(fitting) > 1 or not is_phrase)


def _is_robot(argument: Argument, language: Language) -> bool:
    return language.words_of(argument.text) == language.words.pronouns.addressee


def _up_to_head(argument: Argument) -> str:
    """The argument without what follows its noun."""
    end = argument.text.find(argument.head) + len(argument.head)
    return argument.text[:end] if argument.head in argument.text else argument.head


def _with_preposition(argument: Argument, fragment: str, language: Language) -> str:
    """The fragment after the argument's preposition, unless it has its own."""
    tokens, is_preposition = language.tokenize(argument.text), language.words.is_preposition
    if len(tokens) < 2 or not is_preposition(tokens[0].word) or is_preposition(language.words_of(fragment)[0]):
        return fragment
    if language.replies.joins:
        return language.replies.joined(f"{tokens[0].word} {fragment}")
    return argument.text[: tokens[1].start] + fragment


def relabelled(wrong: Command, meant: Command) -> Command | None:
    """The first wording under the frames that were meant, if it holds all their arguments; else it was misheard."""
    old, new = _frames(wrong), _frames(meant)
    if len(old) != 1 or len(new) != 1:
        return None
    language = load_language(wrong.language)
    tokens = language.tokenize(wrong.text, wrong.start)
    arguments = []
    for argument in new[0].arguments:
        if places := language.occurrences(argument.text, tokens):
            arguments.append(replace(argument, start=tokens[places[0][0]].start, end=tokens[places[0][-1]].end))
        elif not _is_robot(argument, language):
            return None
    if old[0].arguments and not arguments:
        return None
    verb = replace(new[0], lexical_unit=old[0].lexical_unit, start=old[0].start, end=old[0].end)
    frame = replace(verb, arguments=tuple(arguments), slots={}, attention=())
    return replace(meant, text=wrong.text, tokens=wrong.tokens, start=wrong.start, frames=(frame,), withheld=())
