"""Reads a JSON file that a person or another program wrote, with errors that name the place."""

import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from buffruntime.text import Text, TextError


def read_model[M: BaseModel](model: type[M], path: Path) -> M:
    """Raises `TextError`, as do the others here."""
    return parse_model(model, read_text(path), str(path))


def parse_model[M: BaseModel](model: type[M], text: str, place: str) -> M:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        place = ": ".join(filter(None, (place, ".".join(map(str, fault["loc"])))))
        raise TextError(Text("{place}: {reason}", place=place, reason=reason)) from error


def read_text(path: Path) -> str:
    try:
        content = path.read_bytes()
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        message = Text("{path} cannot be read: {reason}.", path=path, reason=error.strerror)
        raise TextError(message) from error
    except UnicodeDecodeError as error:
        raise TextError(Text("{path} is not UTF-8 text.", path=path)) from error
