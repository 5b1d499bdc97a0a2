"""Which names a formula may use, from where it stands."""

from itertools import takewhile

from pydantic import BaseModel

from buffruntime.formula import Scope
from buffruntime.formula.names import ANYWHERE, HOST_ALONE
from buffruntime.model import Buff, Effect, Modifier, NamedFormula, Scenario, Strategy, Trigger
from buffruntime.model.effects import Targets
from buffruntime.model.triggers import EVENT_MOMENTS
from buffruntime.model.walking import Path

_PARTIES = frozenset({"host", "source"})
_APPLYING = _PARTIES | {"stacks", "max_stacks"}
_CAPTURED = _APPLYING | {"vars", "strength"}
_LIVE = _CAPTURED | {"remaining_ms", "remaining_turns"}


def scope_at(path: Path, owners: tuple[BaseModel, ...]) -> Scope:
    """The scope of the formula at `path` in an entry. `owners` are the models around it."""
    entry, owner = owners[0], owners[-1]
    if isinstance(entry, NamedFormula):
        return ANYWHERE
    if isinstance(entry, Strategy):
        return Scope(_LIVE | {"incoming"})
    if isinstance(entry, Scenario):
        return HOST_ALONE
    is_effect_condition = path[-3:-2] == ("effects",) and path[-1] == "when"
    sees_target = isinstance(owner, Effect | Targets) and not is_effect_condition
    if not isinstance(entry, Buff):
        return Scope(_PARTIES | {"target"} if sees_target else _PARTIES)
    declared = frozenset(entry.vars)
    if isinstance(owner, Modifier):
        return Scope(_LIVE, declared, random=False, time=False)
    if owner is entry:
        return _buff_scope(entry, path)
    trigger = owners[1]
    assert isinstance(trigger, Trigger)
    if owner is trigger and trigger.on == "becomes":
        return Scope(_LIVE, declared, random=False, time=False)
    names = set(_LIVE)
    if trigger.on in EVENT_MOMENTS:
        names |= {"event", "other"}
    if trigger.on == "tick":
        names.add("tick")
    if sees_target:
        names.add("target")
    return Scope(frozenset(names), declared)


def _buff_scope(buff: Buff, path: Path) -> Scope:
    match path:
        case ("apply_when",):
            return Scope(_APPLYING)
        case ("vars", name):
            earlier = takewhile(lambda each: each != name, buff.vars)
            return Scope(_APPLYING | {"vars"}, frozenset(earlier))
        case ("strength",):
            return Scope(_APPLYING | {"vars"}, frozenset(buff.vars))
    return Scope(_CAPTURED, frozenset(buff.vars), random=path != ("description",))
