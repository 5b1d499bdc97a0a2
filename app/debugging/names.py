"""What people call the things that records name by id."""

from pydantic import BaseModel

from app.debugging.moments import counts_turns
from app.durations import format_duration
from app.forms.specs import kind_label, literal, specs_of
from app.history import History
from app.naming import name_of
from buffruntime.codes import ENDLESS
from buffruntime.model import Trigger
from buffruntime.model.effects import EFFECTS
from buffruntime.model.walking import Path
from buffruntime.text import Text, number_text


class Names:
    def __init__(self, history: History) -> None:
        self._history = history

    def entry(self, section: str, name: str | None) -> str:
        return name_of(self._history.trace.project, section, name or "")

    def host(self, key: str | None) -> str:
        return self.entry("hosts", key)

    def buff(self, name: str | None) -> str:
        return self.entry("buffs", name)

    def skill(self, name: str | None) -> str:
        return self.entry("skills", name)

    def attribute(self, name: str | None) -> str:
        return self.entry("attributes", name)

    def origin(self, name: str | None) -> str:
        """A buff or a skill."""
        return self.buff(name) if name in self._history.trace.project.buffs else self.skill(name)

    def instance(self, runtime_id: int | None) -> str:
        """`Burn #3`."""
        life = self._history.life(runtime_id)
        return f"{self.buff(life.buff)} #{runtime_id}" if life else f"#{runtime_id}"


def clock_text(ms: int) -> str:
    """A clock's reading, in seconds that line up in a column."""
    return f"{ms // 1000}.{ms % 1000:03}"


def length_text(length: int, clock: str) -> Text:
    """A length of time on that clock."""
    if length == ENDLESS:
        return Text("no limit")
    if counts_turns(clock):
        return Text("1 turn") if length == 1 else Text("{count} turns", count=length)
    return Text("{time}", time=format_duration(length))


def values_text(values: dict[str, float]) -> str:
    return ", ".join(f"{name} = {number_text(value)}" for name, value in values.items())


def choice_text(model: type[BaseModel], key: str, value: str) -> Text:
    """As the model's form calls it."""
    return literal(kind_label(model, value, key))


def field_text(model: type[BaseModel], path: Path) -> Text:
    """A field's label; or, for an item of a dict, its key."""
    if len(path) > 1:
        return Text("{value}", value=path[-1])
    return literal(specs_of(model)[str(path[0])].label)


def trigger_text(trigger: Trigger) -> Text:
    return choice_text(type(trigger), "on", trigger.on)


def effect_text(kind: str) -> Text:
    model = EFFECTS.built_in.get(kind)
    return choice_text(model, "kind", kind) if model else Text("{value}", value=kind)
