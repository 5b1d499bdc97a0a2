"""Formula text to a syntax tree, within the limits, with errors at character positions."""

import ast
import re
import warnings
from typing import Final

from buffruntime.text import Text, TextError

LONGEST: Final = 2000
DEEPEST: Final = 50
TOO_LONG: Final = Text(
    "A formula may have at most {limit:,} characters, with its named formulas expanded.",
    limit=LONGEST,
)
TOO_DEEP: Final = Text("A formula may nest at most {limit} levels deep.", limit=DEEPEST)

_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_FULL_WIDTH = re.compile("[（），＜＞＝＋－＊／％‘’“”。]")


class FormulaSyntaxError(TextError):
    """A formula that cannot be compiled; `span` is the range of characters at fault."""

    def __init__(self, text: Text, span: tuple[int, int]) -> None:
        super().__init__(text)
        self.span = span


class Syntax:
    """The tree of one formula, and the way back from its nodes to the text."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise FormulaSyntaxError(TOO_LONG, (LONGEST, len(text)))
        one_line = re.sub(r"\s", " ", text)
        self._text = one_line.lstrip()
        self._indent = len(one_line) - len(self._text)
        self._refuse_look_alikes(one_line)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(self._text, mode="eval").body
        except SyntaxError as error:
            if "too many nested" in error.msg:
                raise FormulaSyntaxError(TOO_DEEP, (0, len(text))) from None
            start = min(self._indent + (error.offset or len(text)) - 1, len(text) - 1)
            message = Text("This is not a formula: {reason}.", reason=error.msg.rstrip(".?"))
            raise FormulaSyntaxError(message, (start, start + 1)) from None
        except RecursionError, MemoryError:
            raise FormulaSyntaxError(TOO_DEEP, (0, len(text))) from None
        except ValueError:
            message = Text("This formula holds a character that cannot be read.")
            raise FormulaSyntaxError(message, (0, len(text))) from None

    def span(self, node: ast.expr) -> tuple[int, int]:
        encoded = self._text.encode()  # ast counts UTF-8 bytes
        start, end = (len(encoded[:at].decode()) for at in (node.col_offset, node.end_col_offset))
        return self._indent + start, self._indent + end

    @staticmethod
    def _refuse_look_alikes(text: str) -> None:
        if not text.strip():
            raise FormulaSyntaxError(Text("The formula is empty."), (0, len(text)))
        bare = _QUOTED.sub(lambda quoted: " " * len(quoted[0]), text)
        if wide := _FULL_WIDTH.search(bare):
            message = Text("“{sign}” is a full-width sign: type the ASCII one.", sign=wide[0])
            raise FormulaSyntaxError(message, wide.span())
        # Python would read the rest of the line as a comment.
        if comment := re.search("#", bare):
            message = Text("Put a tag in quotes, as in host.has('#debuff').")
            raise FormulaSyntaxError(message, comment.span())
