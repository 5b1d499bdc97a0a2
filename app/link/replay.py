"""Writes what a game did as a project with one scenario that does it again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, NamedTuple

from app.jobs import Steps
from buffruntime import ScenarioRun
from buffruntime.link.mirror import Mirror
from buffruntime.loading.files import file_of
from buffruntime.model import Project
from buffruntime.simulation import ProjectChecker
from buffruntime.simulation.present import present_state
from buffruntime.text import Text, TextError
from buffruntime.trace import HostState, Record, WorldState

SCENARIO: Final = "replay"
_MOST_HOSTS_EXPECTED: Final = 50
_RECORDS_A_SLICE: Final = 2000
_ORIGINS: Final = (None, "step", "delivered", "callback")
"""A command caused by one of these came from the game, not from a buff."""
_AS_RECORDED: Final = frozenset(
    {"detach", "damage", "heal", "set", "signal", "cast", "rotation", "time_scale"}
    | {"remove", "remove_by_source"}
)


class Replay(NamedTuple):
    data: dict[str, Any]
    """One definition file."""
    difference: Text | None
    """Why playing it does not end as the game did, if it does not."""


def replay_of(mirror: Mirror) -> Steps[Replay]:
    """Takes the records so far. Raises `TextError` if the oldest have been dropped."""
    trace, snapshot = mirror.trace, mirror.snapshot
    end, length_ms = trace.end, mirror.real_ms - snapshot.real_ms
    script = _Script(trace.project, snapshot.base.state(), snapshot.real_ms, snapshot.saved)
    seq = snapshot.seq
    while seq < end:
        if seq < trace.first:
            raise TextError(Text("The start of this game's trace has been dropped. Attach again."))
        block = trace.block_of(seq)
        for position in range(seq - block.first, min(len(block.raws), end - block.first)):
            record = block.record(position)
            origin = None if record.cause is None else block.raws[record.cause - block.first][0]
            script.read(record, origin)
            seq += 1
        yield (seq - snapshot.seq) / (end - snapshot.seq) / 2
    scenario = {"id": SCENARIO, "seed": snapshot.seed, "hosts": script.first_hosts}
    scenario |= {"length_ms": length_ms, "steps": script.steps + script.expectations(length_ms)}
    data = snapshot.definitions | {"hosts": list(script.hosts.values()), "scenarios": [scenario]}
    return Replay(data, (yield from _difference(data, script.state)))


class _Script:
    def __init__(
        self, project: Project, state: WorldState, start_ms: int, saved: dict[str, Any] | None
    ) -> None:
        self.state = state.copy()
        self.first_hosts = [key for key, host in state.hosts.items() if host.attached]
        self.hosts = {key: _host_like(state.hosts[key], project) for key in self.first_hosts}
        self.steps = [] if saved is None else [{"at_ms": 0, "kind": "restore", "snapshot": saved}]
        self._project = project
        self._start_ms = start_ms
        self._applications: dict[int | None, dict[str, Any]] = {}

    def read(self, record: Record, origin: str | None) -> None:
        if origin in _ORIGINS:
            for step in self._steps_for(record):
                given = {key: value for key, value in step.items() if value not in (None, [], {})}
                self.steps.append({"at_ms": record.real_ms - self._start_ms} | given)
                if step["kind"] == "rotation":
                    self.steps[-1].setdefault("skills", [])
                if step["kind"] == "apply":
                    self._applications[record.seq] = self.steps[-1]
                if step.get("host") is not None:
                    self.hosts.setdefault(step["host"], {"id": step["host"]})
        elif (
            record.kind in ("created", "changed", "refused") and record.cause in self._applications
        ):
            self._applications.pop(record.cause)["result"] = record.fact.code
        self.state.apply((record.kind, record.cause, record.host, *record.fact))

    def expectations(self, at_ms: int) -> list[dict[str, Any]]:
        """The attributes as the game left them, so that the file is also a test."""
        attached = [host for host in self.state.hosts.values() if host.attached]
        return [
            {
                "at_ms": at_ms,
                "kind": "expect",
                "host": host.key,
                "value": f"host.{name}",
                "equals": value,
            }
            for host in attached[:_MOST_HOSTS_EXPECTED]
            for name, value in host.values.items()
        ]

    def _steps_for(self, record: Record) -> list[dict[str, Any]]:
        fact, host = record.fact, record.host
        match record.kind:
            case "apply" if self._is_writable(fact):
                duration = fact.duration and max(1, round(fact.duration))
                keys = fact._asdict() | {"duration": None, "duration_ms": duration}
                return [{"kind": "apply", "host": host, **keys}]
            case "remove" if fact.reason == "MANUAL":
                return [{"kind": "remove", **self._pointing_at(record)}]
            case "remove" if fact.reason == "DEPLETED":
                return [{"kind": "add_stacks", "count": -(10**9), **self._pointing_at(record)}]
            case "restack" if not fact.expired:
                return [{"kind": "add_stacks", "count": fact.by, **self._pointing_at(record)}]
            case "command" if fact.name in _AS_RECORDED:
                return [{"kind": fact.name, "host": host, **fact.arguments}]
            case "command" if fact.name == "restore" and fact.arguments["snapshot"]:
                return [{"kind": "restore", **fact.arguments}]
            case "command" if fact.name == "attach":
                return self._attaching(record)
        return []

    def _is_writable(self, request: Any) -> bool:
        """One that names nothing, or could never have taken, changed nothing in the game."""
        buff = self._project.buffs.get(request.buff)
        takes_time = request.duration is None or request.duration >= 0.5
        return buff is not None and buff.vars.keys() >= set(request.vars or ()) and takes_time

    def _attaching(self, record: Record) -> list[dict[str, Any]]:
        newcomers = {host["id"]: host for host in record.fact.arguments["hosts"]}
        self.hosts |= newcomers
        if not self.state.hosts and not self.steps and record.real_ms == self._start_ms:
            self.first_hosts = list(newcomers)
            return []
        return [{"kind": "attach", "host": key} for key in newcomers]

    def _pointing_at(self, record: Record) -> dict[str, Any]:
        instances = self.state.hosts[record.host or ""].instances
        buff = instances[record.fact.runtime_id].buff
        alike = sorted(key for key, each in instances.items() if each.buff == buff)
        nth = alike.index(record.fact.runtime_id) + 1 if alike[1:] else None
        return {"host": record.host, "buffs": buff, "nth": nth}


def _host_like(host: HostState, project: Project) -> dict[str, Any]:
    """A mock host for one that the game had already. The snapshot brings its values and buffs."""
    lacks = [name for name in project.attributes if name not in host.values]
    keys = {"tags": list(host.tags), "team": host.team, "lacks": lacks}
    return {"id": host.key} | {key: value for key, value in keys.items() if value}


def _difference(data: dict[str, Any], wanted: WorldState) -> Steps[Text | None]:
    checked = ProjectChecker().check([file_of(Path(SCENARIO), data)])
    if checked.errors:
        error = checked.errors[0]
        if not error.place:
            return error.message
        return Text(
            "It has an error at {place}: {message}", place=error.place, message=error.message
        )
    run = ScenarioRun(
        checked.project, checked.project.scenarios[SCENARIO], record=False, observed=False
    )
    while not (run.advance_to(run.end_ms, _after_a_slice(run)) or run.overflowed):
        yield 0.5 + run.simulation.real_ms / max(1, run.end_ms) / 2
    found = present_state(run.simulation).hosts
    for key, host in wanted.hosts.items():
        if host.attached and (key not in found or _outcome(found[key]) != _outcome(host)):
            return Text("It leaves {host} otherwise than the game did.", host=key)
    unmet = (each for each in run.failures if each.expected is not None)
    return next((Text("It differs {failure}.", failure=str(each)) for each in unmet), None)


def _after_a_slice(run: ScenarioRun) -> Callable[[], bool]:
    enough = run.trace.end + _RECORDS_A_SLICE
    return lambda: run.trace.end > enough


def _outcome(host: HostState) -> object:
    buffs = [(each.buff, each.stacks, each.vars) for _, each in sorted(host.instances.items())]
    return host.attached, host.values, buffs
