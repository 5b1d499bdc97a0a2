"""The entries for breakpoints, for the steps that mock a game, and for trace files."""

from collections.abc import Iterator

from buffruntime.text import Text
from ui.actions import Action
from ui.debugger.control import Debugger
from ui.features import Studio
lazy from ui.debugger.breakpoint_dialog import add_breakpoint
lazy from ui.debugger.files import export_chrome_trace, open_trace, save_trace
lazy from ui.debugger.mocks import add_failure, add_load, add_save, add_subscriber


def breakpoint_actions(debugger: Debugger) -> Iterator[Action]:
    session, breakpoints = debugger.session, debugger.breakpoints
    yield Action(
        "debug.toggle_breakpoint",
        "Debug",
        Text("Toggle breakpoint"),
        Text("Stop on events like the selected one, or no longer"),
        lambda: breakpoints.toggle(debugger.breakpoint_for_selection()),
        "F9",
        "record-circle-outline",
        "breakpoints",
        lambda: debugger.has_subject or session.selection.seq is not None,
    )
    yield Action(
        "debug.new_breakpoint",
        "Debug",
        Text("New breakpoint…"),
        Text("Stop on a kind of event, a result, a change or a formula"),
        lambda: add_breakpoint(debugger),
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


def mock_actions(debugger: Debugger) -> Iterator[Action]:
    session = debugger.session

    def is_local() -> bool:
        return session.is_local

    yield Action(
        "debug.subscriber",
        "Debug",
        Text("Add a mock subscriber…"),
        Text("From the playhead on, react to events with a command or an error"),
        lambda: add_subscriber(debugger),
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
        lambda: add_failure(debugger),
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
        lambda: add_save(debugger),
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
        lambda: add_load(debugger),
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
        lambda: open_trace(studio),
        None,
        "file-clock-outline",
        "traces",
    )
    yield Action(
        "trace.save",
        "File",
        Text("Save trace…"),
        Text("Save this run, with its definitions, for anyone to open"),
        lambda: save_trace(studio),
        group="traces",
    )
    yield Action(
        "trace.chrome",
        "File",
        Text("Export trace for Perfetto…"),
        Text("Write this run as Chrome trace JSON"),
        lambda: export_chrome_trace(studio),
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
