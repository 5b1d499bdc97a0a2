"""Checks across entries: references that lead nowhere, and attributes computed from themselves."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from buffruntime.loading.analysis import Need, Use
from buffruntime.loading.problems import Fault
from buffruntime.text import Text, suggesting

_MOST_SUGGESTIONS = 100


def _no_such(kind: str, name: str) -> Text:
    return {
        "buffs": Text("No buff is called “{name}”.", name=name),
        "events": Text("No buff or skill is called “{name}”.", name=name),
        "formulas": Text("No formula is called “{name}”.", name=name),
        "casters": Text("No host is called “{name}”.", name=name),
        "hosts": Text("No host is called “{name}”.", name=name),
        "skills": Text("No skill is called “{name}”.", name=name),
        "strategies": Text("No strategy is called “{name}”.", name=name),
        "tags": Text("Nothing in the project carries the tag “{name}”.", name=name),
    }.get(kind, Text("No attribute is called “{name}”.", name=name))


class References:
    """Explains why a need is not met, given everything that the project offers."""

    def __init__(self, offers: set[Need], broken: set[Need]) -> None:
        self._offers = offers
        self._broken = broken
        self._messages: dict[Need, Text | None] = {}

    def faults(self, uses: list[Use]) -> Iterator[Fault]:
        for need, path, span in uses:
            if need in self._offers:
                continue
            if need not in self._messages:
                self._messages[need] = self._explain(*need)
            if message := self._messages[need]:
                # A game may supply a tag, and a step's source is free text.
                lenient = need[0] in ("tags", "casters")
                yield Fault(path, message, "warning" if lenient else "error", span)

    def _explain(self, kind: str, name: str) -> Text | None:
        if kind == "health":
            return Text("Damage and healing need an attribute of kind “health”.")
        if kind == "stats" and ("attributes", name) in self._offers:
            return Text("“{name}” is a pool. Modifiers change stats, such as its max.", name=name)
        if kind == "changeable" and ("attributes", name) in self._offers:
            return Text("Health is changed by damage and healing.")
        message = _no_such(kind, name)
        if kind == "timeable" or kind.startswith("vars of "):
            buff = name if kind == "timeable" else kind.removeprefix("vars of ")
            if ("buffs", buff) in self._broken or ("buffs", buff) not in self._offers:
                return None  # that buff's own problem is the one to fix
            if kind == "timeable":
                return Text("“{buff}” lasts for turns, not for a time.", buff=buff)
            message = Text("“{buff}” has no var called “{name}”.", buff=buff, name=name)
        if len(self._messages) > _MOST_SUGGESTIONS:
            return message
        known = [each for offered, each in self._offers if offered == kind]
        if ("tags", f"#{name}") in self._offers and kind in ("buffs", "events", "skills"):
            known = [f"#{name}"]
        return suggesting(message, name, known)


def cycles(follows: Mapping[str, set[str]]) -> Iterator[list[str]]:
    """Cycles that share no edge. In each, every attribute is computed from the next."""
    remaining = {name: sorted(inputs) for name, inputs in sorted(follows.items())}
    while True:
        try:
            TopologicalSorter(remaining).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            for name, source in pairwise(cycle):
                remaining[name].remove(source)
            yield cycle
        else:
            return
