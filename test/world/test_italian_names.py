"""Phrases that begin with their noun, without the network."""

import pytest
from italian_home import CASA

from frame_parser_ros.languages.language import load_language
from frame_parser_ros.semantics.plan import ALL, OF, PERSON, Relation, Step, Thing
from frame_parser_ros.world.entities import Entity
from frame_parser_ros.world.options import which_question
from frame_parser_ros.world.plan_grounding import grounded

ITALIAN = load_language("it")


def found(marked, world=CASA):
    """The entity, or a list of the candidates, for a phrase whose head word has a star."""
    head = next(word for word in marked.replace("'", " ").split() if word.startswith("*"))[1:]
    match = world.grounder(ITALIAN).match_text(marked.replace("*", ""), head)
    return match.ids[0] if match.sure and len(match.ids) == 1 else list(match.ids)


@pytest.mark.parametrize(
    ("phrase", "entity"),
    [
        ("in *cucina", "cucina"), ("nel *salotto", "living_room"), ("nella *camera da letto", "bedroom"),
        ("nella camera da *letto", "bedroom"), ("in *camera", "bedroom"), ("nell'*armadio", "armadio"),
        ("nella *sala d'attesa", "attesa"), ("la *sala di attesa", "attesa"),
        ("nella *stanza dodici", "r12"), ("*stanza dodici B", "r12b"), ("alla *stanza dodici bi", "r12b"),
        ("nella *stanza 12 A", "r12a"), ("in *camera dodici a", "r12a"), ("la *stanza numero dodici", "r12"),
        ("la *camera duecentocinque", "r205"), ("la *stanza due zero cinque", "r205"),
        ("lo *scaffale A", "shelf_a"), ("lo *scaffale a in soggiorno", "shelf_a"),
        ("lo *scaffale ci quattro", "shelf_c4"),
        ("la *tazza rossa", "t1"), ("le *tazze rosse", "t1"), ("la *tazza blu", "t2"),
        ("la mia *tazzina rossa", "t1"), ("la *tazza sul tavolo della cucina", "t1"),
        ("la *tazza che è in soggiorno", "t2"), ("la *tazza accanto alla tazza rossa", "t2"),
        ("le *tazze tranne la tazza rossa", "t2"), ("il *tavolo della cucina", "tavolo_1"),
        ("il *tavolo due", "tavolo_2"),
        ("la *luce della camera da letto", "luce_camera"), ("le *luci in cucina", "luce_cucina"),
        ("il *bicchiere di vetro", "b1"), ("i *bicchieri di plastica", "b2"), ("il vecchio *libro", "libro"),
        ("la *macchina da caffe", "espresso"), ("la *macchinetta del caffè", "espresso"), ("la *chiave", "chiavi"),
        ("la *tazza sul grande tavolo della cucina", "t1"),
        ("una *bottiglia d'acqua", "acqua"), ("il *libro dalla cucina", "libro"), ("la *brocca di Anna", "brocca"),
        ("dal signor *Weber", "weber"), ("il *signore Weber", "weber"), ("*Weber", "weber"), ("a *Mario", "weber"),
        ("il signor *Veber", "weber"), ("il *dottore", "neri"), ("le *pillole della signora Conti", "pastiglie"),
        ("le *pastiglie di Daniela", "pastiglie"), ("il *cappotto del signor Weber", "c1"),
    ],
)  # fmt: skip
def test_a_name_is_found_however_it_is_said(phrase, entity):
    assert found(phrase) == entity


@pytest.mark.parametrize(
    "phrase",
    ["il *porto", "*Maria", "*Daniele", "la signora *Weber", "il signor *Conti", "la signora *Conte",
     "la *signora Galli", "la *stanza 12 C", "la *stanza tredici", "il *tavolo tre", "lo *scaffale B",
     "la *tazza verde",
     "le *pastiglie del signor Weber", "le *pastiglie di Mario", "le *pastiglie di Luca", "la *brocca di Luca",
     "il *ventilatore della cucina", "il *ventilatore del garage", "il *ventilatore nella stanza 12"],
)  # fmt: skip
def test_what_the_words_contradict_is_not_even_a_candidate(phrase):
    assert found(phrase) == []


@pytest.mark.parametrize(
    ("phrase", "candidates"),
    [("la *tazza", ["t1", "t2"]), ("la *macchina del pane", ["espresso"]), ("la *sala da ballo", ["attesa"]),
     ("le *pastiglie di luca", ["pastiglie"]), ("la *cugina", ["cucina"])],
)  # fmt: skip
def test_a_guess_is_only_a_candidate(phrase, candidates):
    assert found(phrase) == candidates


def test_an_updated_map_is_read_in_the_same_way():
    CASA.grounder(ITALIAN)
    assert found("il *vaso di fiori", CASA.updated([Entity("v", names=("vaso dei fiori",))])) == "v"


def of(text, kind, name=""):
    return (Relation(OF, Thing(9, text, kind, name)),)


@pytest.mark.parametrize(
    ("thing", "ids"),
    [
        (Thing(1, "", "tazza", attributes=("rossa",)), ("t1",)),
        (Thing(1, "", "stanza", "12B"), ("r12b",)),
        (Thing(1, "", "stanza", "12A"), ("r12a",)),
        (Thing(1, "", "camera da letto"), ("bedroom",)),
        (Thing(1, "", PERSON, "signor Weber"), ("weber",)),
        (Thing(1, "", "bicchiere", relations=of("vetro", "vetro")), ("b1",)),
        (Thing(1, "", "macchina", relations=of("il caffè", "caffè")), ("espresso",)),
        (Thing(1, "", "macchina", relations=of("il pane", "pane")), ()),
        (Thing(1, "", "luce", relations=of("la cucina", "cucina")), ("luce_cucina",)),
        (Thing(1, "", "cappotto", relations=of("la signora Conti", PERSON, "signora Conti")), ("c2",)),
        (Thing(1, "", "pastiglia", relations=of("il signor Weber", PERSON, "signor Weber")), ()),
        (Thing(1, "", "tazza", count=ALL, except_=(Thing(2, "", "tazza", attributes=("rossa",)),)), ("t2",)),
    ],
)
def test_a_plans_thing_is_found(thing, ids):
    (step,) = grounded([Step("pick", thing)], CASA.grounder(ITALIAN), CASA.entities)
    assert step.object.entity_ids == ids


@pytest.mark.parametrize(
    ("kind", "candidates", "question"),
    [
        ("tazza", "t1 t2", "quella rossa o quella blu?"),
        ("bicchiere", "b1 b2", "quello di vetro o quello di plastica?"),
        ("cappotto", "c1 c2", "quello del signor Weber o quello della signora Conti?"),
        ("luce", "luce_cucina luce_camera", "quella nella cucina o quella nella camera da letto?"),
        ("cosa", "libro banana", "quella sullo scaffale A o quella sul tavolo 1?"),
        ("stanza", "r12a attesa", "la stanza 12A o la sala d'attesa?"),
        ("stanza", "r12 r12a r12b r205 attesa", "Quale stanza intendi?"),
    ],
)
def test_the_question_agrees_with_the_thing(kind, candidates, question):
    assert which_question(Thing(1, "", kind, candidates=tuple(candidates.split())), CASA.entities, ITALIAN) == question
