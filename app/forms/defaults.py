"""What holds while an override, such as a host's base value, is not written."""

from dataclasses import replace
from typing import Any

from app.document import ABSENT
from app.forms.entries import Field
from app.forms.spelling import as_written
from app.forms.staging import Cast, staged
from buffruntime import Project
from buffruntime.model import Host
from buffruntime.model.markers import IsVar, Ref


def overridden(item: Field) -> Any:
    """The number that this value of a dict stands in for, or `ABSENT` if there is none."""
    key, name, project = item.parent.spec.key, str(item.step), item.entry.document.project
    if key.marker(Ref) == Ref("attributes") and name in project.attributes:
        return as_written(_default_base(project, str(item.entry.child("id").value), name))
    if key.marker(IsVar) == IsVar("applied"):
        buff = project.buffs.get(str(item.records()[-1].child("buff").value))
        value = buff.vars.get(name) if buff else None
        if isinstance(value, int | float):  # a formula would be read in another scope here
            return as_written(value)
    return ABSENT


def _default_base(project: Project, key: str, name: str) -> float:
    """A pool starts full, and its maximum may be one of this host's own values."""
    if (initial := project.attributes[name].initial) is not None:
        return initial
    own = project.hosts[key].attributes if key in project.hosts else {}
    host = Host(id="host", attributes={each: own[each] for each in own if each != name})
    run = staged(replace(project, hosts={host.id: host}), Cast(host.id, host.id))
    return run.simulation.attribute(host.id, name)
