"""The trace as a tree of operations.

A record's parent is its cause, but for a delivery: that is caused by whatever queued its event,
and happens when the outermost operation ends. So an operation's records are always consecutive.
"""

from collections.abc import Iterator, Sequence

from buffruntime.trace import NO_CAUSE, Raw, Record, Trace


def root_position(raws: Sequence[Raw], position: int) -> int:
    while raws[position][1] != NO_CAUSE:
        position = raws[position][1]
    return position


def parent_position(raws: Sequence[Raw], position: int) -> int:
    raw = raws[position]
    if raw[0] == "delivered" and raw[1] != NO_CAUSE:
        return root_position(raws, position)
    cause: int = raw[1]
    return cause


def depths(raws: Sequence[Raw], known: list[int] | None = None) -> list[int]:
    """Each record's depth in a block. `known` is extended, for a block that has grown."""
    found = [] if known is None else known
    for raw in raws[len(found) :]:
        found.append(0 if raw[1] == NO_CAUSE else 1 if raw[0] == "delivered" else found[raw[1]] + 1)
    return found


def ancestors(trace: Trace, seq: int) -> list[int]:
    """The operations around a record, outermost first."""
    block = trace.block_of(seq)
    position, found = seq - block.first, []
    while (position := parent_position(block.raws, position)) != NO_CAUSE:
        found.append(block.first + position)
    return found[::-1]


def root_of(trace: Trace, seq: int) -> int:
    block = trace.block_of(seq)
    return block.first + root_position(block.raws, seq - block.first)


def end_of(trace: Trace, seq: int) -> int:
    """The `seq` after the last record inside this one."""
    block = trace.block_of(seq)
    raws, start = block.raws, seq - block.first
    is_root = raws[start][1] == NO_CAUSE
    for position in range(start + 1, len(raws)):
        raw = raws[position]
        if raw[1] < start or (raw[0] == "delivered" and not is_root):
            return block.first + position
    return block.first + len(raws)


def children(trace: Trace, seq: int) -> Iterator[Record]:
    """What happened directly inside a record, apart from the flush."""
    block = trace.block_of(seq)
    raws, start = block.raws, seq - block.first
    for position in range(start + 1, len(raws)):
        raw = raws[position]
        if raw[1] < start or raw[0] == "delivered":
            return
        if raw[1] == start:
            yield block.record(position)


def ending_of(trace: Trace, application: int) -> Record | None:
    """The `created`, `changed` or `refused` record that answers an `apply`."""
    endings = ("created", "changed", "refused")
    return next((each for each in children(trace, application) if each.kind in endings), None)


def draws_after(trace: Trace, seq: int) -> list[float]:
    """The random numbers that an operation drew before anything else happened in it."""
    values = []
    for record in trace.records(seq + 1):
        if record.kind != "draw" or record.cause != seq:
            break
        values.append(record.fact.value)
    return values


def draws_before(trace: Trace, seq: int) -> list[float]:
    """The random numbers drawn just before a record, in the same operation."""
    cause, values = trace[seq].cause, []
    while (seq := seq - 1) >= trace.first:
        record = trace[seq]
        if record.kind != "draw" or record.cause != cause:
            break
        values.append(record.fact.value)
    return values[::-1]
