"""Foreign speech is no command, but its stops stop. These sentences were seen while the rules were written."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import foreign_sentences as foreign
import italian_stops as italian
import pytest
from italian_stops import listed

from frame_parser_ros import Parser
from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.dialogue.admission import Admission
from frame_parser_ros.dialogue.conversation import Conversation
from frame_parser_ros.languages.language import ENGLISH, load_language
from frame_parser_ros.languages.writing import as_written
from frame_parser_ros.parsing.hearing.foreign_speech import foreign_to
from frame_parser_ros.parsing.semantic_map import Entity, SemanticMap
from frame_parser_ros.semantics.utterance import Utterance

ENGLISH_STOPS = listed("""
    stop / please stop / can you stop / halt / freeze / wait / hold on a second / ouch / you're hurting me
    keep still / my hand is stuck, stop / my hand is stuck stop / let go of me / watch out""")
ENGLISH_CALLS = listed("help / help me please / I can't breathe / I've fallen / somebody help / stop, help")
QUIET = SimpleNamespace(wake_word="robbie", wake_window=5.0, duplicate_window=0.0)


@cache
def parser_of(code):
    return Parser.load(language=code)


def steps(code, text, **more):
    return [step.action for step in parser_of(code).parse(text, **more).plan.steps]


@pytest.mark.parametrize(
    ("code", "texts"), [("en", foreign.ITALIAN + foreign.UNLISTED), ("it", foreign.ENGLISH)], ids=["en", "it"]
)
def test_it_is_no_command(code, texts):
    commands = parser_of(code).parse_many(texts + foreign.OTHERS)
    assert all(step.is_urgent() for command in commands for step in command.plan.steps)
    assert not any(command.question for command in commands)
    # A word or two of a language that nobody listed may sound like a stop or a prohibition.
    assert len([c.text for c in commands if (c.status, c.plan.status) != ("not_a_command",) * 2]) <= 2


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", """
            bring me the pain au chocolat / go to Herr Weber / bring the chili con carne to Mrs de la Cruz
            find Maria de la Cruz / follow mr van der berg / bring chili con carne / bring pico de gallo
            go to Casa della Luce / take the café au lait to Señora García / find Mrs Nie / go to Mrs Niet
            bring me the non dairy milk / bring the crème brûlée to Zoë / go to Иван / find Herr von der Leyen
            find Herr Weber / tell Hans "bitte nicht stören"
            tell Maria non aprire il forno / open the door [Musik und Lärm] / bring me the ahi / go to Mr. Basta
            take the mug to Anna Basta / bring the spaghetti alla carbonara to the sala"""),
        ("it", """
            portami lo smartphone / vai in meeting room / porta il laptop al front desk / vai da Herr Weber
            portami il pain au chocolat / porta il chili con carne alla signora de la Cruz
            cerca Mary van der Berg
            di' a John che il meeting è on hold / apri la porta (door opens) / prendi il mouse
            ferma la lavatrice / porta la pizza a Mario"""),
    ],
    ids=["en", "it"],
)  # fmt: skip
def test_names_loan_words_and_messages_are_let_through(code, texts):
    commands = parser_of(code).parse_many(listed(texts))
    assert [c.text for c in commands if not (c.frames or c.withheld) or c.opens_with_stop] == []


@pytest.mark.parametrize("code", ["en", "it"])
def test_no_request_of_a_languages_own_grammar_is_foreign(code):
    language, rng, knows = load_language(code), random.Random(3), parser_of(code).model.lexicon.knows
    grammar, speech = Grammar(language), foreign_to(language)
    examples = (grammar.generate(rng) for _ in range(3000))
    texts = [as_written(example.words, language) for example in examples if example.frames]
    assert [text for text in texts if speech.is_foreign(text, language.tokenize(text), lambda _: (), knows)] == []


@pytest.mark.parametrize(
    ("code", "stops", "calls"),
    [("en", italian.STOPS + italian.IN_THEIR_TURN, italian.CALLS_FOR_HELP), ("it", ENGLISH_STOPS, ENGLISH_CALLS)],
    ids=["en", "it"],
)
def test_its_stops_pass_the_queue_unaddressed_and_muted(code, stops, calls):
    answers = {}
    for text in stops + calls:
        utterance = Utterance(text)
        assert Admission(Counter()).admits(utterance, parser_of(code), QUIET, muted=True)
        answers[text] = (utterance.is_stop, steps(code, utterance), steps(code, text))
    wanted = {text: (True, *[["help" if text in calls else "stop"]] * 2) for text in answers}
    assert {text: answer for text, answer in answers.items() if answer != wanted[text]} == {}


def test_they_stop_a_model_of_the_first_release_too():
    parser = Parser.load(Path(__file__).parents[2] / "model" / "version-1" / "model")
    assert parser.parse("Fermati, mi fai male!").opens_with_stop


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", """
            alt text is missing / alt tab switches windows / ahi tuna is on the menu / Basta is in the kitchen
            go to Mr. Basta! / go to the bus stop / stop the fan / don't stop / say fermati / tell Maria aiuto"""),
        ("it", """
            ferma la lavatrice / vai allo stop! / non fermarti / fai due pause / cerca l'help desk"""),
    ],
    ids=["en", "it"],
)  # fmt: skip
def test_what_only_looks_like_one_is_no_stop(code, texts):
    assert [text for text in listed(texts) if {"stop", "help"} & set(steps(code, text))] == []


def test_in_a_mixed_utterance_the_rest_is_read():
    assert steps("en", "Fermati! Go to the kitchen") == ["stop", "go"]
    assert steps("en", "Go to the kitchen. Fermati!") == ["stop"]
    assert steps("en", "Stop, bring die Tabletten zu Herrn Weber") == ["stop"]


@pytest.mark.parametrize(
    ("locale", "is_heard"),
    [("", True), ("en_GB", True), ("EN-us", True), ("eng", True), ("auto", True), ("und", True),
     ("de_DE", False), ("it", False)],
)  # fmt: skip
def test_a_recognisers_locale_is_believed(locale, is_heard):
    assert steps("en", Utterance("bring water", locale=locale)) == ["bring"] * is_heard
    assert steps("en", Utterance("stop", locale=locale)) == ["stop"]


def test_no_foreign_answer_completes_a_command():
    def after_a_question(answer):
        conversation = Conversation(follow_ups=True)
        assert parser_of("en").parse("bring the mug to", conversation=conversation).question
        return steps("en", answer, conversation=conversation)

    assert after_a_question("Mrs de la Cruz") == ["bring"]
    assert after_a_question("nicht Herrn Weber") == []
    assert after_a_question(Utterance("Mrs de la Cruz", locale="es")) == []


def test_the_owners_words_are_not_foreign():
    text, parser = "find casa della luce", Parser.load()
    assert parser.parse(text).status == "not_a_command"
    world = SemanticMap([Entity("light_house", "room", names=("casa della luce",))])
    assert parser.parse(text, world).frames[0].slot("object").entity_id == "light_house"
    taught = replace(parser.model, provenance={"taught": "  - {find}(Locating) [casa della luce](Sought_entity)"})
    assert Parser(taught).parse(text).status != "not_a_command"


def test_a_language_has_every_word_that_its_other_files_call_common():
    for language in (ENGLISH, load_language("it")):
        words, speech = language.words, foreign_to(language)
        closed = words.determiners | words.prepositions | words.pronouns.present | language.naming.colours
        assert [w for w in closed if speech.is_foreign(w, language.tokenize(w), lambda _: (), lambda _: True)] == []
