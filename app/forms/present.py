"""What a formula comes to at the playhead. No random number is drawn for it."""

from functools import cached_property
from typing import Any, Final, NamedTuple

from app.debugging.evaluation import Evaluation, Evaluator, Event, Frame
from app.debugging.moments import Moment, Subject
from app.durations import format_duration
from app.forms.entries import EntryForm, Field
from app.forms.formulas import check
from app.forms.spelling import is_number
from app.forms.staging import cast_for, staged
from app.history import History
from app.naming import name_of
from app.session import Session
from buffruntime.formula import FormulaSyntaxError
from buffruntime.model.markers import IsFormula, IsTime
from buffruntime.text import Text, number_text

_MIDDLING_DRAWS: Final = (0.5,) * 200
_SAMPLE_HIT: Final = 100


class Reading(NamedTuple):
    value: Text
    basis: Text
    """Whose numbers it was worked out from."""


class _Setting(NamedTuple):
    moment: Moment
    subject: Subject
    basis: Text
    is_random: bool = False
    """Whether a made-up instance's vars took random numbers."""


class PresentValues:
    """One entry's formulas at one moment: on a live instance of the buff, or else a made-up one."""

    def __init__(self, session: Session, entry: EntryForm) -> None:
        self._session, self._entry = session, entry

    def reading(self, field: Field) -> Reading | None:
        """None for a plain number, a formula with errors, or one that needs two applications."""
        formula = field.value
        if not isinstance(formula, str) or self._entry.address.section == "strategies":
            return None
        try:
            parsed = check(field, formula)
        except FormulaSyntaxError:
            return None
        found = self._evaluate(formula, self._setting)
        if found.value is None:
            return Reading(found.result, self._setting.basis)
        is_random = found.draws or (self._setting.is_random and "vars" in parsed.names)
        is_condition = found.is_condition or field.spec.marker(IsFormula) == IsFormula("condition")
        if is_condition:
            truth = Text("true now") if found.value else Text("false now")
            return Reading(Text("by chance") if is_random else truth, self._setting.basis)
        spelled = format_duration if field.spec.marker(IsTime) else number_text
        number = spelled(round(found.value, 4))
        value = Text("≈ {value}", value=number) if is_random else Text("= {value}", value=number)
        if "event.amount" in parsed.code:
            value = Text("{value} for a hit of {hit}", value=value, hit=_SAMPLE_HIT)
        return Reading(value, self._setting.basis)

    def number(self, formula: str) -> float | None:
        """For a description's placeholder."""
        return self._evaluate(formula, self._setting).value

    def _evaluate(self, formula: float | str, setting: _Setting) -> Evaluation:
        moment, subject = setting.moment, setting.subject
        other = moment.get(subject.source or "", subject.host)
        frame = Frame(other, subject.host, Event(_SAMPLE_HIT), tick=1)
        return Evaluator(moment, _MIDDLING_DRAWS).explain(formula, subject, frame)

    @cached_property
    def _setting(self) -> _Setting:
        return self._live() or self._made_up()

    def _live(self) -> _Setting | None:
        session, buff = self._session, self._entry.child("id").value
        if not session.is_local or self._entry.address.section != "buffs":
            return None
        moment, chosen = Moment(session.history, *session.cursor), session.selection
        for key in dict.fromkeys([*filter(None, [chosen.host]), *session.history.host_keys]):
            own = [each for each in moment.host(key).instances.values() if each.buff == buff]
            if own:
                instance = next((x for x in own if x.runtime_id == chosen.runtime_id), own[0])
                basis = Text("At the playhead, on {host}.", host=self._host_name(key))
                return _Setting(moment, moment.subject(key, instance.copy()), basis)
        return None

    def _made_up(self) -> _Setting:
        entry, project = self._entry, self._entry.document.project
        cast = cast_for(project, str(entry.child("id").value), self._session.scenario_id)
        history = History(staged(project, cast).trace)
        history.catch_up()
        moment = Moment(history, 0, 0, history.trace.end)
        captured: dict[str, float] = {}
        stacks, limit = (_number(entry.child(key).value, 1) for key in ("stacks", "max_stacks"))
        subject = Subject(moment.party(cast.host), cast.source, stacks, limit, captured)
        basis = Text(
            "With the base values of {host}, cast by {source}.",
            host=self._host_name(cast.host),
            source=self._host_name(cast.source),
        )
        setting = _Setting(moment, subject, basis)

        def capture(field: Field) -> float:
            nonlocal setting
            formula = field.value if isinstance(field.value, str) else _number(field.value, 0)
            found = self._evaluate(formula, setting)
            setting = setting._replace(is_random=setting.is_random or bool(found.draws))
            return found.value or 0

        for var in entry.child("vars").items():
            captured[str(var.step)] = capture(var)
        subject.strength = capture(entry.child("strength"))
        subject.remaining_ms = round(capture(entry.child("duration_ms"))) or -1
        subject.remaining_turns = round(capture(entry.child("duration_turns"))) or -1
        return setting

    def _host_name(self, key: str) -> str:
        return name_of(self._entry.document.project, "hosts", key)


def _number(value: Any, otherwise: int) -> Any:
    return value if is_number(value) and abs(value) < 1e300 else otherwise
