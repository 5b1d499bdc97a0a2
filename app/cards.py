"""What a host's card says at the cursor."""

from dataclasses import replace
from typing import Literal, NamedTuple

from app.debugging.moments import Moment, counts_turns
from app.debugging.names import Names, length_text, values_text
from app.durations import format_countdown
from app.session import Selection, Session
from buffruntime.codes import ENDLESS
from buffruntime.model import Attribute, Host, Project
from buffruntime.text import Text, number_text
from buffruntime.trace import HostState, InstanceState, SkillState

Kind = Literal["health", "pool", "stat", "buff", "suppressed", "cast", "cooldown"]


class Line(NamedTuple):
    kind: Kind
    id: str
    label: str
    value: Text | str
    note: str = ""
    """A stat's change from its base, or a buff's stacks."""
    share: float | None = None
    """How full its bar is."""
    color: str | None = None
    runtime_id: int | None = None


class Card(NamedTuple):
    key: str
    title: str
    team: str
    status: Literal["alive", "dead", "absent"]
    lines: list[Line]


def host_keys(session: Session) -> list[str]:
    """The project's hosts, attached or not, and then any others that the run has had."""
    return list(dict.fromkeys([*session.trace.project.hosts, *session.history.host_keys]))


def project_in_play(session: Session) -> Project:
    """The definitions that the run has, with a host for each of a game's own."""
    project = session.trace.project
    if session.is_local:
        return project
    hosts = {
        key: project.hosts.get(key) or Host.model_construct(id=key) for key in host_keys(session)
    }
    return replace(project, hosts=hosts)


def card_of(session: Session, key: str) -> Card:
    host, title = session.host(key), Names(session.history).host(key)
    if not host.attached:
        return Card(key, title, "", "absent", [])
    attributes = session.trace.project.attributes
    values = [_attribute(host, name, attributes.get(name)) for name in host.values]
    lines = [
        *sorted(values, key=lambda line: ("health", "pool", "stat").index(line.kind)),
        *(_buff(session, host, each) for each in host.instances.values()),
        *(_skill(session, name, state) for name, state in host.skills.items()),
    ]
    return Card(key, title, host.team or "", "alive" if host.alive else "dead", lines)


def selection_of(session: Session, key: str, line: Line | None) -> Selection:
    if line is None:
        return Selection(host=key)
    if line.runtime_id is not None:
        return Selection(host=key, buff=line.id, runtime_id=line.runtime_id)
    if line.kind in ("cast", "cooldown"):
        return Selection(session.document.find("skills", line.id), host=key)
    return Selection(host=key, attribute=line.id)


def details_of(session: Session, key: str, line: Line) -> list[Text | str]:
    """The lines of its tooltip."""
    host, names = session.host(key), Names(session.history)
    if instance := host.instances.get(line.runtime_id or 0):
        details: list[Text | str] = [f"{line.label} {line.note}".strip()]
        if instance.source:
            details.append(Text("From {source}", source=names.host(instance.source)))
        if instance.suppressed_by is not None:
            details.append(
                Text("Suppressed by {buff}", buff=names.instance(instance.suppressed_by))
            )
        if instance.deadlines:
            details.append(
                Text(
                    "{left} left of {whole}",
                    left=line.value,
                    whole=length_text(instance.duration, instance.clock),
                )
            )
        return [*details, values_text(instance.vars)] if instance.vars else details
    if line.kind == "stat":
        value, base = host.values[line.id], host.bases.get(line.id, host.values[line.id])
        return [
            Text(
                "{name}: {value}, from a base of {base}",
                name=line.label,
                value=number_text(value),
                base=number_text(base),
            ),
            Text("Click to see how it is worked out."),
        ]
    return [Text("{name}: {value}", name=line.label, value=line.value)]


def _attribute(host: HostState, name: str, definition: Attribute | None) -> Line:
    value, label = host.values[name], definition.label if definition else name
    if definition is None or definition.kind == "stat":
        change = value - host.bases.get(name, value)
        note = f"{'+' if change > 0 else '−'}{_short(abs(change))}" if abs(change) > 1e-9 else ""
        return Line("stat", name, label, _short(value), note)
    most = host.values.get(definition.max) if isinstance(definition.max, str) else definition.max
    if not most:
        return Line(definition.kind, name, label, _short(value))
    return Line(definition.kind, name, label, f"{_short(value)} / {_short(most)}", "", value / most)


def _buff(session: Session, host: HostState, instance: InstanceState) -> Line:
    buff, clock = session.trace.project.buffs.get(instance.buff), instance.clock
    left = instance.remaining(Moment(session.history, *session.cursor).reading(clock, host))
    countdown = length_text(left, clock) if counts_turns(clock) else format_countdown(left)
    return Line(
        "buff" if instance.suppressed_by is None else "suppressed",
        instance.buff,
        buff.label if buff else instance.buff,
        "∞" if left == ENDLESS else countdown,
        f"×{instance.stacks}" if instance.stacks > 1 else "",
        None if left == ENDLESS else left / max(left, instance.duration, 1),
        buff.color if buff else None,
        instance.runtime_id,
    )


def _skill(session: Session, name: str, state: SkillState) -> Line:
    names = Names(session.history)
    left = format_countdown(max(0, (state.due or 0) - session.cursor.game_ms))
    if state.phase == "casting":
        return Line("cast", name, f"{names.skill(name)} → {names.host(state.target)}", left)
    return Line("cooldown", name, names.skill(name), left)


def _short(value: float) -> str:
    """Two decimals, or two figures of something smaller. The tooltip has the rest."""
    return number_text(round(value, 2) if abs(value) >= 0.1 else float(f"{value:.2g}"))
