"""The words for yes and no that any cell takes, typed or imported."""

from typing import Final

TRUTHS: Final = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "x", "✓", "是"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "否"), False),
}
