"""The kernel: instances and their lifecycle, for any host and any effect."""

from buffruntime.kernel.contracts import (
    BuffEffect,
    Decision,
    Hooks,
    Host,
    MutexRule,
    Result,
    Saveable,
    Strategy,
    Verdict,
)
from buffruntime.kernel.definition import BuffDefinition, EffectUse
from buffruntime.kernel.events import Event
from buffruntime.kernel.instance import Instance, InstanceView
from buffruntime.kernel.operations import NotRunningError, RuntimeProblem
from buffruntime.kernel.pool import PoolStatistics
from buffruntime.kernel.snapshots import RestoreReport
from buffruntime.kernel.system import BuffSystem

__all__ = [
    "BuffDefinition",
    "BuffEffect",
    "BuffSystem",
    "Decision",
    "EffectUse",
    "Event",
    "Hooks",
    "Host",
    "Instance",
    "InstanceView",
    "MutexRule",
    "NotRunningError",
    "PoolStatistics",
    "RestoreReport",
    "Result",
    "RuntimeProblem",
    "Saveable",
    "Strategy",
    "Verdict",
]
