"""The base of data that programs write: snapshots, traces and messages."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from buffruntime.codes import LONGEST_MS

Unsigned = Annotated[int, Field(ge=0, le=LONGEST_MS)]
"""A saved count, or time left."""


class Written(BaseModel):
    """Validation stops at a collection's first fault. Listing millions would take all memory."""

    # Pydantic's own "forbid" lists every unknown key.
    model_config = ConfigDict(extra="allow", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="after")
    def _refuse_extra(self) -> Self:
        _refuse_first(self.__pydantic_extra__ or ())
        return self

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _stop_at_first_faults(schema, handler)
        return schema


def _stop_at_first_faults(part: Any, handler: GetCoreSchemaHandler) -> None:
    if isinstance(part, dict):
        if part.get("type") == "definition-ref":
            part = handler.resolve_ref_schema(part)
        if part.get("type") in ("dict", "list", "tuple"):
            part["fail_fast"] = True
        elif part.get("type") == "dataclass" and part["schema"]["type"] == "dataclass-args":
            # It inherits "allow", but has no validator to refuse what that lets in.
            check = partial(_with_known_keys, frozenset(part["fields"]))
            part["schema"] = core_schema.no_info_before_validator_function(check, part["schema"])
        part = [value for key, value in part.items() if key != "default"]
    for each in part if isinstance(part, list) else ():
        _stop_at_first_faults(each, handler)


def _with_known_keys(known: Collection[str], data: Any) -> Any:
    if isinstance(data, dict):
        _refuse_first(key for key in data if key not in known)
    return data


def _refuse_first(unknown_keys: Iterable[object]) -> None:
    for key in unknown_keys:
        raise ValueError(f"the key “{key!s:.80}” is unknown")


def reason_of(error: Exception, inside: str = "") -> str:
    """One line, even for pydantic's errors. `inside` names what was being read."""
    path, reason = [inside] if inside else [], ""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        path += map(str, first["loc"])
        reason = first["msg"].removeprefix("Value error, ")
    return ": ".join(filter(None, (".".join(path), reason or str(error))))
