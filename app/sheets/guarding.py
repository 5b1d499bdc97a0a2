"""Text that a spreadsheet would take for something else."""

import re

_MISTAKABLE = re.compile(
    r"""(?:
        [=+\-@＝＋－＠\t\r].*                       # a formula
      | (?![1-9][0-9]{0,10}$|0$)                   # but a short whole number comes back as it was
        (?=.*\d)[\d\s.,:/%e+\-$¥€£()年月日]+(?:[ap]m)?  # a number, a date or a time
      | \d*[\s\-/]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\s\-/]*\d+
      | \d+[\s\-/]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}
      | true | false | \#N/A | \#[\w/]+[!?]
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def is_mistakable(text: str) -> bool:
    """Such as `=A1`, `-2 * stacks`, `007`, `1e3` or `1-2`, with any apostrophes before it."""
    return bool(_MISTAKABLE.fullmatch(text.lstrip("'")[:200]))
