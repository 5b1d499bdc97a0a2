"""The three ways to find an instance: by id, by host and by source."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from app.debugging.lines import Line, Place, listing, verbatim
from app.debugging.moments import Moment
from app.debugging.names import Names
from app.jobs import Steps
from buffruntime.text import Text


class Indexed(NamedTuple):
    runtime_id: int
    buff: str
    host: str
    source: str | None
    stacks: int


def indexed_instances(moment: Moment) -> Steps[list[Indexed]]:
    """Oldest first."""
    found, keys = [], moment.history.host_keys
    for done, key in enumerate(keys):
        for each in moment.host(key).instances.values():
            found.append(Indexed(each.runtime_id, each.buff, key, each.source, each.stacks))
        yield done / len(keys)
    return sorted(found)


def first_instance(moment: Moment, buff: str) -> Steps[int | None]:
    """The runtime id of that buff's instance on the first host that has one."""
    keys = moment.history.host_keys
    for done, key in enumerate(keys):
        for each in moment.host(key).instances.values():
            if each.buff == buff:
                return each.runtime_id
        yield done / len(keys)
    return None


def indexed_line(names: Names, each: Indexed) -> Line:
    text = Text(
        "{buff} on {host}", buff=names.instance(each.runtime_id), host=names.host(each.host)
    )
    place = Place("buffs", each.buff)
    return Line(text, verbatim(f"×{each.stacks}"), place=place, runtime_id=each.runtime_id)


def index_lines(moment: Moment, words: str = "") -> Steps[list[Line]]:
    """Only instances whose buff, id, host or source has all the words."""
    instances, names = (yield from indexed_instances(moment)), Names(moment.history)

    line = partial(indexed_line, names)

    def grouped(title: Text, part: str) -> Line:
        groups = defaultdict(list)
        for each in instances:
            if (key := getattr(each, part)) is not None:
                groups[key].append(each)
        lines = (group(key, members) for key, members in groups.items())
        return listing(title, lines, len(groups))

    def group(key: str, members: list[Indexed]) -> Line:
        found = listing(verbatim(names.host(key)), map(line, members), len(members))
        found.mark, found.folded = None, True
        return found

    for word in words.casefold().split():
        instances = [
            each
            for each in instances
            if word
            in " ".join(
                (*map(str, each[:4]), str(line(each).text), names.host(each.source))
            ).casefold()
        ]
    if not instances:
        return []
    return [
        grouped(Text("By host"), "host"),
        grouped(Text("By source"), "source"),
        listing(Text("By id"), map(line, instances), len(instances)),
    ]
