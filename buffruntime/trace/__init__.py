"""The trace: one record for each thing that happens, and the reducer that makes state of them."""

from buffruntime.trace import facts
from buffruntime.trace.records import FACTS, NO_CAUSE, Raw, Record
from buffruntime.trace.state import HostState, InstanceState, SkillState, TriggerState, WorldState
from buffruntime.trace.store import Block, Trace

__all__ = [
    "FACTS",
    "NO_CAUSE",
    "Block",
    "HostState",
    "InstanceState",
    "Raw",
    "Record",
    "SkillState",
    "Trace",
    "TriggerState",
    "WorldState",
    "facts",
]
