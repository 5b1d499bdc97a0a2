"""“Keep as a test”: turns the outcome of the run on show into its scenario's expectations."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from app.comparing.reading import blocks_until
from app.feeds import ScenarioFeed
from app.jobs import Steps
from app.scenarios.editing import scenario_address, write_steps, written_steps
from app.scenarios.expecting import Value, alive_value, attribute_value, keep_seed, stacks_value
from app.scenarios.results import StepResult, StepResults, events_of
from app.session import Session, time_of
from buffruntime.text import Text, TextError
from buffruntime.trace import Trace

_MOST_FOLLOWED = 20
"""So many buffs on hosts are checked along the way. A longer list would never be read."""


class Kept(NamedTuple):
    added: int
    updated: int
    """Expectations that the run did not meet, and that now say what it did."""


class _Landmarks:
    """The moments that sum a run up: each buff's peak and first end, and each first death."""

    def __init__(self) -> None:
        self.peaks: dict[tuple[str, str], tuple[int, int]] = {}
        self.ends: dict[tuple[str, str], int] = {}
        self.deaths: dict[str, int] = {}
        self.changed: dict[tuple[str, str], None] = {}
        """(host, attribute)."""
        self.steps: list[tuple[int, int]] = []
        """(time, position), as they ran."""

    def read(self, trace: Trace, end_ms: int) -> Steps[None]:
        buffs: dict[int, str] = {}
        for block in blocks_until(trace, end_ms):
            for now, _, positions in block.moments():
                for position in positions:
                    self._note(now, buffs, *block.raws[position])
            yield block.first / trace.end

    def _note(
        self, now: int, buffs: dict[int, str], kind: str, cause: int, host: str, *fields: Any
    ) -> None:
        if kind == "created":
            buffs[fields[0]] = fields[2]
        if kind in ("created", "changed") and fields[0] in buffs:
            key, stacks = (host, buffs[fields[0]]), fields[5 if kind == "created" else 2]
            if stacks > self.peaks.get(key, (0, 0))[0]:
                self.peaks[key] = (stacks, now)
        elif kind == "removed" and fields[0] in buffs:
            self.ends.setdefault((host, buffs[fields[0]]), now)
        elif kind == "died":
            self.deaths.setdefault(host, now)
        elif kind == "attribute":
            self.changed[host, fields[0]] = None
        elif kind == "step":
            self.steps.append((now, fields[0]))


def unmet_expectations(session: Session) -> int:
    """How many steps expect something else than the run did."""
    failures = session.feed.run.failures if isinstance(session.feed, ScenarioFeed) else []
    return len({failure.step for failure in failures if failure.expected is not None})


def keep_as_test(session: Session) -> Steps[Kept]:
    """One edit, made once the finished run has been read. Raises `TextError` if there is none."""
    address, trace, end_ms = scenario_address(session), session.trace, session.feed.end_ms
    if address is None or session.scenario_id not in session.document.project.scenarios:
        raise TextError(Text("Only a scenario that runs without errors can be kept as a test."))
    if session.feed.known_ms < end_ms:
        raise TextError(Text("The run has not reached the scenario’s end."))
    results, landmarks = StepResults(trace), _Landmarks()
    yield from results.read()
    yield from landmarks.read(trace, end_ms)
    if session.trace is not trace:
        raise TextError(Text("The run changed before it could be kept. Try again."))

    steps, added, updated = written_steps(session), 0, 0
    for position, result in results.by_step.items():
        old = steps[position]
        steps[position] = new = _agreeing(old, result, trace)
        added += "result" in new and "result" not in old
        updated += result.failure is not None and new != old

    present = {_subject(step) for step in steps}
    for at_ms, value in sorted(_checks(session, landmarks), key=lambda check: check[0]):
        step = value.step(at_ms)
        if _subject(step) not in present and not _parts_events(steps, landmarks, at_ms):
            present.add(_subject(step))
            added += 1
            steps.append(step)
    label = Text("Keep as a test")
    with session.document.edit(label):
        write_steps(session, _merged(steps, len(steps) - len(written_steps(session))), label)
        keep_seed(session)
    return Kept(added, updated)


def _agreeing(step: dict[str, Any], result: StepResult, trace: Trace) -> dict[str, Any]:
    """The step, expecting what happened."""
    if result.code:
        return step | {"result": result.code}
    if result.failure is None:
        return step
    if "result" in step:  # its repeats were answered in different ways
        return {key: value for key, value in step.items() if key != "result"}
    if len(result.actuals) > 1:
        return step
    if step["kind"] == "expect_events":
        earlier = (trace[seq] for seq in range(result.first_seq - 1, trace.first - 1, -1))
        before = next((record for record in earlier if record.kind == "step"), None)
        return step | {"events": events_of(trace, before.seq) if before else []}
    with suppress(ValueError):  # a formula that failed found no value
        return step | {"equals": json.loads(result.failure.actual)}
    return step


def _checks(session: Session, landmarks: _Landmarks) -> Iterator[tuple[int, Value]]:
    trace, end_ms = session.trace, session.feed.end_ms
    wanted: list[tuple[int, str, str | None]] = []
    for (key, buff), (_, peak_ms) in list(landmarks.peaks.items())[:_MOST_FOLLOWED]:
        ended_ms = landmarks.ends.get((key, buff))
        if ended_ms != peak_ms:
            wanted.append((peak_ms, key, buff))
        if ended_ms is not None and ended_ms > peak_ms:
            wanted += [(ended_ms - 1, key, buff), (ended_ms, key, buff)]
    for key, died_ms in landmarks.deaths.items():
        wanted += [(max(0, died_ms - 1), key, None), (died_ms, key, None)]
    for at_ms, key, name in wanted:
        host = session.history.host_at(key, trace.end_at(at_ms))
        if host.attached:
            yield at_ms, alive_value(host) if name is None else stacks_value(host, name)
            modifiers = trace.project.buffs[name].modifiers if name else []
            if name and at_ms == landmarks.peaks[key, name][1]:
                stats = [each.attribute for each in modifiers if each.attribute in host.values]
                yield from ((at_ms, attribute_value(host, stat)) for stat in stats)
    for key in session.history.host_keys:
        host = session.history.host_at(key, trace.end_at(end_ms))
        for name in host.values if host.attached else ():
            if name == host.health or (key, name) in landmarks.changed:
                yield end_ms, attribute_value(host, name)


def _subject(step: dict[str, Any]) -> tuple[object, ...]:
    value = str(step.get("value")).replace('"', "'")
    return step["kind"], time_of(step), step.get("host"), value


def _parts_events(steps: list[Any], landmarks: _Landmarks, at_ms: int) -> bool:
    """Whether a step at that time would come between an `expect_events` and its step."""
    later = bisect_right(landmarks.steps, at_ms, key=lambda ran: ran[0])
    return any(steps[at]["kind"] == "expect_events" for _, at in landmarks.steps[later : later + 1])


def _merged(steps: list[Any], new_count: int) -> list[Any]:
    """Moves the new steps, last in the list and sorted, to just after all that run before them."""
    old, new = steps[: len(steps) - new_count], steps[len(steps) - new_count :]
    merged: list[Any] = []
    while old and new:
        merged.append(new.pop() if time_of(old[-1]) <= time_of(new[-1]) else old.pop())
    return old + new + merged[::-1]
