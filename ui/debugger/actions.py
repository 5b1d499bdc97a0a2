"""The Debug menu, and the File menu's entries for traces."""

from collections.abc import Callable, Coroutine, Iterator
from functools import partial
from importlib import import_module
from typing import Any

from app.debugging import stepping
from app.debugging.criteria import Criteria
from buffruntime.text import Text
from ui.actions import Action
from ui.debugger.control import Debugger
from ui.features import Studio

STEP_BUTTONS = (
    "debug.continue_back",
    "debug.into_back",
    "debug.into",
    "debug.over",
    "debug.out",
    "debug.continue",
)
"""The actions that panels show as buttons."""


def _later(module: str, name: str, argument: object) -> Callable[[], Coroutine[Any, Any, None]]:
    """Dialogs and file formats are imported when they are first used."""
    return lambda: getattr(import_module(f"ui.debugger.{module}"), name)(argument)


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


def debug_actions(debugger: Debugger) -> Iterator[Action]:
    session, breakpoints = debugger.session, debugger.breakpoints

    def has_subject() -> bool:
        return Criteria.of(session.selection) != Criteria()

    def is_local() -> bool:
        return session.is_local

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
        lambda: bool(breakpoints.enabled),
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
        has_subject,
    )
    yield Action(
        "debug.toggle_breakpoint",
        "Debug",
        Text("Toggle breakpoint"),
        Text("Stop on events like the selected one, or no longer"),
        lambda: breakpoints.toggle(debugger.breakpoint_for_selection()),
        "F9",
        "record-circle-outline",
        "breakpoints",
        lambda: has_subject() or session.selection.seq is not None,
    )
    yield Action(
        "debug.new_breakpoint",
        "Debug",
        Text("New breakpoint…"),
        Text("Stop on a kind of event, a result, a change or a formula"),
        _later("breakpoint_dialog", "add_breakpoint", debugger),
        "Shift+F9",
        "plus",
        "breakpoints",
    )
    yield Action(
        "debug.clear_breakpoints",
        "Debug",
        Text("Delete all breakpoints"),
        Text("Delete every breakpoint"),
        lambda: breakpoints.set(()),
        "Ctrl+Shift+F9",
        "delete-sweep-outline",
        "breakpoints",
        lambda: bool(breakpoints.all),
    )
    yield Action(
        "debug.subscriber",
        "Debug",
        Text("Add a mock subscriber…"),
        Text("From the playhead on, react to events with a command or an error"),
        _later("mocks", "add_subscriber", debugger),
        None,
        "ear-hearing",
        "mocks",
        is_local,
    )
    yield Action(
        "debug.failure",
        "Debug",
        Text("Make an application fail…"),
        Text("Make a buff's effect or timer fail, and watch the rollback"),
        _later("mocks", "add_failure", debugger),
        None,
        "flash-alert-outline",
        "mocks",
        lambda: is_local() and bool(session.trace.project.buffs),
    )
    yield Action(
        "debug.save_snapshot",
        "Debug",
        Text("Save a snapshot here"),
        Text("Save the whole fight at the playhead"),
        _later("mocks", "add_save", debugger),
        None,
        "camera-outline",
        "snapshots",
        is_local,
    )
    yield Action(
        "debug.load_snapshot",
        "Debug",
        Text("Load the last snapshot here"),
        Text("At the playhead, restore what was last saved before it"),
        _later("mocks", "add_load", debugger),
        None,
        "backup-restore",
        "snapshots",
        is_local,
    )


def file_actions(studio: Studio) -> Iterator[Action]:
    session = studio.session
    yield Action(
        "trace.open",
        "File",
        Text("Open trace…"),
        Text("Look at a saved run. It needs no project"),
        _later("files", "open_trace", studio),
        None,
        "file-clock-outline",
        "traces",
    )
    yield Action(
        "trace.save",
        "File",
        Text("Save trace…"),
        Text("Save this run, with its definitions, for anyone to open"),
        _later("files", "save_trace", studio),
        group="traces",
    )
    yield Action(
        "trace.chrome",
        "File",
        Text("Export trace for Perfetto…"),
        Text("Write this run as Chrome trace JSON"),
        _later("files", "export_chrome_trace", studio),
        group="traces",
    )
    yield Action(
        "trace.close",
        "File",
        Text("Close trace"),
        Text("Go back to the project's own run"),
        lambda: session.play_scenario(session.scenario_id),
        group="traces",
        enabled=lambda: not session.is_local,
    )
