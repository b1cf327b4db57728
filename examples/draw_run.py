"""Says a few sentences to the demo's robot, and draws what it did. It needs matplotlib, and no ROS.

python examples/draw_run.py docs/demo.png
"""

import sys
import textwrap
from pathlib import Path

from flat import MAP, Flat
from flat_robot import carry_out
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from frame_parser_ros import Parser
from frame_parser_ros.dialogue.conversation import Conversation
from frame_parser_ros.parsing.semantic_map import SemanticMap
from frame_parser_ros.semantics.plan import THING_SLOTS

SENTENCES = (
    "take the apple from the kitchen table to Alex in the bedroom",
    "tell me how many people are in the office",
    "bring me the bottle",
    "the red one",
    "greet the waving person in the office and guide them to the kitchen",
)
COLOURS = ("#0072b2", "#009e73", "#d55e00", "#8e5ba6")
INK, FAINT = "#222222", "#777777"


def label(flat, name):
    entity = flat.entities[name]
    return entity.names[0] if name in flat.people else name.replace("_", " ")


def draw_flat(axes, flat):
    for room in flat.rooms:
        points = [point for name, point in flat.points.items() if room in flat.around(name)]
        x, y = flat.points[room]
        xs, ys = zip(*points, (x - 1, y - 1), (x + 1, y + 1), strict=True)
        box = ((min(xs), min(ys)), max(xs) - min(xs), max(ys) - min(ys))
        axes.add_patch(FancyBboxPatch(*box, boxstyle="round,pad=0.7,rounding_size=0.2", color="#f0eee9", zorder=0))
        axes.text(min(xs) - 0.55, min(ys) - 0.55, label(flat, room).upper(), color=FAINT, size=8, weight="bold")
    for name, point in flat.points.items():
        if name not in flat.rooms and name not in flat.portable:
            is_person = name in flat.people
            axes.plot(*point, "o" if is_person else "s", color=INK if is_person else "#b8b2a7", markersize=9)
            axes.annotate(label(flat, name), point, (0, 8), textcoords="offset points", ha="center", size=9, color=INK)
    axes.plot(*flat.robot, "o", color="white", markeredgecolor=INK, markersize=9)
    axes.annotate("start", flat.robot, (-9, -3), textcoords="offset points", ha="right", size=9, color=INK)


def draw_trail(axes, trail, colour):
    axes.plot(*zip(*trail, strict=True), color=colour, linewidth=2, zorder=1)
    for index in range(15, len(trail) - 5, 30):
        axes.annotate("", trail[index + 1], trail[index], arrowprops={"arrowstyle": "-|>", "color": colour, "lw": 2})


def written(step):
    things = ((slot, thing) for slot in THING_SLOTS if (thing := getattr(step, slot)))
    slots = (f"{slot}={thing.entity_ids[0] if len(thing.entity_ids) == 1 else thing.kind}" for slot, thing in things)
    return f"{step.action}({', '.join(slots)})"


def main(path):
    flat, world, parser = Flat.demo(), SemanticMap.load(MAP), Parser.load()
    conversation, colours = Conversation(follow_ups=True), iter(COLOURS)
    figure = Figure(figsize=(12, 4.6), facecolor="white")
    plan_view, script = figure.add_axes((0, 0, 0.63, 1), aspect="equal"), figure.add_axes((0.64, 0, 0.36, 1))
    draw_flat(plan_view, flat)
    colour, height = next(colours), 0.92
    for sentence in SENTENCES:
        plan = parser.parse(sentence, world, conversation).plan
        driven, heard, before = len(flat.trail), len(flat.heard), dict(flat.locations)
        replies = [plan.question, *(outcome.say for outcome in carry_out(flat, plan))]
        replies += [words for _, _, words in flat.heard[heard:]]
        moved = [
            f"{label(flat, name)} → {label(flat, place)}"
            for name, place in flat.locations.items()
            if place != before[name]
        ]
        notes = [*map(written, plan.steps), *moved, *(f"robot: “{reply}”" for reply in replies if reply)]
        for text, style in ((f"“{sentence}”", {"color": colour, "weight": "bold"}), *((n, {}) for n in notes)):
            for line in textwrap.wrap(text, 60, initial_indent="" if style else "    "):
                script.text(0, height, line, size=9.5, **{"color": INK, **style})
                height -= 0.045
        height -= 0.015
        if plan.steps:
            draw_trail(plan_view, flat.trail[driven - 1 :], colour)
            colour = next(colours, INK)
    for axes in figure.axes:
        axes.set_axis_off()
    figure.savefig(path, dpi=110, bbox_inches="tight")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "demo.png"))
