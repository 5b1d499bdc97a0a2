"""The records under which a buff's trigger runs."""

from collections.abc import Iterator, Sequence
from typing import Final

from buffruntime.trace import NO_CAUSE, Raw

FIRINGS: Final = ("trigger", "tick", "partial_tick", "delay")


def firing_instances(raw: Raw, raws: Sequence[Raw]) -> Iterator[int]:
    """The runtime ids whose triggers led to a record of that block, innermost first."""
    while raw[1] != NO_CAUSE:
        raw = raws[raw[1]]
        if raw[0] in FIRINGS:
            yield raw[3]
