"""The timers that are running at the cursor, as they stand then."""

from collections import defaultdict
from typing import Literal, NamedTuple

from app.debugging.moments import Moment, counts_turns
from app.timeline.reader import Timeline
from app.timeline.rows import RowKey


class Timer(NamedTuple):
    kind: Literal["expiry", "stack", "tick", "phase"]
    """`stack` is the end of one that is not the last; `tick` covers delays too."""
    lane: int
    clock: str
    left: int
    """On its own clock."""
    due_ms: int | None
    """On the real clock at the present time scale. None if it counts turns or time stands still."""


def running_timers(timeline: Timeline, moment: Moment, host: str) -> dict[RowKey, list[Timer]]:
    state, pace = moment.host(host), moment.history.world_at(moment.end).pace
    timers: defaultdict[RowKey, list[Timer]] = defaultdict(list)

    def timing(clock: str, due: int) -> tuple[str, int, int | None]:
        left = max(0, due - moment.reading(clock, state))
        if counts_turns(clock):
            return clock, left, None
        return clock, left, due if clock == "real" else pace.moment(due, moment.real_ms)

    for runtime_id, instance in state.instances.items():
        if life := timeline.lives.get(runtime_id):
            found, lane = timers[life.lane.row.key], life.lane.number
            for due in dict.fromkeys(instance.deadlines):
                last = due == instance.deadlines[-1]
                found.append(
                    Timer("expiry" if last else "stack", lane, *timing(instance.clock, due))
                )
            for trigger in instance.triggers.values():
                if trigger.due is not None:
                    found.append(Timer("tick", lane, *timing(trigger.clock, trigger.due)))
    for name, skill in state.skills.items():
        if skill.due is not None:
            timers[RowKey("skill", host, name)].append(
                Timer("phase", 0, *timing("game", skill.due))
            )
    return timers
