"""Messages for people, kept apart from their values so that a window can translate them."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from unicodedata import normalize


class Text:
    """An English `str.format` template with its values, which may be `Text` themselves."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        if isinstance(reason := self.values.get("reason"), str):
            values["reason"] = translate(reason)  # English from Python, the system or a trace
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.render() == other.render()

    def __hash__(self) -> int:
        return hash(self.template)


class TextError(ValueError):
    """An error whose message is meant for a user."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


_MOST_CANDIDATES = 50


def suggesting(message: Text, wrong: str, known: Iterable[str]) -> Text:
    """The message, followed by the known name nearest to the wrong one if any is near."""
    wrong = normalize("NFKC", wrong[:100]).strip().casefold()  # full-width letters too
    folded = {name.casefold(): name for name in known}
    candidates = sorted(folded)
    if len(candidates) > _MOST_CANDIDATES:
        # difflib is too slow for thousands of names: keep those that share most letter pairs.
        pairs = {wrong[start : start + 2] for start in range(len(wrong))}
        candidates.sort(key=lambda name: -sum(pair in name for pair in pairs))
    nearest = get_close_matches(wrong, candidates[:_MOST_CANDIDATES], n=1)
    if not nearest:
        return message
    return Text("{message} Did you mean “{name}”?", message=message, name=folded[nearest[0]])


def number_text(value: float) -> str:
    """A number as a designer would write it: 15, 0.25, 346.666667."""
    if abs(value) >= 1e15 or 0 < abs(value) < 1e-4:
        return f"{value:.6g}"
    return f"{value + 0.0:.6f}".rstrip("0").rstrip(".")
