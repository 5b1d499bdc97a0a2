"""What the user does to a host, on its way to being a step at the playhead."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from app.debugging import wording
from app.debugging.names import Names
from app.debugging.narration import Narrator
from app.forms import spelling
from app.forms.specs import Spec, specs_of
from app.refactoring.entries import create
from app.scenarios.editing import is_running_its_scenario, scenario_address
from app.session import Session
from buffruntime import Project
from buffruntime.loading.validation import validate
from buffruntime.model import Scenario
from buffruntime.model.markers import IsSource, Ref, Selects
from buffruntime.model.steps import STEPS
from buffruntime.text import Text, TextError, suggesting


class FieldError(TextError):
    def __init__(self, key: str, text: Text) -> None:
        super().__init__(text)
        self.key = key


def specs_for(kind: str) -> Mapping[str, Spec]:
    return specs_of(STEPS.built_in[kind])


def named_ids(project: Project, section: str) -> dict[str, str]:
    """What to show → the id. Names that several entries share are told apart by their ids."""
    entries = project.section(section).values()
    uses = Counter(entry.label for entry in entries)
    return {
        entry.label if uses[entry.label] == 1 else f"{entry.label} ({entry.id})": entry.id
        for entry in entries
    }


def choices_for(project: Project, spec: Spec) -> dict[str, str] | None:
    """As `named_ids`; None for a field that is only typed."""
    if marker := spec.marker(Ref) or spec.marker(Selects):
        return named_ids(project, marker.section)
    return named_ids(project, "hosts") if spec.marker(IsSource) else None


def step_from(project: Project, kind: str, texts: Mapping[str, str]) -> dict[str, Any]:
    """A valid step from what was typed or picked for each key. Raises `FieldError`."""
    step: dict[str, Any] = {"kind": kind}
    for key, text in texts.items():
        spec = specs_for(kind)[key]
        try:
            if text.strip():
                step[key] = _read(project, spec, text.strip())
            elif spec.required:
                raise TextError(Text("This needs a value."))
        except TextError as error:
            raise FieldError(key, error.text) from None
    for fault in validate(Scenario, {"id": "draft", "steps": [step]}, project.vocabulary).faults:
        raise FieldError(next((key for key in texts if key in fault.path), ""), fault.message)
    return step


def record(session: Session, step: dict[str, Any]) -> Text:
    """Adds the step. Returns what to tell the user: that, or why it came to nothing."""
    words = wording.command(
        Names(session.history), step["kind"], dict(STEPS.built_in[step["kind"]](**step))
    )
    session.act(step, words)
    if session.game:
        return Text("Sent to the game: {step}", step=words)
    if not is_running_its_scenario(session):
        return Text(
            "The step was added, but the scenario does not run until its errors are mended."
        )
    refusal = None if session.is_catching_up else _refusal_of_last_step(session)
    return refusal or Text("Added to the scenario: {step}", step=words)


def removal(session: Session, host: str, runtime_id: int) -> dict[str, Any]:
    """The step that removes just that instance."""
    instances = session.host(host).instances
    buff = instances[runtime_id].buff
    alike = [key for key, each in instances.items() if each.buff == buff]
    which = {"nth": alike.index(runtime_id) + 1} if len(alike) > 1 else {}
    return {"kind": "remove", "host": host, "buffs": buff, **which}


def add_host(session: Session) -> None:
    """A new mock host, selected, and present in the scenario that is playing."""
    document = session.document
    with document.edit(Text("Add a host")):
        address = create(document, "hosts")
        scenario = scenario_address(session)
        if scenario and isinstance(hosts := document.get(scenario, ("hosts",)), list):
            document.set(scenario, ("hosts", len(hosts)), document.get(address, ("id",)))
    session.select_entry(address, ("name",))


def _read(project: Project, spec: Spec, text: str) -> Any:
    choices = choices_for(project, spec)
    if choices is None:
        return spelling.read(spec, text)
    known = {name: name for name in choices.values()} | choices
    loosely = {shown.casefold(): name for shown, name in known.items()}
    if found := known.get(text) or loosely.get(text.casefold()):
        return found
    if spec.marker(IsSource) or (spec.marker(Selects) and text.startswith("#")):
        return text
    raise TextError(suggesting(Text("There is no “{name}”.", name=text), text, known))


def _refusal_of_last_step(session: Session) -> Text | None:
    trace, cursor = session.trace, session.cursor
    step = refusal = None
    for each in trace.records(trace.end_at(cursor.real_ms - 1), cursor.end):
        if each.kind == "step":
            step, refusal = each, None
        elif step and each.kind in ("refused", "cast_refused") and each.cause is not None:
            refusal = each if trace[each.cause].cause == step.seq else refusal
    return Narrator(session.history, session.feed.scenario).line(refusal) if refusal else None
