"""What differs between the pinned run and the present one. A click goes there."""

from PySide6.QtWidgets import QWidget

from app.comparing import Comparison, Difference, Divergence, comparing
from app.debugging.names import Names, values_text
from app.debugging.narration import Narrator
from app.history import History
from app.session import Selection
from buffruntime.trace import Record
from ui.comparison.pin import Pin, present_run
from ui.features import Studio
from ui.text import shown, tr
from ui.widgets import EmptyState, Refresher, action_button
from ui.widgets.layouts import bar, stack
from ui.widgets.listing import Heading, Listing, Look
from ui.widgets.slices import Slices
from ui.widgets.status import Status


class ComparePanel(QWidget):
    def __init__(self, studio: Studio, pin: Pin) -> None:
        super().__init__()
        self._studio, self._session, self._pin = studio, studio.session, pin
        self.comparison: Comparison | None = None
        self._compared: tuple[object, ...] = ()
        self._rows: list[Difference | Divergence] = []
        self.status = Status()
        self.list = Listing(
            tr("Differences"),
            Heading(tr("Of")),
            Heading(tr("Figure")),
            Heading(tr("Pinned"), 12, right=True),
            Heading(tr("Now"), 12, right=True),
            Heading(tr("Change"), 18, right=True),
        )
        self.list.chosen.connect(self._go_to)
        self._empty = EmptyState("")
        self._slices = Slices(self)
        buttons = [action_button(studio.action(name)) for name in ("compare.pin", "compare.unpin")]
        self.keep = action_button(studio.action("scenario.keep"))
        top = bar(*buttons, self.status, self.keep, stretch=self.status)
        stack(self, top, self._slices, self.list, self._empty, stretch=(self.list, self._empty))
        session = self._session
        signals = (pin.changed, session.feed_replaced, session.trace_grew)
        Refresher(self, self._refresh, *signals, every_ms=30)

    def _refresh(self) -> None:
        session, pinned = self._session, self._pin.run
        present = present_run(session)
        if pinned is None:
            self._compared = ()
            self._slices.drop()
            self._show(None)
        elif session.busy and present.end_ms < session.feed.end_ms:
            self._compared = ()
            self._slices.drop()
            self.status.say(tr("Running…"))
        elif self._compared != (pinned, present) and (session.is_local or not self._slices.busy):
            self._compared = (pinned, present)
            self._slices.run(comparing(pinned, present), self._show)

    def _show(self, comparison: Comparison | None) -> None:
        self.comparison = comparison
        first = [comparison.first] * 2 if comparison and comparison.first else []
        self._rows = [*first, *(comparison.differences if comparison else ())]
        rows, history, pinned = self._rows, self._session.history, self._pin.history

        def looks(row: int) -> list[Look]:
            each = rows[row]
            if isinstance(each, Difference):
                return _figure(each, Names(history))
            if row:
                time = tr("at {seconds:.3f} s", seconds=each.real_ms / 1000)
                now = tr("Now: {event}", event=_told(history, each.after))
                return [Look(time, "muted"), Look(now)]
            was = tr("Pinned: {event}", event=_told(pinned, each.before))
            return [Look(tr("First difference"), "accent", "source-branch"), Look(was, "muted")]

        self.list.show_rows(len(rows), looks)
        self.list.clearSpans()
        for row in range(len(first)):
            self.list.setSpan(row, 1, 1, 4)
        self.list.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        if comparison is None:
            self.status.say("")
            self._empty.set_message(
                tr("Pin this run, then change a number: what it does to the fight is listed here.")
            )
            return
        count = len(comparison.differences)
        self.status.say(
            tr("Pinned: {name}. Figures that differ: {count}.", name=self._pin.title, count=count)
        )
        self._empty.set_message(tr("This run is the same as the pinned one. Change a number."))

    def _go_to(self, row: int) -> None:
        session, each = self._session, self._rows[row]
        if self._compared[1:] != (present_run(session),) and session.is_local:
            return  # the list is about to be replaced
        self._studio.playback.pause()
        since = each if isinstance(each, Divergence) else each.since
        record = since.after if since else None
        host, buff = (each.host, each.buff) if isinstance(each, Difference) else (None, None)
        if isinstance(each, Difference) and each.measure.unit == "time":
            record = None
            session.seek(round(each.after if each.after is not None else each.before or 0))
        elif record and record.seq >= session.trace.first:
            session.seek_record(record.seq)
        elif since:
            session.seek(since.real_ms)
        seq = record.seq if record else None
        # The editor stays on the definition that is being tuned.
        selection = Selection(
            session.selection.entry, host=host or (record and record.host), buff=buff, seq=seq
        )
        session.select(selection)


def _told(history: History | None, record: Record | None) -> str:
    if history is None or record is None:
        return tr("nothing happens")
    line = shown(Narrator(history).line(record))
    if record.kind == "created" and record.fact.vars:  # often all that differs
        return f"{line} · {values_text(record.fact.vars)}"
    return line


def _figure(difference: Difference, names: Names) -> list[Look]:
    measure, before, after = difference.measure, difference.before, difference.after
    host, buff = names.host(difference.host), names.buff(difference.buff)
    subject = tr("{buff} on {host}", buff=buff, host=host) if buff else host
    return [
        Look(subject or names.skill(difference.skill) or shown(difference.subject)),
        Look(shown(measure.title)),
        Look(shown(measure.text(before)), "muted"),
        Look(shown(measure.text(after))),
        Look(shown(difference.change)),
    ]
