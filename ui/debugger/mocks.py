"""Adds mock subscribers, planted failures, saves and loads to the scenario, at the playhead."""

from itertools import count
from typing import Any, get_args

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from app.debugging import stepping
from app.debugging.criteria import Criteria
from buffruntime.codes import EventKind
from buffruntime.model.steps import SlotStep
from buffruntime.text import Text
from ui import dialogs
from ui.debugger.control import Debugger
from ui.text import tr
from ui.widgets import choices
from ui.widgets.choices import Choice


class SubscriberForm(QWidget):
    def __init__(self, debugger: Debugger) -> None:
        super().__init__()
        history, anything = debugger.session.history, tr("Any")
        hosts, buffs = choices.entries(history, "hosts"), choices.entries(history, "buffs")
        taken = history.world_at(history.trace.end).subscribers
        self._default_name = next(name for n in count(1) if (name := f"mock {n}") not in taken)
        self._name = QLineEdit(placeholderText=self._default_name)
        self._event = Choice(
            "event", {each: each for each in get_args(EventKind)}, anything, "applied"
        )
        self._host = Choice("host", hosts, anything)
        self._buffs = Choice("buffs", choices.selectors(history), anything)
        commands = {"apply": tr("Apply a buff"), "remove": tr("Remove a buff")} if buffs else {}
        commands |= {"damage": tr("Deal damage"), "heal": tr("Heal"), "detach": tr("Detach a host")}
        self._command = Choice("command", commands if hosts else {}, tr("None"))
        self._buff = Choice("buff", buffs)
        self._target = Choice("target", hosts)
        self._amount = QSpinBox(minimum=0, maximum=10**9, value=10)
        self._raises = QCheckBox(tr("Then raise an error"))
        self._calls = QSpinBox(minimum=0, maximum=10**9, value=1)
        self._calls.setSpecialValueText(tr("No limit"))

        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Name"), self._name)
        form.addRow(tr("On event"), self._event)
        form.addRow(tr("On host"), self._host)
        form.addRow(tr("Of buffs"), self._buffs)
        form.addRow(tr("Command"), self._command)
        form.addRow(tr("Buff"), self._buff)
        form.addRow(tr("Amount"), self._amount)
        form.addRow(tr("Target"), self._target)
        form.addRow("", self._raises)
        form.addRow(tr("Reacts at most"), self._calls)
        self._command.currentIndexChanged.connect(self._offer_arguments)
        self._offer_arguments()

    @property
    def step(self) -> dict[str, Any]:
        kind = self._command.value
        arguments: dict[str | None, dict[str, object]] = {
            "apply": {"buff": self._buff.value},
            "remove": {"buffs": self._buff.value},
            **{hit: {"amount": self._amount.value()} for hit in ("damage", "heal")},
        }
        command = {"kind": kind, "host": self._target.value, **arguments.get(kind, {})}
        step = {
            "kind": "subscribe",
            "name": self._name.text().strip() or self._default_name,
            "event": self._event.value,
            "host": self._host.value,
            "buffs": self._buffs.value,
            "commands": kind and [command],
            "raises": self._raises.isChecked(),
            "max_calls": self._calls.value(),
        }
        return {key: value for key, value in step.items() if value}

    def _offer_arguments(self) -> None:
        kind = self._command.value
        self._buff.setEnabled(kind in ("apply", "remove"))
        self._amount.setEnabled(kind in ("damage", "heal"))
        self._target.setEnabled(kind is not None)


async def add_subscriber(debugger: Debugger) -> None:
    studio, form = debugger.studio, SubscriberForm(debugger)
    dialog = dialogs.with_buttons(studio.window, tr("Add a mock subscriber"), tr("Add"), form)
    if await dialogs.run_dialog(dialog):
        studio.session.act(form.step, Text("Add the subscriber {name}", name=form.step["name"]))
        studio.show_panel("flush")
        studio.notify(
            tr("It listens from here on. F6 goes to the next delivery, Shift+F6 to its reaction.")
        )


async def add_failure(debugger: Debugger) -> None:
    session, fields = debugger.session, QWidget()
    history, selection = session.history, session.selection
    buffs, hosts = choices.entries(history, "buffs"), choices.entries(history, "hosts")
    buff = Choice("buff", buffs, None, selection.buff if selection.buff in buffs else None)
    part = Choice("part", {"effect": tr("Its last effect"), "timer": tr("Its timer")})
    chosen = selection.host if selection.host in hosts else next(iter(hosts), None)
    host = Choice("host", hosts, tr("Nobody: wait for its next application"), chosen)
    form = QFormLayout(fields)
    form.setContentsMargins(0, 0, 0, 0)
    form.addRow(tr("Buff"), buff)
    form.addRow(tr("What fails"), part)
    form.addRow(tr("Apply it now to"), host)
    dialog = dialogs.with_buttons(
        debugger.studio.window, tr("Make an application fail"), tr("Add"), fields
    )
    if not await dialogs.run_dialog(dialog):
        return
    label, at_ms = Text("Make {buff} fail", buff=buff.currentText()), session.cursor.real_ms
    with session.document.edit(label):
        session.act({"kind": "fail", "buff": buff.value, "part": part.value}, label)
        if host.value is not None:
            session.act({"kind": "apply", "buff": buff.value, "host": host.value}, label)
    if host.value is None:
        debugger.studio.notify(tr("Its next application after the playhead will fail."))
        return
    rollback = Criteria(frozenset({"rolled_back"}), buff=buff.value).test(session.history)
    search = stepping.search_for(session.trace, rollback)
    debugger.go(search, False, lambda trace, *_: trace.end_at(at_ms - 1))
    debugger.studio.show_panel("why")


async def add_save(debugger: Debugger) -> None:
    taken = {step.slot for step in _saves(debugger)}
    slot = next(name for number in count(1) if (name := str(number)) not in taken)
    debugger.session.act({"kind": "save", "slot": slot}, Text("Save to the slot {slot}", slot=slot))
    debugger.studio.show_panel("snapshots")


async def add_load(debugger: Debugger) -> None:
    earlier = [step for step in _saves(debugger) if step.at_ms <= debugger.session.cursor.real_ms]
    if not earlier:
        debugger.studio.notify(tr("Nothing has been saved before the playhead."))
        return
    slot = max(reversed(earlier), key=lambda step: step.at_ms).slot
    debugger.session.act({"kind": "load", "slot": slot}, Text("Load the slot {slot}", slot=slot))
    debugger.studio.show_panel("snapshots")


def _saves(debugger: Debugger) -> list[SlotStep]:
    scenario = debugger.session.feed.scenario
    steps = scenario.steps if scenario else []
    return [step for step in steps if isinstance(step, SlotStep) and step.kind == "save"]
