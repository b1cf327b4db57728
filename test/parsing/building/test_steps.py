import pytest
from plan_notation import steps

from frame_parser_ros.corpora.aligning import aligned
from frame_parser_ros.corpora.notation import read_tree
from frame_parser_ros.languages.language import load_language
from frame_parser_ros.parsing.building.brackets import Brackets
from frame_parser_ros.parsing.building.steps import build
from frame_parser_ros.parsing.plan_judge import PlanJudge
from frame_parser_ros.parsing.plan_size import PlanTooLarge


def built(line, code="en"):
    language = load_language(code)
    return build(Brackets(*aligned(read_tree(line), language)), language)


def plan_of(line, code="en"):
    result = built(line, code)
    assert (result.unheld, result.is_whole) == ((), True)
    return PlanJudge(load_language(code)).settled(result.steps)


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        (
            "[bring *take [object #two +red *cups] [person to ^Mrs ^Rossi [in in *room ^twelve]]]",
            "bring(object=2 red cup, person=person Mrs Rossi [in room 12])",
        ),
        (
            "[go *go [destination to the *office]] and [go then *into [destination the *lab]]",
            "go(destination=office); go(destination=lab)",
        ),
        (
            "[go *go [destination to the *room [with with the *piano] [with and the +red *sofa]]]",
            "go(destination=room [with piano] [with red sofa])",
        ),
        (
            "[pick *take [object the *milk] [source from the *fridge]] and [close *close [object it@fridge]]",
            "pick(object=milk, source=fridge); close(object=fridge)",
        ),
        (
            "[pick *get [object a *fork] and [object a *knife]] and [clean *clean [object them@fork]]",
            "pick(object=fork); pick(object=knife); clean(object=fork); clean(object=knife)",
        ),
        (
            "[find *find@Kim] and [follow *follow [object ^Kim]]",
            "find(object=person Kim); follow(person=person Kim)",
        ),
        (
            "[place *put [object the *mug] [destination:near by the +blue *one@mug]]",
            "place(object=mug, destination=near blue mug)",
        ),
        (
            "[go *park [destination:between between the *sofa] and [destination:between the *bed]]",
            "go(destination=place [between sofa] [between bed])",
        ),
        ("[bring *get [object a *tea [without without *sugar]]]", "bring(object=without sugar tea, person=speaker)"),
        ("[go:backward *reverse [amount half a metre]]", "go(direction=backward, amount=0.5 m)"),
        ("[go *move [amount three steps]]", "go(direction=forward, amount=3 step)"),
        ("[turn *turn [left left] [amount ninety]]", "turn(direction=left, amount=1.57 rad)"),
        ("[set *turn [object the *fan] [up up] [value to 60 percent]]", "set(object=fan, amount=60 percent)"),
        ("[clean:manner *mop [object the *hall]]", "clean(object=hall, manner=mop)"),
        (
            "[open *open [object the *door]] after you [switch_on:early *light [object the *lamp]]",
            "switch_on(object=lamp); open(object=door)",
        ),
        (
            "[wave [time in two minutes] *wave] and [turn:same *turn [left left]] , now [go *go [up up]]",
            "wave(delay=120.0); turn(direction=left, delay=120.0); go(direction=up)",
        ),
        (
            "[wave *wave] and [turn *turn [left left] [repeat:back twice]]",
            "wave(); turn(direction=left); wave(); turn(direction=left)",
        ),
        ("[wave *wave] and [turn *turn [left left] [repeat twice]]", "wave(); turn(direction=left, repeat=2)"),
    ],
)
def test_a_tree_folds_into_its_plan(line, plan):
    assert steps(plan_of(line)) == plan


def test_the_same_builder_serves_italian():
    line = "[pick *prendi [object le *tazze +rosse]] e [bring *porta [person ~*me] [object ~le@tazze]]"
    assert steps(plan_of(line, "it")) == "pick(object=rosse tazza); bring(object=rosse tazza, person=speaker)"


def test_otherwise_negates_the_last_condition_and_a_pronoun_keeps_its_things_id():
    line = "[close [if if [object the *door] is [state open]] *close [object it@door]] , [wave:else otherwise *wave]"
    closing, waving = plan_of(line).steps
    assert (closing.if_.text, closing.if_.state, closing.if_.thing) == ("the door is open", "open", closing.object)
    assert (closing.if_.negated, waving.if_.negated, waving.if_.text) == (False, True, "the door is open")


def test_a_forbidden_step_is_withheld_and_a_pronoun_for_nothing_is_asked_about():
    plan = plan_of("[go:not don't *go [destination to the *lab]]")
    assert (plan.steps, [step.reason for step in plan.withheld]) == ((), ["negated"])
    assert plan_of("[clean *clean [object it@?]]").question == "What should I clean?"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[place *put [object the *vase] [extra where it was]]", "where it was"),
        ("[go *go [destination *home] [time every Monday]]", "every Monday"),
        ("[go *go [destination:each to #every *office]]", "to every office"),
        ("[ask *ask [person ^Kim] [content what she wants]] [bring *bring [object:result *it]]", "it"),
        ("[turn *turn [object the *block] [left left]]", "the block"),
        ("[place *put [object a *cup] [destination:in in a *box] [destination:near by a *wall]]", "by a wall"),
        ("[go *go [north north-east]]", "north-east"),
        ("[go *go [left left] [right right]]", "right"),
        ("[go *go [amount three cubits]]", "three cubits"),
        ("[pick *take [object #umpteen *cups]]", "umpteen cups"),
        ("[wave *wave [repeat fifty times]]", "fifty times"),
    ],
)
def test_words_that_no_field_holds_are_named(line, words):
    assert built(line).unheld == (words,)


@pytest.mark.parametrize("line", ["[bring:cut *give [person *me] the]", "[part [object the *cup]]", "[yes *yes]"])
def test_what_breaks_off_or_needs_an_earlier_utterance_is_not_whole(line):
    assert not built(line).is_whole


def test_a_plan_that_doubles_is_refused():
    doubling = (f"[go *go [destination *b{n + 1} [between it@b{n}] [between it@b{n}]]]" for n in range(30))
    with pytest.raises(PlanTooLarge):
        built(" ".join(["[go *go [destination *b0]]", *doubling]))
