"""A run's saves, with what each holds, and its restores, with their reports."""

from collections.abc import Iterator

from app.debugging import indices, operations, wording
from app.debugging.lines import MOST_LINES, Line, listing, verbatim
from app.debugging.moments import Moment
from app.debugging.narration import Narrator
from app.debugging.searching import Matches
from app.debugging.why.telling import dated, told
from app.jobs import Steps
from buffruntime.text import Text
from buffruntime.trace import Block, Record


class SnapshotLog:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        steps = narrator.scenario.steps if narrator.scenario else []
        self._saves = {position for position, step in enumerate(steps) if step.kind == "save"}
        self._matches = Matches(narrator.trace, self._belongs)
        self._contents: dict[int, list[Line]] = {}

    def lines(self, end: int) -> Steps[list[Line]]:
        """Those before `end`, newest first."""
        yield from self._matches.catch_up(end)
        trace, matches = self.narrator.trace, self._matches
        numbers = range(matches.count_before(trace.first), matches.count_before(end))
        self._contents = {seq: parts for seq, parts in self._contents.items() if seq >= trace.first}
        lines: list[Line] = []
        for record in [trace[matches.seq_of(each)] for each in reversed(numbers[-MOST_LINES:])]:
            if record.seq not in self._contents:
                is_save = record.kind == "step"
                parts = (yield from self._saved(record)) if is_save else list(self._report(record))
                self._contents[record.seq] = parts
            line = dated(self.narrator, record)
            line.parts, line.folded = self._contents[record.seq], bool(lines)
            if record.kind != "step":
                line.mark = "failed" if record.kind == "problem" or record.fact.errors else "passed"
            lines.append(line)
        title = Text("Saves and restores, newest first")
        return [listing(title, lines, len(numbers))] if numbers else []

    def _belongs(self, block: Block, position: int) -> bool:
        raw = block.raws[position]
        if raw[0] == "step":
            return raw[3] in self._saves
        return bool(raw[0] == "restored" or (raw[0] == "problem" and raw[3] == "snapshot"))

    def _saved(self, save: Record) -> Steps[list[Line]]:
        moment, names = Moment.after(self.narrator.history, save), self.narrator.names
        instances = yield from indices.indexed_instances(moment)
        lines = (indices.indexed_line(names, each) for each in instances)
        return [listing(Text("Instances saved"), lines, len(instances))]

    def _report(self, record: Record) -> Iterator[Line]:
        if record.kind != "restored" or record.cause is None:
            return
        for code, what in record.fact.errors:
            text = Text("{what}: {message}", what=what, message=wording.code(code))
            yield Line(text, verbatim(code), "failed")
        inside = list(operations.children(self.narrator.trace, record.cause))
        for title, kind in ((Text("Rebuilt"), "created"), (Text("Superseded"), "remove")):
            records = [each for each in inside if each.kind == kind]
            yield listing(title, (told(self.narrator, each) for each in records), len(records))
