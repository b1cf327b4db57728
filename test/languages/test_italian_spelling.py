import random
import unicodedata

import pytest

from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.languages.language import load_language
from frame_parser_ros.languages.writing import as_written

ITALIAN = load_language("it")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("la tazza è rossa e blu", "la tazza è rossa e blu"),
        ("Dov'e' il CAFFE'? Perchè piu' no", "dov' è il caffè perché più no"),
        ("nell’armadio, dell' ufficio", "in l' armadio di l' ufficio"),
        ("un po' d'acqua sul tavolo col limone", "un po' d' acqua su il tavolo con il limone"),
        ("portamelo portaglielo portarmelo", "porta me lo porta gli lo portare me lo"),
        ("dammi dimmelo fallo vattene", "da' mi di' me lo fa' lo va' te ne"),
        ("fermati, fermatevi, spegnila, toglili", "ferma ti fermate vi spegni la togli li"),
        ("i piatti lavati, la scatola, le cucine, il segnale", "i piatti lavati la scatola le cucine il segnale"),
        ("dai il libro ai bambini", "dai il libro a i bambini"),
        ("dai prendi i fogli dai cassetti", "dai prendi i fogli da i cassetti"),
        ("prendilo dallo scaffale e dallo a Ugo", "prendi lo da lo scaffale e da' lo a ugo"),
        ("di' 'ciao'", "di' ciao"),
    ],
)
def test_words(text, words):
    assert " ".join(ITALIAN.words_of(text)) == words


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_offsets_point_into_the_original(form):
    text = unicodedata.normalize(form, "Però PORTAMELO nell'armadio")
    pieces = [text[token.start : token.end] for token in ITALIAN.tokenize(text)]
    assert pieces == [unicodedata.normalize(form, "Però"), "PORTA", "ME", "LO", "nel", "l'", "armadio"]


def test_tokens_of_any_text_are_in_order_and_not_empty():
    rng = random.Random(0)
    pieces = "porta da dam mi me lo la glie l' ' e è e\u0300 ß İ ﬁ nel l su i gli 7 % - ti ar fa".split() + [" "] * 6
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        tokens = ITALIAN.tokenize(text)
        bounds = [0, *(at for token in tokens for at in (token.start, token.end)), len(text)]
        assert bounds == sorted(bounds), text
        assert all(token.word and token.start < token.end for token in tokens), text


def test_the_grammars_sentences_come_back_from_the_way_people_write_them():
    grammar, rng = Grammar(ITALIAN), random.Random(0)
    sentences = [grammar.generate(rng).words for _ in range(1000)]
    written = [as_written(words, ITALIAN) for words in sentences]
    assert not [text for text in written if " su il " in text or text.startswith("porta mi ")]
    # "Dai" before a noun that does not end in -i is the one doubtful word.
    assert {text for words, text in zip(sentences, written, strict=True) if ITALIAN.words_of(text) != words} <= {
        text for text in written if "dai " in text
    }


@pytest.mark.parametrize(
    "forms",
    ["portare porta porti porteresti portato", "cercare cerca cerchi cercheresti cercato",
     "togliere togli tolga toglieresti tolto", "pulire pulisci pulisca puliresti pulito",
     "spegnere spegni spenga spegneresti spento", "andare vai vada andresti andato"],
)  # fmt: skip
def test_inflection(forms):
    verb, *inflected = forms.split()
    assert [ITALIAN.inflection.inflect(verb, form) for form in ("TU", "LEI", "COND", "PAST")] == inflected


@pytest.mark.parametrize(
    ("phrase", "singular"),
    [
        ("i bicchieri", "bicchiere"),
        ("il bicchiere", "bicchiere"),
        ("le tazze", "tazza"),
        ("le chiavi", "chiave"),
        ("gli armadi", "armadio"),
        ("i pacchi", "pacco"),
        ("le docce", "doccia"),
        ("le uova", "uovo"),
        ("gli occhiali", "occhiali"),
        ("i caffè", "caffè"),
        ("il taxi", "taxi"),
    ],
)
def test_a_nouns_singular_follows_from_its_determiner(phrase, singular):
    article, noun = phrase.split()
    mark = ITALIAN.plans.number_mark([article], is_counted=False)
    assert ITALIAN.plans.singular(noun, ITALIAN.naming, mark) == singular


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("alle otto", "08:00/20:00"),
        ("alle otto e mezza di sera", "20:30"),
        ("alle sette meno un quarto di mattina", "06:45"),
        ("a mezzogiorno e mezza", "12:30"),
        ("alle due di notte", "02:00"),
        ("alle 20.30", "20:30"),
    ],
)
def test_clock_times(text, time):
    assert ITALIAN.plans.time_of_day(ITALIAN.words_of(text), ITALIAN.quantities) == time
