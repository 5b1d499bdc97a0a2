"""Validates one entry against its model, and rewords what pydantic finds for designers."""

from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from buffruntime.loading.problems import Fault
from buffruntime.model import Entry
from buffruntime.model.markers import Kinds
from buffruntime.model.project import Vocabulary
from buffruntime.model.sizes import MOST_FAULTS
from buffruntime.model.walking import Path, Shape, shapes_of
from buffruntime.text import Text, TextError, suggesting

_WRONG_TYPE = {
    "string_type": Text("This needs to be text, in quotes."),
    "int_type": Text("This needs to be a whole number, without quotes."),
    "float_type": Text("This needs to be a number, without quotes."),
    "bool_type": Text("This needs to be true or false, without quotes."),
    "list_type": Text("This needs to be a list, in [ ]."),
    "dict_type": Text("This needs to be an object, in {{ }}."),
    "model_type": Text("This needs to be an object, in {{ }}."),
    "string_too_short": Text("This may not be empty."),
}
TOO_MANY_FAULTS = Fault((), Text("Checking stopped here. Mend the other mistakes first."))


class Validation(NamedTuple):
    entry: Entry | None
    """With faults, what remains without the faulty parts, so that it too can be checked."""
    faults: list[Fault]
    cuts: frozenset[Path] = frozenset()
    """The parts left out of `entry`. Nothing found at these paths is about the user's data."""


def validate(model: type[Entry], raw: object, vocabulary: Vocabulary) -> Validation:
    faults: list[Fault] = []
    cuts: set[Path] = set()
    # Cutting a required key spoils its owner, which is then cut in the next round.
    while () not in cuts:
        try:
            remains = _without(raw, cuts, ()) if cuts else raw
            entry = model.model_validate(remains, context=vocabulary.context)
            return Validation(entry, faults, frozenset(cuts))
        except ValidationError as error:
            found = error.errors(include_url=False)
        listed = found[:MOST_FAULTS]
        faults = faults or [Fault(_path(e), _reword(e, model, raw, vocabulary)) for e in listed]
        if len(found) > MOST_FAULTS:
            return Validation(None, [*faults, TOO_MANY_FAULTS])
        more = {_path(e)[:-1] if e["type"] == "missing" else _path(e) for e in found}
        cuts |= {()} if more <= cuts else more
    return Validation(None, faults)


def _without(value: Any, cuts: set[Path], path: Path) -> Any:
    if isinstance(value, dict) and path != ("extra",):
        kept = (key for key in value if (*path, key) not in cuts)
        return {key: _without(value[key], cuts, (*path, key)) for key in kept}
    if isinstance(value, list):
        sound = {
            index: _without(item, cuts, (*path, index))
            for index, item in enumerate(value)
            if (*path, index) not in cuts
        }
        # A sound neighbour stands in for a cut item, so that the others keep their index.
        stand_in = next(iter(sound.values()), None)
        return [sound.get(index, stand_in) for index in range(len(value))] if sound else []
    return value


def _path(details: ErrorDetails) -> Path:
    return tuple(step for step in details["loc"] if step != "[key]")


def _reword(details: ErrorDetails, model: type[Entry], raw: object, words: Vocabulary) -> Text:
    context, path = details.get("ctx", {}), _path(details)
    match details["type"]:
        case "value_error" if isinstance(context["error"], TextError):
            return context["error"].text
        case "missing":
            return Text("“{key}” is required.", key=path[-1])
        case "extra_forbidden":
            message = Text("There is no key “{key}” here.", key=path[-1])
            return suggesting(message, str(path[-1]), _keys_at(model, raw, path[:-1], words))
        case "literal_error":
            choices = context["expected"].replace(" or ", ", ").replace("'", "")
            message = Text("This needs to be one of: {choices}.", choices=choices)
            return suggesting(message, str(details["input"]), choices.split(", "))
        case "greater_than_equal":
            return Text("This needs to be at least {limit:,}.", limit=context["ge"])
        case "less_than_equal":
            return Text("This needs to be at most {limit:,}.", limit=context["le"])
    return _WRONG_TYPE.get(details["type"]) or Text("{message}.", message=details["msg"])


def _keys_at(model: type[BaseModel], raw: Any, path: Path, vocabulary: Vocabulary) -> list[str]:
    shape = Shape(model, False, ())
    for step in path:
        shape = shape.item or shapes_of(model)[str(step)]
        raw = raw[step]
        if kinds := shape.marker(Kinds):
            model = kinds.models(vocabulary.context)[raw[kinds.key]]
        elif isinstance(shape.type, type) and issubclass(shape.type, BaseModel):
            model = shape.type
    return list(model.model_fields)
