"""Where suspicions are tried out: a target, a caster, and short scenarios played on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, Final, NamedTuple

from app.audit.findings import KINDS, Finding, Kind, Place
from app.audit.reach import Reach
from buffruntime import Project, ScenarioRun
from buffruntime.codes import LONGEST_MS
from buffruntime.model import Host, Scenario
from buffruntime.text import Text
from buffruntime.trace import Raw

Step = dict[str, Any]

_MOST_RECORDS: Final = 30_000
_STURDY: Final = 1e9
_TOP_UPS: Final = 200


def step(at_ms: int, kind: str, **keys: Any) -> Step:
    return {"at_ms": at_ms, "kind": kind, **keys}


def repeated(once: Step, every_ms: int, times: int) -> Step:
    return once | {"every_ms": every_ms, "times": times}


class Level(NamedTuple):
    """A buff on a host, from that moment on."""

    at_ms: int
    stacks: int
    remaining: int
    """Until its last stack goes; 0 if it is endless or gone."""


class Take:
    """One scenario, played as far as a modest trace allows."""

    def __init__(self, project: Project, scenario: Scenario, seed: int = 0) -> None:
        self.scenario = scenario
        self.run = run = ScenarioRun(project, scenario, seed=seed, observed=False)
        self.is_whole = run.advance_to(run.end_ms, lambda: run.trace.end > _MOST_RECORDS)
        self.end_ms = run.simulation.real_ms

    @cached_property
    def records(self) -> list[tuple[int, Raw]]:
        """With their times. Nothing here changes the time scale, so both clocks agree."""
        return [
            (now, block.raws[position])
            for block in self.run.trace.blocks()
            for now, _, positions in block.moments()
            for position in positions
        ]

    def has(self, kind: str) -> bool:
        return any(raw[0] == kind for _, raw in self.records)

    def instances(self, buff: str) -> dict[int, str]:
        """The host of each that there has been."""
        return {raw[3]: raw[2] for _, raw in self.records if raw[0] == "created" and raw[5] == buff}

    def levels(self, buff: str) -> dict[str, list[Level]]:
        """By host. Of several instances, the one with the most stacks counts."""
        own, levels = self.instances(buff), dict[str, list[Level]]()
        live: dict[str, dict[int, int]] = {}
        for now, raw in self.records:
            if raw[0] in ("created", "changed", "removed") and raw[3] in own:
                stacks, deadline = live.setdefault(raw[2], {}), None
                if raw[0] == "removed":
                    del stacks[raw[3]]
                else:
                    stacks[raw[3]], deadline = raw[8 if raw[0] == "created" else 5], raw[-1]
                last = deadline[-1] if isinstance(deadline, tuple) else deadline or now
                level = Level(now, max(stacks.values(), default=0), max(0, last - now))
                levels.setdefault(raw[2], []).append(level)
        return levels


class Stage:
    """The two hosts are the project's own where it has plain ones, on opposing teams."""

    def __init__(self, project: Project) -> None:
        hosts = sorted(project.hosts.values(), key=lambda host: len(host.lacks))
        plain = [host for host in hosts if not (host.tags or host.buffs or host.lacks)]
        stand_ins = _stand_ins(project, hosts[0].attributes if hosts else {})
        target = plain[0] if plain else next(stand_ins)
        foes = (host for host in plain[1:] if host.team is None or host.team != target.team)
        caster = next(foes, None) or next(stand_ins)
        self.target, self.caster = target.id, caster.id
        self._extra = tuple(host for host in (target, caster) if host.id not in project.hosts)
        self.project = replace(project, hosts={**project.hosts, **{h.id: h for h in self._extra}})
        self.reach = Reach(self.project)

    def take(self, scenario: Scenario, seed: int = 0) -> Take:
        return Take(self.reach.project_for(scenario), scenario, seed)

    def apply(self, buff: str, at_ms: int = 0) -> Step:
        return step(at_ms, "apply", buff=buff, host=self.target, source=self.caster)

    def scenario(self, steps: Sequence[Step], length_ms: int) -> Scenario:
        data = {"id": "audit", "hosts": [self.target, self.caster], "steps": list(steps)}
        return Scenario.model_validate(data | {"length_ms": min(length_ms, LONGEST_MS)})

    def play(self, steps: Sequence[Step], length_ms: int) -> Take:
        """If someone dies, which would end every buff, it is played again with health to spare."""
        take = self.take(self.scenario(steps, length_ms))
        for times in (1, _TOP_UPS):
            if take.has("died"):
                sturdy = [*self._top_ups(length_ms, times), *steps]
                take = self.take(self.scenario(sturdy, length_ms))
        return take

    def finding(
        self,
        kind: Kind,
        message: Text,
        scenario: Scenario,
        causes: Sequence[Place],
        others: Sequence[Place] = (),
    ) -> Finding:
        words = {
            "id": f"{kind}_{causes[0].id}",
            "name": f"{KINDS[kind]}: {causes[0].id}",
            "description": str(message),
        }
        named = scenario.model_copy(update=words)
        return Finding(kind, message, tuple(causes), tuple(others), named, self._extra)

    def _top_ups(self, length_ms: int, times: int) -> Iterator[Step]:
        health = next(each for each in self.project.attributes.values() if each.kind == "health")
        for host in (self.target, self.caster):
            if isinstance(health.max, str):
                yield step(0, "set", host=host, attribute=health.max, value=_STURDY)
            refill = step(0, "set", host=host, attribute=health.id, value=_STURDY)
            yield repeated(refill, length_ms // times, times) if times > 1 else refill


def _stand_ins(project: Project, attributes: dict[str, float]) -> Iterator[Host]:
    names = (f"dummy_{number}" for number in count(1))
    return (Host(id=name, attributes=attributes) for name in names if name not in project.hosts)
