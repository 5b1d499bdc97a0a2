"""A meeting as a sentence."""

from app.mutex_matrix.meetings import Meeting
from buffruntime.model import Buff
from buffruntime.text import Text


def explanation(meeting: Meeting, incoming: Buff, existing: Buff) -> Text:
    names = {"new": incoming.label, "old": existing.label}
    if meeting.because_unremovable:
        return Text("{new} is refused, because {old} is unremovable.", **names)
    return {
        "coexist": Text("No rule decides: {new} lands beside {old}.", **names),
        "reapplied": Text(
            "{new} is re-applied, by the strategy “{strategy}”.",
            strategy=incoming.strategy,
            **names,
        ),
        "never": Text("{old} is instant, so {new} never finds it there.", **names),
        "refused": Text("{new} is refused while {old} is there.", **names),
        "removes": Text("{new} lands and removes {old}.", **names),
        "cancels": Text("{new} removes {old} and does not land.", **names),
        "suppresses": Text("{new} lands, and suppresses {old} while it lasts.", **names),
        "suppressed": Text("{new} lands, but is suppressed while {old} lasts.", **names),
        "stronger_stays": Text("{new} is refused if {old} is stronger, or removes it.", **names),
        "stronger_acts": Text("{new} lands. The weaker of it and {old} is suppressed.", **names),
    }[meeting.result]
