"""The base of data that programs write: snapshots, traces and messages."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, ValidationError, model_validator
from pydantic_core import CoreSchema


class Written(BaseModel):
    """Validation stops at a collection's first fault. Listing millions would take all memory."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="after")
    def _refuse_unknown_keys(self) -> Self:
        for key in self.__pydantic_extra__ or ():
            raise ValueError(f"the key “{key[:80]}” is unknown")
        return self

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def hasten(part: Any) -> None:
            if isinstance(part, dict):
                if part.get("type") == "definition-ref":
                    part = handler.resolve_ref_schema(part)
                if part.get("type") in ("dict", "list", "tuple"):
                    part["fail_fast"] = True
                part = [value for key, value in part.items() if key != "default"]
            for each in part if isinstance(part, list) else ():
                hasten(each)

        hasten(schema := handler(source))
        return schema


def reason_of(error: Exception, inside: str = "") -> str:
    """One line, even for pydantic's errors. `inside` names what was being read."""
    path, reason = [inside] if inside else [], ""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        path += map(str, first["loc"])
        reason = first["msg"].removeprefix("Value error, ")
    return ": ".join(filter(None, (".".join(path), reason or str(error))))
