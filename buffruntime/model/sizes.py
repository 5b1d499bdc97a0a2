"""Keeps a mass of mistakes from taking all memory: each costs far more than the value at fault."""

from typing import Any, Final

from pydantic import ValidationError, ValidatorFunctionWrapHandler

from buffruntime.text import Text, TextError

MOST_VALUES: Final = 100_000
MOST_FAULTS: Final = 1000
"""How many one entry lists."""
_NOT_COUNTED: Final = ("extra", "snapshot", "steps")
"""The first two are not looked into, and each step is counted by itself."""


def of_sane_size(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    count, waiting = len(data), [data[key] for key in data if key not in _NOT_COUNTED]
    for value in waiting:
        if count > MOST_VALUES:
            raise TextError(Text("This may hold {limit:,} values.", limit=MOST_VALUES))
        if isinstance(value, dict | list):
            count += len(value)
            waiting += value.values() if isinstance(value, dict) else value
    return data


def until_too_many_faults(items: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """For a list that may be very long."""
    if not isinstance(items, list):
        return validate(items)
    valid, faults = [], 0
    for position, item in enumerate(items):
        try:
            valid += validate([item])
        except ValidationError as error:
            faults += error.error_count()
        if faults > MOST_FAULTS:
            return validate(items[: position + 1])
    return validate(items) if faults else valid  # so that faults get their true positions
