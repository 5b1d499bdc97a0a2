"""The encoding of a text file. Where it is in doubt, the user says."""

import re
from contextlib import suppress
from typing import Final

import chardet

from app.sheets.grid import SheetError
from buffruntime.text import Text

_KNOWN: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")
"""Offered more legacy encodings, chardet takes GBK for them in a sheet with little Chinese."""
_KOREAN: Final = "cp949"
"""Its text is nearly always valid GBK too, so where it scores best the user is asked."""
_LIKELY: Final = 0.005
"""Text in other encodings that happens to be valid GBK mostly scores less."""
_SURE: Final = 0.95
"""A few GBK characters can happen to be valid UTF-8, which chardet then says less surely."""
_OFFERED: Final = ("GBK", "Windows-1252", "Windows-1251", "Big5", "cp932", "cp949")


class EncodingError(SheetError):
    """The file could be in several encodings."""

    def __init__(self, name: str, content: bytes) -> None:
        super().__init__(Text("The encoding of {name} is not clear.", name=name))
        self.samples: dict[str, str] = {}
        """For each encoding that fits, how the first word that is not ASCII reads in it."""
        for encoding in _OFFERED:
            with suppress(UnicodeDecodeError):
                if word := re.search(r"\w{0,8}[^\0-\x7f][^\0-@]{0,8}", content.decode(encoding)):
                    self.samples[encoding] = word[0]


def decoded(name: str, content: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and its encoding if that is a guess. Raises `SheetError`."""
    guess = None
    if encoding is None:
        encoding, confidence = _detected(content)
        if confidence < _LIKELY or str(encoding).lower() == _KOREAN:
            raise EncodingError(name, content)
        if encoding is None:
            raise SheetError(Text("{name} is neither text nor an xlsx workbook.", name=name))
        guess = encoding if confidence < _SURE else None
    try:
        return content.decode(encoding).removeprefix("\ufeff"), guess
    except LookupError as error:
        raise SheetError(Text("No encoding is called “{name}”.", name=encoding)) from error
    except UnicodeError as error:
        message = Text("{name} is cut off, or is not {encoding}.", name=name, encoding=encoding)
        raise SheetError(message) from error


def is_unicode(content: bytes) -> bool:
    encoding, confidence = _detected(content)
    return confidence >= _LIKELY and str(encoding).lower().startswith("utf")


def _detected(content: bytes) -> tuple[str | None, float]:
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*_KNOWN, _KOREAN),
        no_match_encoding=None,
    )
    return found["encoding"], found["confidence"]
