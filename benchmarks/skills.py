"""Skills that are declared in one line, for verbs that no training data has.

Usage: python benchmarks/skills.py. Its sentences, in skills.yaml beside it, are model-written and model-labelled.
"""

import random
from itertools import product
from pathlib import Path

import yaml

from frame_parser_ros import Command, Parser, Step
from frame_parser_ros.corpora.grammar import Grammar
from frame_parser_ros.evaluation.measures import share
from frame_parser_ros.semantics.plan import THING_SLOTS
from frame_parser_ros.world.skills import Skill, Skills

CASES = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)
REQUESTS_A_VERB = 12


def summary(step: Step) -> str:
    """The action, the kinds of its things, and what it requires."""
    things = [f"{slot}={thing.name or thing.kind}" for slot in THING_SLOTS if (thing := getattr(step, slot))]
    counts = [f"count={step.object.count}"] if step.object and step.object.count else []
    return " ".join([step.action, *things, *counts, *step.requires()])


def main() -> None:
    parser, rng = Parser.load(), random.Random(15)
    language, verbs = parser.language, CASES["verbs"].split()
    assert Grammar().vocabulary.isdisjoint(verbs)
    built_in = {action: Skill(action) for action in ("go", "bring", "pick", "place", "find", "open", "close", "tell")}
    own = {verb: Skill(verb, (verb,), ("object",)) for verb in verbs}
    parser.skills = Skills({**built_in, **own}, frozenset(("if", "when", "until", "delay", "repeat", "except")))

    def fill(template: str, verb: str, thing: str) -> str:
        forms = {form.lower(): language.inflection.inflect(verb, form) for form in language.inflection.rules}
        return template.format(verb=verb, thing=thing, **forms)

    def acted(command: Command) -> bool:
        return any(
            action in own for action in [s.action for s in command.plan.steps] + [f.action for f in command.frames]
        )

    right = []
    for verb in verbs:
        for template, wanted in rng.sample(list(CASES["requests"].items()), REQUESTS_A_VERB):
            thing = rng.choice(CASES["things"].split())
            plan = parser.parse(text := fill(template, verb, thing)).plan
            right.append(plan.status == "ok" and "; ".join(map(summary, plan.steps)) == fill(wanted, verb, thing))
            if not right[-1]:
                print(f"missed: {text}: {plan.status} {'; '.join(map(summary, plan.steps))}")
    others = parser.parse_many(fill(template, verb, "crate") for verb, template in product(verbs, CASES["others"]))
    for command in filter(acted, others):
        print(f"acted on: {command.text}")
    print(f"{len(verbs)} verbs: {share(right):.1f}% of {len(right)} requests are entirely right")
    print(f"{share(map(acted, others)):.1f}% of {len(others)} other sentences with those words are acted on")


if __name__ == "__main__":
    main()
