"""Snapshots: all that is needed to go on exactly, as versioned JSON data."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import Field

from buffruntime.codes import ENDLESS, LONGEST_MS, Code
from buffruntime.kernel.contracts import Saveable
from buffruntime.kernel.definition import Recipe
from buffruntime.kernel.gates import Refusal, capture_added_vars
from buffruntime.kernel.instance import Instance
from buffruntime.kernel.lifecycle import Lifecycle, by_age
from buffruntime.kernel.operations import Operations
from buffruntime.kernel.pool import Pool
from buffruntime.kernel.registries import Catalog, Registry
from buffruntime.model.written import Written, reason_of

SNAPSHOT_FORMAT: Final = 1

Span = Annotated[int, Field(ge=-LONGEST_MS, le=LONGEST_MS)]
Failure = tuple[Code, str]


class SavedInstance(Written):
    runtime_id: Annotated[int, Field(ge=1, lt=2**48)]
    buff: str
    host: str
    source: str | None
    via: str | None
    stacks: Annotated[int, Field(ge=1)]
    vars: dict[str, float]
    strength: float
    in_turns: bool
    duration: Span
    remaining: list[Span]
    """On each timer, earliest first. Empty if endless."""
    effects: dict[str, Any]
    """Each effect's state, if it has any, by its key; a repeated key is followed by ` 2`."""

    def fits(self, recipe: Recipe) -> bool:
        """Whether its times are in the unit that the definition has now."""
        return not self.remaining or self.in_turns == (recipe.turn_signal is not None)


class Snapshot(Written):
    snapshot: Literal[1]
    last_runtime_id: Annotated[int, Field(ge=0, lt=2**48)]
    instances: list[SavedInstance]
    state: dict[str, Any]


class RestoreReport(NamedTuple):
    """`code` is `RESTORED` unless the snapshot was refused whole, with nothing changed."""

    code: Code
    restored: tuple[int, ...] = ()
    errors: tuple[Failure, ...] = ()

    @property
    def ok(self) -> bool:
        return self.code == "RESTORED" and not self.errors


class _Contradiction(Exception):
    def __init__(self, code: Code, detail: str) -> None:
        self.failure = (code, detail)


