"""`Simulation`: a project, running."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from math import isfinite
from threading import get_ident
from typing import Any, Final

from buffruntime.kernel import BuffSystem, Result, RuntimeProblem
from buffruntime.kernel.applying import NOT_RUNNING
from buffruntime.kernel.operations import log_problem
from buffruntime.model import Host, Project
from buffruntime.model.markers import kinds_of
from buffruntime.rules.frames import Origin
from buffruntime.rules.hits import hit_once
from buffruntime.rules.world import World
from buffruntime.simulation.built_in import BuiltInRules
from buffruntime.simulation.plugins import Plugin, vocabulary_of
from buffruntime.simulation.saved_clock import SavedClock, set_scale
from buffruntime.timing import Scheduler
from buffruntime.trace import Trace
from buffruntime.trace.facts import HitKind
from buffruntime.trace.store import KEPT_RECORDS

_OK: Final = Result("OK")
_INVALID: Final = Result("INVALID_REQUEST")
_NO_HOST: Final = Result("HOST_NOT_FOUND")


class Simulation:
    """Runs a project on mock hosts. Commands answer with a `Result`; times are in milliseconds.

    `hosts` names the project's hosts to attach, by default all. `plugins` are woken beside those
    that the project was loaded with. `on_problem` hears of failing formulas, callbacks and
    runaway chains, which by default are logged.
    """

    def __init__(
        self,
        project: Project,
        seed: int = 0,
        record: bool = True,
        *,
        hosts: Iterable[str] | None = None,
        plugins: Iterable[Plugin] = (),
        on_problem: Callable[[RuntimeProblem], None] = log_problem,
    ) -> None:
        self.seed = seed
        self.defined_at = 0
        """A record of the operation that brought the present definitions; 0 for the first."""
        self.trace = Trace(project, KEPT_RECORDS if record else 0)
        self.scheduler = Scheduler()
        self.system = system = BuffSystem(self.scheduler, trace=self.trace, on_problem=on_problem)
        self.world = World(project, system, self.scheduler.game, seed)
        self._ops = system.operations
        self._attached = self.world.attached
        system.saveables.register("clock", SavedClock(self.scheduler, self._ops, self.world.random))

        # The kernel's own commands and queries, with no call in between.
        self.apply = system.apply
        self.remove = system.remove
        self.remove_matching = system.remove_matching
        self.remove_by_source = system.remove_by_source
        self.add_stacks = system.add_stacks
        self.advance = system.advance
        self.subscribe = system.subscribe
        self.instance = system.instance
        self.instances = system.instances
        self.instances_from = system.instances_from
        self.snapshot = system.snapshot
        self.restore = system.restore
        self.release = system.release

        self._install(plugins)
        names = project.hosts if hosts is None else dict.fromkeys(hosts)
        self._attach_all([project.hosts[name] for name in names if name in project.hosts])

    @property
    def project(self) -> Project:
        return self.world.project

    @property
    def real_ms(self) -> int:
        return self.scheduler.real.now

    @property
    def game_ms(self) -> int:
        return self.scheduler.game.now

    @property
    def hosts(self) -> list[str]:
        """The attached hosts, in order of attachment."""
        return list(self._attached)

    def attribute(self, host: str, name: str) -> float:
        """A stat's final value or a pool's level. Raises `KeyError` if there is none."""
        if get_ident() != self._ops.thread:
            self._ops.require_running()
        try:
            return self._attached[host].attributes[name].value
        except KeyError:
            raise KeyError(f"No attached host {host!r} has an attribute {name!r}") from None

    def evaluate(self, formula: str, host: str) -> float:
        """A formula as an `expect` step reads it. A detached host gives its last values.

        Raises `KeyError` for an unknown host, and `FormulaSyntaxError` or `FormulaError`.
        """
        self._ops.require_running()
        return self.world.evaluate(formula, host)

    def add_host(
        self,
        host: str,
        attributes: Mapping[str, float] | None = None,
        *,
        tags: Iterable[str] = (),
        team: str | None = None,
        buffs: Iterable[str] = (),
        lacks: Iterable[str] = (),
    ) -> Result:
        """Attaches a host that the project does not list. The keys are those of a mock host."""
        bases, lacking = dict(attributes or {}), list(lacks)
        if not self.project.attributes.keys() >= {*bases, *lacking}:
            return Result("ATTRIBUTE_NOT_FOUND")
        try:
            model = Host(
                id=host,
                attributes=bases,
                tags=list(tags),
                team=team,
                buffs=list(buffs),
                lacks=lacking,
            )
        except ValueError:
            return _INVALID
        return self._attach_all([model])

    def attach(self, host: str) -> Result:
        """Attaches one of the project's hosts, as it is defined."""
        return (
            self._attach_all([self.project.hosts[host]]) if host in self.project.hosts else _NO_HOST
        )

    def detach(self, host: str) -> Result:
        if refusal := self._refusal(host):
            return refusal
        with self._command("detach", host):
            self.world.detach(self._attached[host])
        return _OK

    def damage(
        self, host: str, amount: float, source: str | None = None, tags: Sequence[str] = ()
    ) -> Result:
        return self._hit("damage", host, amount, source, tags)

    def heal(
        self, host: str, amount: float, source: str | None = None, tags: Sequence[str] = ()
    ) -> Result:
        return self._hit("heal", host, amount, source, tags)

    def set_attribute(self, host: str, name: str, value: float) -> Result:
        """Sets a stat's base or a pool's level. Health above its minimum revives."""
        if refusal := self._refusal(host, value):
            return refusal
        actor = self._attached[host]
        if name not in actor.attributes:
            return Result("ATTRIBUTE_NOT_FOUND")
        with self._command("set", host, attribute=name, value=float(value)):
            if actor.attributes[name] is actor.health and not actor.alive:
                self.world.combat.revive(actor, float(value))
            else:
                self.world.set_attribute(actor.attributes[name], float(value))
        return _OK

    def signal(self, name: str, host: str | None = None) -> Result:
        """To one host, or to every host in order of attachment."""
        if refusal := self._refusal(host):
            return refusal
        with self._command("signal", host, name=name):
            for actor in list(self._attached.values()) if host is None else [self._attached[host]]:
                if actor.is_attached:
                    self.world.signal(actor, name)
        return _OK

    def cast(self, skill: str, source: str, host: str) -> Result:
        """`source` casts at `host`."""
        if refusal := self._refusal(None):
            return refusal
        with self._command("cast", host, skill=skill, source=source):
            return Result(self.world.skills.cast(skill, source, host))

    def set_rotation(self, source: str, host: str, skills: Sequence[str]) -> Result:
        """From now on `source` casts the first ready skill whenever idle. No skills ends that."""
        if refusal := self._refusal(None):
            return refusal
        with self._command("rotation", host, source=source, skills=list(skills)):
            return Result(self.world.skills.rotate(source, host, list(skills)) or "OK")

    def set_time_scale(self, scale: float) -> Result:
        """Game milliseconds per real one, taken as an exact decimal. 0 freezes the game clock."""
        if refusal := self._refusal(None, scale):
            return refusal
        if scale < 0:
            return _INVALID
        with self._command("time_scale", None, scale=float(scale)):
            set_scale(self.scheduler, self._ops, float(scale))
        return _OK

    def _install(self, plugins: Iterable[Plugin]) -> None:
        loaded_with: tuple[Plugin, ...] = getattr(self.project.vocabulary, "plugins", ())
        others = [plugin for plugin in plugins if plugin not in loaded_with]
        self.plugins = vocabulary_of([*loaded_with, *others]).plugins
        ordered = (BuiltInRules(), *self.plugins)
        for plugin in ordered:
            for kind in plugin.effects:
                self.world.effect_kinds.update(dict.fromkeys(kinds_of(kind.model), kind))
            for name, strategy in plugin.strategies.items():
                self.system.strategies.register(name, strategy)
            plugin.wake(self)
        self.system.start()
        for plugin in ordered:
            plugin.loaded(self)

    def _attach_all(self, hosts: list[Host]) -> Result:
        """All come before any gets its buffs, so that an aura finds those listed after it."""
        if refusal := self._refusal(None):
            return refusal
        if any(host.id in self._attached for host in hosts):
            return Result("DUPLICATE_REGISTRATION")
        if not hosts:
            return _OK
        world = self.world
        with self._command(
            "attach", None, hosts=[host.model_dump(exclude_defaults=True) for host in hosts]
        ):
            for host in hosts:
                actor = world.create_actor(
                    host.id, host.attributes, host.tags, host.team, host.lacks
                )
                if not (result := world.attach(actor)).ok:
                    return result
            for host in hosts:
                if len(hosts) > 1:  # however many there are, their starting buffs are no runaway
                    self._ops.work.clear()
                for buff in (*self.project.innate_buffs, *host.buffs):
                    self.apply(buff, host.id)
        return _OK

    def _hit(
        self, kind: HitKind, host: str, amount: float, source: str | None, tags: Sequence[str]
    ) -> Result:
        if refusal := self._refusal(host, amount):
            return refusal
        actor = self._attached[host]
        with self._command(kind, host, amount=float(amount), source=source, tags=list(tags)):
            if actor.health is None or not actor.alive:
                return Result("ATTRIBUTE_NOT_FOUND" if actor.alive else "HOST_DEAD")
            hit_once(self.world, kind, actor, float(amount), source, Origin.of(None, tuple(tags)))
        return _OK

    def _refusal(self, host: str | None, number: float = 0) -> Result | None:
        if not self._ops.accepts_commands():
            return NOT_RUNNING
        if not isfinite(number):
            return _INVALID
        return None if host is None or host in self._attached else _NO_HOST

    def _command(
        self, kind: str, host: str | None, /, **arguments: Any
    ) -> AbstractContextManager[None]:
        return self._ops.operation("command", host, kind, arguments)
