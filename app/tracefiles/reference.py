"""The table of records in docs/trace.md: `python -m app.tracefiles.reference` prints it."""

from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from buffruntime.codes import Code, Reason
from buffruntime.trace import FACTS

_NAMES: dict[Any, str] = {
    int: "integer",
    float: "number",
    str: "text",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    Reason: "reason",
    **dict.fromkeys((Code, *get_args(Code)), "code"),
}


def record_table() -> str:
    rows = ["| Kind | Fields, in order | Notes |", "|---|---|---|"]
    for kind, fact in FACTS.items():
        hints = get_type_hints(fact).items()
        fields = "<br>".join(f"`{name}`: {_type_text(hint)}" for name, hint in hints)
        is_written = not fact.__doc__.startswith(f"{fact.__name__}(")
        notes = " ".join(cleandoc(fact.__doc__).split()) if is_written else ""
        rows.append(f"| `{kind}` | {fields} | {notes} |")
    return "\n".join(rows)


def _type_text(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _NAMES:
        return _NAMES[hint]
    if origin is Literal:
        return ", ".join(f"`{each}`" for each in arguments)
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(_type_text, arguments)))
    if origin is dict:
        return f"object of {_type_text(arguments[1])}"
    if arguments[-1] is Ellipsis:
        return f"list of {_type_text(arguments[0])}"
    return f"[{', '.join(map(_type_text, arguments))}]"


if __name__ == "__main__":
    print(record_table())
