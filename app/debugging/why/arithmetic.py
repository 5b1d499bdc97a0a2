"""A stat's value, derived again from its base and the modifiers on its host."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import Final, NamedTuple

from app.debugging.evaluation import Evaluation, Evaluator
from app.debugging.lines import Place
from app.debugging.moments import HostParty, Moment
from buffruntime.formula import Party, floor, nearest
from buffruntime.trace import InstanceState

_DEEPEST: Final = 12
"""How far to follow stats that read stats, in search of a way back to the first."""
Stat = tuple[str, str]
"""(host, attribute)."""


class Term(NamedTuple):
    instance: InstanceState
    op: str
    place: Place
    evaluation: Evaluation


@dataclass
class Arithmetic:
    base: float
    terms: list[Term] = field(default_factory=list)
    """Oldest instance first, those of suppressed instances too."""
    added: float = 0.0
    percent: float = 0.0
    product: float = 1.0
    replacement: Term | None = None
    modified: float = 0.0
    rounded: float = 0.0
    low: float | None = None
    high: float | None = None
    value: float = 0.0

    @property
    def scale(self) -> float:
        return max(0.0, 1.0 + self.percent / 100.0)

    def take(self, term: Term) -> None:
        self.terms.append(term)
        amount = term.evaluation.value
        if amount is None or term.instance.suppressed_by is not None:
            return
        if term.op == "add":
            self.added += amount
        elif term.op == "percent":
            self.percent += amount
        elif term.op == "multiply":
            self.product *= amount
        else:
            self.replacement = term

    def conclude(self, rounding: str) -> None:
        value = (self.base + self.added) * self.scale * self.product
        if self.replacement is not None:
            value = self.replacement.evaluation.value or 0.0
        self.modified = value if isfinite(value) else self.base
        self.rounded = {"floor": floor, "nearest": nearest}.get(rounding, float)(self.modified)
        value = self.rounded if self.high is None else min(self.rounded, self.high)
        self.value = value if self.low is None else max(self.low, value)


def derive(moment: Moment, host: str, name: str) -> Arithmetic:
    """The host must have that stat."""
    return _Derivation(moment).derive((host, name))


class _Derivation(Mapping[str, Party]):
    """The hosts as a modifier sees them: a stat read while it is being derived gives its base."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._path: list[Stat] = []
        self._reached = _DEEPEST
        """The shallowest place on the path that the present derivation has come back to."""
        self._known: dict[Stat, tuple[float, int]] = {}

    def __getitem__(self, key: str) -> Party:
        if key not in self.moment:
            raise KeyError(key)
        return _Reader(self, key)

    def __iter__(self) -> Iterator[str]:
        return iter(self.moment)

    def __len__(self) -> int:
        return len(self.moment)

    def derive(self, stat: Stat) -> Arithmetic:
        key, name = stat
        project, host = self.moment.project, self.moment.host(key)
        sums, evaluator = Arithmetic(host.bases[name]), Evaluator(self.moment, parties=self)
        self._path.append(stat)
        for instance in host.instances.values():
            buff = project.buffs.get(instance.buff)
            for position, modifier in enumerate(buff.modifiers if buff else ()):
                if modifier.attribute == name:
                    subject = self.moment.subject(key, instance)
                    subject.host = _Reader(self, key)
                    place = Place("buffs", instance.buff, ("modifiers", position, "value"))
                    evaluation = evaluator.explain(modifier.value, subject)
                    sums.take(Term(instance.copy(), modifier.op, place, evaluation))
        attribute = project.attributes.get(name)
        if attribute is not None:
            sums.low, sums.high = self._bound(key, attribute.min), self._bound(key, attribute.max)
        sums.conclude(attribute.rounding if attribute else "none")
        self._path.pop()
        return sums

    def read(self, stat: Stat, recorded: float) -> float:
        host, depth = self.moment.host(stat[0]), len(self._path)
        if stat in self._path:
            self._reached = min(self._reached, self._path.index(stat))
            return host.bases[stat[1]]
        if stat[1] not in host.bases or not host.attached or depth >= _DEEPEST:
            return recorded
        if stat not in self._known:
            outer, self._reached = self._reached, _DEEPEST
            value = self.derive(stat).value
            self._known[stat] = (value if self._reached < depth else recorded, self._reached)
            self._reached = outer
        value, reached = self._known[stat]
        self._reached = min(self._reached, reached)
        return value

    def _bound(self, key: str, bound: float | str | None) -> float | None:
        if not isinstance(bound, str):
            return None if bound is None else float(bound)
        recorded = self.moment.host(key).values.get(bound)
        return None if recorded is None else self.read((key, bound), recorded)


class _Reader(HostParty):
    def __init__(self, derivation: _Derivation, key: str) -> None:
        super().__init__(derivation.moment, key)
        self._derivation = derivation

    def read(self, attribute: str) -> float:
        return self._derivation.read((self.key, attribute), super().read(attribute))