class Snapshots:
    def __init__(
        self,
        operations: Operations,
        catalog: Catalog,
        pool: Pool,
        lifecycle: Lifecycle,
    ) -> None:
        self.saveables: Registry[Saveable] = Registry()
        self._ops = operations
        self._catalog = catalog
        self._pool = pool
        self._lifecycle = lifecycle

    def capture(self) -> dict[str, Any]:
        instances = sorted(self._lifecycle.by_id.values(), key=by_age)
        return {
            "snapshot": SNAPSHOT_FORMAT,
            "last_runtime_id": self._lifecycle.last_id,
            "instances": [save_instance(each) for each in instances if each.state == "active"],
            "state": {key: each.capture() for key, each in self.saveables.items.items()},
        }

    def restore(self, data: object, edited: bool = False) -> RestoreReport:
        """Once definitions are `edited`, instances may clash through no fault of the snapshot."""
        try:
            snapshot, states = self._parse(data, edited)
        except _Contradiction as contradiction:
            report = RestoreReport(contradiction.failure[0], errors=(contradiction.failure,))
            with self._ops.operation("command", None, "restore", {"snapshot": {}}):
                self._ops.write("restored", None, 0, report.errors)
            return report
        with self._ops.operation("command", None, "restore", {"snapshot": snapshot.model_dump()}):
            report = self._rebuild(snapshot, states)
            self._ops.write("restored", None, len(report.restored), report.errors)
        return report

    def _parse(self, data: object, edited: bool) -> tuple[Snapshot, dict[str, Any]]:
        if any(each.state != "active" for each in self._lifecycle.by_id.values()):
            raise _Contradiction("INVALID_REQUEST", "an instance is being applied or removed")
        version = data.get("snapshot") if isinstance(data, dict) else None
        if isinstance(version, int) and version > SNAPSHOT_FORMAT:
            raise _Contradiction("INVALID_IN_SNAPSHOT", f"format {version} needs a newer runtime")
        saveables, part = self.saveables.items, "snapshot"
        try:
            snapshot, states = Snapshot.model_validate(data), {}
            for key in filter(snapshot.state.__contains__, saveables):
                part = f"state.{key}"
                states[key] = saveables[key].parse(snapshot.state[key])
        except Exception as error:
            raise _Contradiction("INVALID_IN_SNAPSHOT", reason_of(error, inside=part)) from None
        seen: set[object] = set()
        for saved in snapshot.instances:
            if not (saved.duration > 0 if saved.remaining else saved.duration == ENDLESS):
                raise _Contradiction("INVALID_IN_SNAPSHOT", f"{_name(saved)}: its duration")
            for mark in () if edited else self.marks(saved):
                if mark in seen:
                    raise _Contradiction("DUPLICATE_IN_SNAPSHOT", _name(saved))
                seen.add(mark)
        return snapshot, states

    def marks(self, saved: SavedInstance) -> Iterator[object]:
        """What no two instances may share."""
        yield saved.runtime_id
        recipe = self._catalog.find(saved.buff)
        if recipe is not None and recipe.scope != "application":
            yield saved.host, saved.buff, saved.source if recipe.scope == "source" else None

    def _rebuild(self, snapshot: Snapshot, states: dict[str, Any]) -> RestoreReport:
        ops, lifecycle = self._ops, self._lifecycle
        restored: list[int] = []
        errors: list[Failure] = [
            ("RESTORE_FAILED", f"nothing takes the state {key}")
            for key in snapshot.state
            if key not in states
        ]
        ids = (saved.runtime_id for saved in snapshot.instances)
        lifecycle.last_id = max(lifecycle.last_id, snapshot.last_runtime_id, *ids)
        # Nothing may be applied half-way: it could take a place that is about to be filled.
        with ops.as_one_change(), ops.refusing_commands():
            lifecycle.tear_down_all(lifecycle.by_id.values(), "SUPERSEDED_BY_RESTORE")
            for key, state in states.items():
                try:
                    self.saveables.items[key].restore(state)
                except Exception as error:
                    errors.append(("RESTORE_FAILED", f"state {key}: {error}"))
            for saved in sorted(snapshot.instances, key=by_age):
                if code := self.rebuild_instance(saved):
                    errors.append((code, _name(saved)))
                else:
                    restored.append(saved.runtime_id)
        return RestoreReport("RESTORED", tuple(restored), tuple(errors))

    def rebuild_instance(self, saved: SavedInstance) -> Code | None:
        """Gives the reason if it cannot. The definition may have been edited since the save."""
        recipe, slot = self._catalog.find(saved.buff), self._lifecycle.hosts.get(saved.host)
        if recipe is None:
            return "DEFINITION_NOT_FOUND"
        if slot is None or not slot.host.is_valid:
            return "HOST_NOT_FOUND"
        if min(saved.remaining, default=0) < 0 or not saved.fits(recipe):
            return "RESTORE_FAILED"
        instance = self._pool.rent(recipe, slot, saved.source, saved.via, None)
        if slot.existing(instance.identity):
            self._pool.retired.append(instance)
            return "DUPLICATE_IN_SNAPSHOT"
        instance.stacks = min(saved.stacks, recipe.max_stacks)
        instance.vars = recipe.vars | saved.vars
        instance.strength, instance.duration = saved.strength, saved.duration
        timers = instance.stacks if recipe.timer_per_stack else 1
        remaining = sorted(saved.remaining)[-timers:]
        remaining += remaining[-1:] * (timers - len(remaining))
        states = [saved.effects.get(key) for key in _effect_keys(instance)]
        try:
            if added := recipe.definition.vars.keys() - instance.vars.keys():
                capture_added_vars(instance, added)
            self._lifecycle.create(instance, "RESTORED", (saved.runtime_id, remaining, states))
        except Refusal as refusal:
            self._ops.report("snapshot", refusal.error or refusal.code, saved.host)
            self._pool.retired.append(instance)
            return "RESTORE_FAILED"
        self._lifecycle.follow_up(instance, "RESTORED")
        return None


def save_instance(instance: Instance) -> dict[str, Any]:
    """JSON data in the shape of `SavedInstance`."""
    dues = instance.deadlines or (() if instance.due is None else (instance.due,))
    states = {
        key: effect.capture_state(instance)
        for key, effect in zip(_effect_keys(instance), instance.recipe.effects, strict=True)
    }
    return {
        "runtime_id": instance.runtime_id,
        "buff": instance.buff,
        "host": instance.slot.key,
        "source": instance.source,
        "via": instance.via,
        "stacks": instance.stacks,
        "vars": dict(instance.vars),
        "strength": instance.strength,
        "in_turns": instance.recipe.turn_signal is not None,
        "duration": instance.duration,
        "remaining": [max(0, due - instance.clock.now) for due in dues],
        "effects": {key: state for key, state in states.items() if state is not None},
    }


def _effect_keys(instance: Instance) -> Iterator[str]:
    keys = [use.key for use in instance.recipe.definition.effects]
    for position, key in enumerate(keys):
        repeats = keys[:position].count(key)
        yield f"{key} {repeats + 1}" if repeats else key


def _name(saved: SavedInstance) -> str:
    return f"instance {saved.runtime_id}, {saved.buff} on {saved.host}"
