"""Teaching files and corrections whose words are fused, as in "portamelo" and "sul"."""

import pytest

from frame_parser_ros.corpora.teaching import Lesson, parse_teaching
from frame_parser_ros.corpora.teaching_writer import format_teaching
from frame_parser_ros.languages.language import load_language
from frame_parser_ros.languages.writing import as_written
from frame_parser_ros.network.spec import Labels
from frame_parser_ros.semantics.command import Argument, Frame
from frame_parser_ros.semantics.errors import DataError
from frame_parser_ros.teaching.corrections import CorrectionStore, as_teaching_file
from frame_parser_ros.teaching.labelling import from_frames, marked_up

ITALIAN = load_language("it")
LINES = [
    "{porta}(Bringing)[me](Beneficiary)[lo](Theme) [sul ^tavolo](Goal)",
    "{dam}(Giving)[mi](Recipient) [l'^acqua](Theme)",
    "puoi {portar}(Bringing)[glie](Beneficiary)[la](Theme)?",
    "non {aprir}(not Closure:open)[lo](Container_portal)",
    "{metti}(Placing) [il caffè](Theme) [nell'^armadio](Goal)",
    "{vat}(Motion){te}(+){ne}(+) [dalla cucina](Source)",
]


def read(*lines, version=1):
    text = f"version: {version}\nutterances: |\n" + "".join(f"  - {line}\n" for line in lines)
    return parse_teaching(text, language=ITALIAN)


def roles(lesson):
    words = lesson.example.words
    return {span.role: " ".join(words[span.start : span.end]) for span in lesson.example.frames[0].spans}


@pytest.mark.parametrize("version", [1, 2])
def test_the_parts_of_one_word_have_their_own_roles(version):
    (lesson,) = read(LINES[0], version=version).lessons
    assert lesson.text == "portamelo sul tavolo"
    assert roles(lesson) == {"Beneficiary": "me", "Theme": "lo", "Goal": "su il tavolo"}


@pytest.mark.parametrize("line", LINES)
def test_a_line_is_written_as_it_was_read(line):
    (lesson,) = read(line).lessons
    assert marked_up(lesson, ITALIAN) == f"  - {line}\n"


@pytest.mark.parametrize("line", [line for line in LINES if "?" not in line])
def test_words_without_a_transcript_are_fused_again(line):
    example = read(line).lessons[0].example
    assert marked_up(Lesson(example.text, example), ITALIAN) == f"  - {line}\n"


@pytest.mark.parametrize(
    "text",
    ["porta la tazza agli ospiti", "prendi un po' d'acqua e portala in cucina", "apri gli armadi", "daglielo",
     "dimmi dov'è", "per favore mi porti il libro della nonna", "fallo subito", "puoi seguirmi", "fermati"],
)  # fmt: skip
def test_an_article_is_not_taken_for_a_pronoun(text):
    assert as_written(ITALIAN.words_of(text), ITALIAN) == text


def test_braces_around_a_whole_word_mean_its_verb():
    teaching = read("{portami}(Bringing) [il libro](Theme)", "{porta[mi](Beneficiary)}(Bringing) [il pane](Theme)")
    assert [lesson.example.frames[0].unit for lesson in teaching.lessons] == [(0,), (0,)]
    (warning,) = teaching.warnings
    assert "teaching text:3: 'mi' is no part of its verb" in warning


def test_a_mark_inside_a_word_that_is_not_parted_says_where_to_put_it():
    with pytest.raises(DataError, match="put it around 'igienizzalo'"):
        read("{igienizza}(Unknown_task)[lo](Theme)")


def test_a_correction_in_frames_may_give_the_verb_with_its_pronouns():
    arguments = tuple(Argument(role, text, "", 0, 0, 1.0) for role, text in (("Theme", "la"), ("Goal", "sul letto")))
    labels = Labels.of([lesson.example for lesson in read(*LINES).lessons])
    teaching = from_frames("mettila sul letto", [Frame("Placing", "place", "mettila", 1.0, arguments)], labels, ITALIAN)
    assert marked_up(teaching.lessons[0], ITALIAN) == "  - {metti}(Placing)[la](Theme) [sul letto](Goal)\n"


def test_corrections_are_stored_and_exported_in_their_language(tmp_path):
    lessons = read(*LINES).lessons
    for lesson in lessons:
        CorrectionStore(tmp_path, ITALIAN).add(lesson)
    stored = CorrectionStore(tmp_path, ITALIAN).all()
    assert tuple(correction.lesson for correction in stored) == lessons
    assert parse_teaching(as_teaching_file(stored, ITALIAN), language=ITALIAN).lessons == lessons
    assert parse_teaching(format_teaching(lessons, language=ITALIAN), language=ITALIAN).lessons == lessons
