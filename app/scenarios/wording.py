"""A step as it is written, valid or not, in words."""

from typing import Any

from app.debugging import wording
from app.debugging.names import Names
from app.durations import format_duration
from app.forms.specs import FREE
from app.forms.spelling import is_number, spell
from buffruntime.text import Text


def describe_step(step: Any, names: Names) -> Text:
    if not isinstance(step, dict) or not isinstance(step.get("kind"), str):
        return Text("A step with no kind")
    line = wording.command(names, step["kind"], step)
    if step["kind"] == "expect":
        line = Text(
            "{host}: {formula} is {value}",
            host=names.host(str(step.get("host", ""))),
            formula=str(step.get("value", "")).removeprefix("host."),
            value=spell(FREE, step.get("equals")),
        )
    elif step["kind"] == "apply" and is_number(step.get("stacks")):
        line = Text("{line}, ×{count}", line=line, count=step["stacks"])
    if is_number(step.get("every_ms")) and is_number(step.get("times")):
        period = format_duration(step["every_ms"])
        return Text(
            "{line}, {count} times every {period}", line=line, count=step["times"], period=period
        )
    return line
