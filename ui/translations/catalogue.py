"""A Qt `.ts` file as a dict from English to its translation, which is empty until written."""

import subprocess
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ui.text import CONTEXT


def read(path: Path) -> dict[str, str]:
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
    }


def write(path: Path, messages: Mapping[str, str]) -> None:
    """Sorted and with no locations, so that it changes only when the wording does."""
    root = Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for source, translation in sorted(messages.items()):
        message = SubElement(context, "message")
        SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def release(path: Path) -> None:
    """Compiles it to the `.qm` file beside it, which is what Qt loads."""
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    # A running window has the old file mapped into memory, and would be hurt by overwriting it.
    fresh = path.with_suffix(".new")
    subprocess.run([lrelease, "-silent", path, "-qm", fresh], check=True)
    fresh.replace(path.with_suffix(".qm"))


def fits(source: str, translation: str) -> bool:
    """Whether both have the same placeholders, with the same format specs."""
    try:
        return _placeholders(source) == _placeholders(translation)
    except ValueError:  # a stray brace
        return False


def _placeholders(template: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(template) if part[1] is not None}
