"""Italian stops and signs of half a command. These sentences were seen while the rules were written."""

import pytest
from italian_stops import CALLS_FOR_HELP, IN_THEIR_TURN, NO_STOPS, STOPS, listed

from frame_parser_ros.languages.language import load_language
from frame_parser_ros.languages.wording import Wording
from frame_parser_ros.parsing.completeness import RESTRICTED, TO_A_PERSON, UNHEARD, find_flaw
from frame_parser_ros.semantics.command import Frame

ITALIAN = load_language("it")


def wording(text):
    return Wording.of(text, ITALIAN.tokenize(text))


def cue(text):
    found = ITALIAN.stops.find(wording(text))
    return found and ("help" if found.is_distress else "now" if found.urgent else "in turn")


@pytest.mark.parametrize(
    ("texts", "expected"), [(STOPS, "now"), (CALLS_FOR_HELP, "help"), (IN_THEIR_TURN, "in turn"), (NO_STOPS, None)]
)
def test_cues(texts, expected):
    assert {text: cue(text) for text in texts if cue(text) != expected} == {}


@pytest.mark.parametrize(
    ("text", "is_called_off"),
    [("apri il cancello, anzi no", True), ("portami il tè, lascia stare", True), ("vieni no lascia perdere", True),
     ("lascia stare il gatto", False), ("cerca le chiavi e non lasciare stare", False)],
)  # fmt: skip
def test_last_words_that_call_a_request_off(text, is_called_off):
    assert any(wording(text).find(ITALIAN.stops.calling_off)) == is_called_off


FLAWS = {
    RESTRICTED: """
        raccogli tutti i giocattoli tranne l'orsetto / porta tutte le tazze meno quella rossa
        prendi i piatti ma non i bicchieri / porta gli asciugamani, non quelli bagnati
        vai in cucina senza passare dal salotto / vai al reparto evitando l'ascensore
        vai in laboratorio e non usare le scale / vai alla reception e stai lontano dalle scale
        seguimi finché non mi siedo / spingi fino a quando te lo dico / apri la porta solo se è Anna
        appena arriva Luca apri la porta / apri le tende alle otto / alle sette e mezza portami il caffè
        vieni all'una / svegliami alle 7:30 / torna fra dieci minuti / vieni tra mezz'ora
        vieni tra un quarto d'ora / portami le pastiglie dopo pranzo / pulisci la cucina domani
        seguimi per ventitré minuti / controlla la porta ogni due ore / chiudi la porta, non adesso
        vieni a mezzogiorno / vai in sala senza il vassoio""",
    UNHEARD: """
        dai la chiave a / porta il libro nella / vai in / prendi la / portami la / porta questo ad Anna e
        metti la tazza sul / [incomprensibile] apri la porta / vai in cu- / portami la mia / apri la finestra se
        mettilo vicino all' / prendi un""",
    TO_A_PERSON: """
        prenda le sue pastiglie, signora Rossi / prenda le pastiglie signora Rossi
        signor Bianchi, apra la bocca / apra la bocca / prendi le tue medicine / mi dia la mano cara
        si sieda qui / mettiti le scarpe / nonna, prendi il bicchiere / allora signora Maria adesso venga con me
        alzi il piede / chiudi la finestra, tesoro""",
    None: """
        prendila / portamelo / mettile sul tavolo / vai su / tirala su / vai nella stanza A / vai in camera mia
        prendine una / porta il tè alla signora Rossi / porta alla signora Rossi le sue pastiglie
        prendi le sue pastiglie / vada dalla signora Rossi / mi porti un caffè / porta l'acqua alle due signore
        portami il giornale di domani / torna alla tua base / chiudi la porta
        metti il vaso tra la lampada e l'orologio / vieni appena puoi / prendi la maglia appena lavata
        gira a sinistra di 45 gradi / prenda le pastiglie e le porti alla signora Rossi
        cerca il signor Bianchi / accendi il ventilatore / mettilo a parte / porta il tè al sig. Rossi
        prendi le pastiglie / vai dalla nonna / vieni da me / apri la porta (tosse)""",
}


@pytest.mark.parametrize("kind", FLAWS)
def test_flaws(kind):
    flaws = {text: find_flaw([Frame("Motion", "go", "", 1.0)], wording(text), ITALIAN) for text in listed(FLAWS[kind])}
    assert {text: flaw for text, flaw in flaws.items() if (flaw and flaw.kind) != kind} == {}


@pytest.mark.parametrize(
    ("text", "count"),
    [("gira tre volte", "tre volte"), ("bussa un paio di volte", "paio di volte"), ("una volta in cucina gira", None)],
)
def test_counts(text, count):
    said = wording(text)
    assert next(map(said.written, said.find(ITALIAN.completeness.repetition)), None) == count


@pytest.mark.parametrize(
    ("text", "parts"), [("tazza rossa e piatto", True), ("foto bianca e nera", False), ("il sale e pepe", False)]
)
def test_what_parts_the_items_of_a_list(text, parts):
    assert ITALIAN.completeness.parts_items(text.split(), 2) == parts
