"""What the mutex rules mean for one buff."""

from collections.abc import Iterator

from app.describing.phrases import Phrases
from buffruntime.model import Buff
from buffruntime.model.fields import labels_of
from buffruntime.text import Text


def meetings(buff: Buff, say: Phrases) -> Iterator[Text]:
    labels = labels_of(buff.tags, buff.id)
    for rule in say.project.mutex.values():
        for incoming, existing in rule.directions:
            if incoming in labels:
                text = _arriving(say.name("buffs", existing))[rule.action]
            elif existing in labels:
                text = _present(say.name("buffs", incoming))[rule.action]
            else:
                continue
            if rule.same_source:
                text = Text("{clause}, from the same caster", clause=text)
            yield Text("{sentence}.", sentence=text)
            if rule.action in ("cancel_both", "suppress_weaker"):
                break  # the other direction reads the same


def _arriving(other: str) -> dict[str, Text]:
    return {
        "reject_incoming": Text("Refused while the host has {other}", other=other),
        "remove_existing": Text("Removes {other}", other=other),
        "cancel_both": Text("Cancels out with {other}", other=other),
        "keep_stronger": Text("Replaces {other}, unless that is stronger", other=other),
        "suppress_existing": Text("Suppresses {other}", other=other),
        "suppress_weaker": Text("Of this and {other}, only the strongest acts", other=other),
    }


def _present(other: str) -> dict[str, Text]:
    return _arriving(other) | {
        "reject_incoming": Text("Keeps out {other}", other=other),
        "remove_existing": Text("Removed by {other}", other=other),
        "keep_stronger": Text("Replaced by {other}, unless that is weaker", other=other),
        "suppress_existing": Text("Suppressed by {other}", other=other),
    }
