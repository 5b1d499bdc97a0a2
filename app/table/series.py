"""Values from a first to a last: numbers, or formulas and names with numbers in them."""

import re
from dataclasses import dataclass

from app.forms.specs import Spec
from app.forms.spelling import is_number, read, spell
from buffruntime.model.markers import IsTime
from buffruntime.text import Text, TextError, number_text

_IN_FORMULA = re.compile(r"""(?<![\w.'"#])([0-9]{1,15}(?:\.[0-9]+)?)(?![\w.'"])""")
_IN_TEXT = re.compile(r"([0-9]{1,15})")


@dataclass(frozen=True)
class Blanks:
    """Text with its numbers taken out. `words` stand before, between and after them."""

    words: tuple[str, ...]
    numbers: tuple[str, ...]

    @classmethod
    def of(cls, spec: Spec, text: str) -> Blanks:
        value = read(spec, text) if text.strip() else ""
        if is_number(value):
            return cls(("", ""), (repr(value),))
        pattern = _IN_FORMULA if spec.control == "formula" else _IN_TEXT
        parts = pattern.split(value if isinstance(value, str) else text)
        return cls(tuple(parts[::2]), tuple(parts[1::2]))

    def is_like(self, other: Blanks) -> bool:
        return ["".join(each.split()) for each in self.words] == [
            "".join(each.split()) for each in other.words
        ]

    def filled(self, numbers: list[str]) -> str:
        return "".join(
            word + number for word, number in zip(self.words, [*numbers, ""], strict=True)
        )


@dataclass(frozen=True)
class Series:
    first: str
    last: str
    by_ratio: bool = False
    """Each is the one before times a factor, not plus a step."""
    whole: bool = False

    def texts(self, spec: Spec, count: int) -> list[str]:
        """Raises `TextError` if the first and the last do not differ in numbers alone."""
        first, last = Blanks.of(spec, self.first), Blanks.of(spec, self.last)
        if not first.numbers or not first.is_like(last):
            raise TextError(
                Text("Give two numbers, or two texts that differ only in the numbers in them.")
            )
        is_plain = first.words == ("", "")
        whole = self.whole or spec.control != "formula" or (is_plain and bool(spec.marker(IsTime)))
        runs = [
            self._run(start, end, count, whole)
            for start, end in zip(first.numbers, last.numbers, strict=True)
        ]
        texts = [first.filled(list(numbers)) for numbers in zip(*runs, strict=True)]
        is_amount = is_plain and spec.control != "text"
        return [spell(spec, read(spec, text)) for text in texts] if is_amount else texts

    def _run(self, first: str, last: str, count: int, whole: bool) -> list[str]:
        start, end = float(first), float(last)
        if start == end:
            return [first] * count
        if self.by_ratio and start * end <= 0:
            raise TextError(Text("Equal ratios need two numbers on the same side of zero."))
        shares = [at / max(1, count - 1) for at in range(count)]
        values = [
            start * (end / start) ** share if self.by_ratio else start + (end - start) * share
            for share in shares
        ]
        if whole:
            digits = len(first) if first.startswith("0") and first.isdigit() else 0
            return [str(int((value + 0.5) // 1)).zfill(digits) for value in values]
        decimals = 3 + max(len(each.partition(".")[2]) for each in (first, last))
        return [
            number_text(round(value, decimals) if "e" not in first else value) for value in values
        ]


def continued(spec: Spec, texts: list[str], count: int) -> str:
    """A likely last of `count`: at the pace of the first two, or else a step up each time."""
    try:
        first, *rest = (Blanks.of(spec, text) for text in texts[:2])
    except TextError:
        return texts[0]
    if not first.numbers:
        return texts[0]
    starts = [float(number) for number in first.numbers]
    if rest and first.is_like(rest[0]) and first.numbers != rest[0].numbers:
        steps = [float(number) - at for number, at in zip(rest[0].numbers, starts, strict=True)]
    else:
        is_amount = spec.control == "formula" or spec.marker(IsTime)
        steps = [0] * (len(starts) - 1) + [starts[-1] / 10 or 1 if is_amount else 1]
    numbers = [number_text(at + step * (count - 1)) for at, step in zip(starts, steps, strict=True)]
    if first.words == ("", "") and spec.marker(IsTime):
        return spell(spec, round(float(numbers[0])))
    return first.filled(numbers)
