"""Commands and scores in the terminal."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..evaluation.plan_text import step_fields
from ..semantics.command import OK, Argument, Command
from ..semantics.plan import Plan
from ..semantics.text import printable

_BARS = " ▁▂▃▄▅▆▇█"


def heat_strip(tokens: Sequence[str], weights: Sequence[float]) -> Text:
    """Each word shaded by its weight, with a bar that also shows without colour."""
    strip = Text()
    for token, weight in zip(tokens, weights, strict=True):
        heat = weight**0.5
        style = f"black on rgb(255,{int(245 - 150 * heat)},{int(235 - 235 * heat)})" if weight >= 0.01 else ""
        strip.append(printable(token) + _BARS[round(heat * 8) if style else 0].strip(), style).append(" ")
    return strip


def _describe(argument: Argument, slot: str) -> str:
    details = {
        "slot": slot,
        "head": argument.head,
        "referent": argument.referent,
        "value": "" if argument.value is None else f"{argument.value:g} {argument.unit}",
        "direction": argument.direction,
        "entity": argument.entity_id,
        "candidates": " or ".join(argument.candidates),
    }
    listed = ", ".join(f"{name} {value}" for name, value in details.items() if value)
    return printable(f"{argument.role}: {argument.text}  ({listed})")


def _status(status: str) -> tuple[str, str]:
    return printable(status), "green" if status == OK else "yellow"


def _plan_lines(plan: Plan, already_said: str) -> Iterator[Text]:
    requires = f"  requires {', '.join(plan.requires)}" if plan.requires else ""
    yield Text.assemble("  ", ("plan", "bold"), "  ", _status(plan.status), requires)
    for number, step in enumerate((*plan.steps, *plan.withheld), 1):
        bullet, withheld = ("-", f"  withheld: {step.reason}") if step.reason else (f"{number}.", "")
        yield Text.assemble(f"    {bullet:3}", (printable(step.action), "bold"), (printable(withheld), "red"))
        for name, value in step_fields(step):
            yield Text.assemble((f"       {name:12}", "cyan"), printable(value))
    if plan.not_understood:
        words = ", ".join(f'"{words}"' for words in plan.not_understood)
        yield Text.assemble("    not understood: ", (printable(words), "red"))
    sentences = (
        sentence for sentence in dict.fromkeys((plan.explanation, plan.question)) if sentence not in already_said
    )
    if news := " ".join(sentences):
        yield Text(printable(f"    {news}"))


def show_command(command: Command, explain: bool = False) -> None:
    """The status, each frame with its arguments and attention, the sentence that explains them, and the plan."""
    say = Console(highlight=False, markup=False, emoji=False).print
    say(Text.assemble((printable(command.text[:200]), "bold"), "  ", _status(command.status)))
    for frame in (*command.frames, *command.withheld):
        withheld = f"  withheld: {frame.reason}" if frame.reason else ""
        outcome = printable(f" -> {frame.action}  {frame.confidence:.2f}")
        say(Text.assemble("  ", (printable(frame.name), "bold"), outcome, (printable(withheld), "red")))
        say(Text("    ") + heat_strip(command.tokens, frame.attention))
        slot_of = {index: slot for slot, index in frame.slots.items()}
        for index, argument in enumerate(frame.arguments):
            say("    " + _describe(argument, slot_of.get(index, "")))
            if explain and argument.span_attention:
                say(Text("      layer 2: ") + heat_strip(command.tokens, argument.span_attention))
                say(Text("      layer 3: ") + heat_strip(command.tokens, argument.role_attention))
        if explain and frame.runners_up:
            say(printable("    runners-up: " + ", ".join(f"{name} {p:.3f}" for name, p in frame.runners_up)))
    say(printable(sentences := f"  {command.explanation} {command.question}".rstrip()))
    show_plan(command.plan, sentences)


def show_plan(plan: Plan, already_said: str = "") -> None:
    """Its status and steps, and those of its sentences that were not said already."""
    for line in _plan_lines(plan, already_said) if plan.status else ():
        Console(highlight=False, markup=False, emoji=False).print(line)


def show_table(title: str, rows: Mapping[str, Mapping[str, float | str]]) -> None:
    """A row per name, and a column per measure that any row has."""
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    table = Table("", *columns, title=title, title_justify="left", box=None)
    for name, row in rows.items():
        cells = (row.get(column, "") for column in columns)
        table.add_row(printable(name), *(cell if isinstance(cell, str) else f"{cell:.2f}" for cell in cells))
    console = Console(markup=False, width=160)
    console.print(table)
    console.print()
