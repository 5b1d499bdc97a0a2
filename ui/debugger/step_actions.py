"""The Debug menu's entries that move the cursor, or explain where it is."""

from collections.abc import Callable, Iterator
from functools import partial

from app.debugging import stepping
from buffruntime.text import Text
from ui.actions import Action
from ui.debugger.control import Debugger

STEP_BUTTONS = ("debug.into_back", "debug.into", "debug.over", "debug.out")
"""The actions that panels show as buttons."""


def _both_ways(
    name: str,
    key: str,
    run: Callable[[bool], None],
    forwards: tuple[Text, Text, str | None],
    backwards: tuple[Text, Text, str | None],
    enabled: Callable[[], bool] | None = None,
) -> Iterator[Action]:
    """Each way has a title, a tip and an icon. Ctrl turns any key around."""
    for is_back, (title, tip, icon) in enumerate((forwards, backwards)):
        action_id, keys = (
            (f"debug.{name}_back", f"Ctrl+{key}") if is_back else (f"debug.{name}", key)
        )
        group = "backwards" if is_back else "forwards"
        yield Action(
            action_id, "Debug", title, tip, partial(run, bool(is_back)), keys, icon, group, enabled
        )


def step_actions(debugger: Debugger) -> Iterator[Action]:
    yield Action(
        "debug.why",
        "Debug",
        Text("Why?"),
        Text("Explain the selected event or stat"),
        debugger.ask_why,
        "F4",
        "help-circle-outline",
        "why",
    )
    yield from _both_ways(
        "continue",
        "F5",
        debugger.run_to_breakpoint,
        (Text("Continue"), Text("Go on to the next breakpoint"), "skip-forward-outline"),
        (
            Text("Continue backwards"),
            Text("Go back to the last breakpoint"),
            "skip-backward-outline",
        ),
        lambda: bool(debugger.breakpoints.enabled),
    )
    yield from _both_ways(
        "into",
        "F11",
        partial(debugger.step, stepping.into),
        (
            Text("Step into"),
            Text("Go on one record, into whatever this one causes"),
            "debug-step-into",
        ),
        (Text("Step back"), Text("Go back one record"), "undo-variant"),
    )
    yield from _both_ways(
        "over",
        "F10",
        partial(debugger.step, stepping.over),
        (Text("Step over"), Text("Go on past all that this record causes"), "debug-step-over"),
        (Text("Step back over"), Text("Go back to the record before, at this level"), None),
    )
    yield from _both_ways(
        "out",
        "Shift+F11",
        partial(debugger.step, stepping.out),
        (Text("Step out"), Text("Go on past the end of this operation"), "debug-step-out"),
        (Text("Step back out"), Text("Go back to the start of this operation"), None),
    )
    yield from _both_ways(
        "delivery",
        "F6",
        partial(debugger.step_to, stepping.is_delivery),
        (
            Text("Next delivery"),
            Text("Go on until a subscriber gets an event"),
            "email-fast-outline",
        ),
        (Text("Previous delivery"), Text("Go back to when a subscriber last got an event"), None),
    )
    yield from _both_ways(
        "reaction",
        "Shift+F6",
        partial(debugger.step_to, stepping.is_reaction),
        (
            Text("Next reaction"),
            Text("Go on until a subscriber makes a call of its own, or fails"),
            "reply-outline",
        ),
        (
            Text("Previous reaction"),
            Text("Go back to when a subscriber last made a call, or failed"),
            None,
        ),
    )
    yield from _both_ways(
        "timer",
        "F7",
        partial(debugger.step_to, stepping.is_timer_firing),
        (Text("Next timer"), Text("Go on until a timer fires"), "timer-outline"),
        (Text("Previous timer"), Text("Go back to when a timer last fired"), None),
    )
    yield from _both_ways(
        "selection",
        "F8",
        debugger.step_in_selection,
        (
            Text("Next event of the selection"),
            Text("Go on to the next record of the selected buff, stat or host"),
            "target",
        ),
        (
            Text("Previous event of the selection"),
            Text("Go back to the last record of the selected buff, stat or host"),
            None,
        ),
        lambda: debugger.has_subject,
    )
