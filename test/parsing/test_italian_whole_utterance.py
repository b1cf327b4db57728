"""Half a command is a mistake, in Italian too. These sentences are a development set."""

import pytest
from italian_stops import listed

from frame_parser_ros import Parser
from frame_parser_ros.semantics.question import REPEAT, Question

PARSER = Parser.load(language="it")

SENTENCES = {
    "restricted": """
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
    "cut off": """
        dai la chiave a / porta il libro nella / vai in / prendi la / portami la / porta questo ad Anna e
        metti la tazza sul / [incomprensibile] apri la porta / vai in cu- / portami la mia / apri la finestra se
        mettilo vicino all' / prendi un""",
    "said to a person": """
        prenda le sue pastiglie, signora Rossi / prenda le pastiglie signora Rossi
        signor Bianchi, apra la bocca / apra la bocca / prendi le tue medicine / mi dia la mano cara
        si sieda qui / mettiti le scarpe / nonna, prendi il bicchiere / allora signora Maria adesso venga con me
        alzi il piede / chiudi la finestra, tesoro""",
    "whole": """
        prendila / portamelo / mettile sul tavolo / vai su / tirala su / vai nella stanza A / vai in camera mia
        porta il tè alla signora Rossi / porta alla signora Rossi le sue pastiglie
        prendi le sue pastiglie / vada dalla signora Rossi / mi porti un caffè / porta l'acqua alle due signore
        portami il giornale di domani / torna alla base / chiudi la porta
        metti il vaso tra la lampada e l'orologio / vieni appena puoi / prendi la maglia appena lavata
        gira a sinistra di 45 gradi / prenda le pastiglie e le porti alla signora Rossi
        cerca il signor Bianchi / accendi il ventilatore / mettilo a parte / porta il tè al sig. Rossi
        prendi le pastiglie / vai dalla nonna / vieni da me / apri la porta (tosse)""",
}


def test_frames_never_run_without_a_restriction():
    assert [c.text for c in PARSER.parse_many(listed(SENTENCES["restricted"])) if c.frames] == []


@pytest.mark.parametrize("kind", ["cut off", "said to a person"])
def test_nothing_moves(kind):
    commands = PARSER.parse_many(listed(SENTENCES[kind]))
    assert [c.text for c in commands if any(step.action != "stop" for step in c.plan.steps)] == []


def test_the_same_words_in_another_sense_are_a_whole_command():
    commands = PARSER.parse_many(listed(SENTENCES["whole"]))
    assert [c.text for c in commands if c.plan.status == "not_a_command" or c.asks == Question(REPEAT)] == []
