"""The bundled example projects."""

from pathlib import Path
from typing import Final

DEFAULT: Final = "rpg"
EXAMPLES: Final = {
    name: Path(__file__).parent / name for name in ("rpg", "mmo", "cards", "elements")
}
"""Name → the project's folder."""
