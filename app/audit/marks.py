"""The pairs in which order matters, for the mutex matrix."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from app.audit.ordering import Ordering
from app.audit.stage import Stage
from buffruntime import Project
from buffruntime.text import Text

Pair = tuple[str, str]


class OrderMarks(Mapping[Pair, Text]):
    """Without those that are intended. Kept as sets, since one rule can cover a million pairs."""

    def __init__(self, project: Project, report: Callable[[float], None]) -> None:
        self._rivals: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        ordering = Ordering(Stage(project))
        for finding in ordering.findings(lambda done: report(done / len(ordering.suspects))):
            for these, those in () if finding.is_dismissed(project) else finding.clashes:
                for names, rivals in {(these, those), (those, these)}:
                    for name in names:
                        self._rivals[name].append(rivals)

    def __getitem__(self, pair: Pair) -> Text:
        one, other = pair
        if one == other or not any(other in rivals for rivals in self._rivals.get(one, ())):
            raise KeyError(pair)
        return Text("The result depends on which of the two comes first: see the Audit panel.")

    def __iter__(self) -> Iterator[Pair]:
        for one, groups in self._rivals.items():
            yield from ((one, other) for rivals in groups for other in rivals if other != one)

    def __len__(self) -> int:
        return sum(1 for _ in self)
