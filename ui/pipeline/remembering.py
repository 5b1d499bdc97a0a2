"""Settings that belong to one file or project."""

from hashlib import sha256
from pathlib import Path


def settings_key(group: str, path: Path) -> str:
    """A path itself will not do: its slashes would make groups."""
    return f"{group}/{sha256(bytes(path.resolve())).hexdigest()[:16]}"
