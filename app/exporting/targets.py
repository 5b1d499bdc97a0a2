"""Where a project was last exported, so that one key can do it again."""

from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from app.exporting.formats import FORMATS, Format
from buffruntime.loading import SUFFIX


@dataclass(frozen=True)
class Target:
    format: str
    path: Path
    stamp: int | None = None
    """Of what the last export left there; None before the first."""

    @property
    def holds_other_work(self) -> bool:
        """Whether an export would replace something that the last one did not write."""
        if self.stamp is not None and not FORMATS[self.format].editable:
            return False
        return bool(_files_at(self.path)) and self.stamp != self.stamped().stamp

    def stamped(self) -> Target:
        times = [(each.name, each.stat().st_mtime_ns) for each in _files_at(self.path)]
        return Target(self.format, self.path, crc32(ascii(times).encode()))


def suggested_path(format: Format, project: Path | None, name: str) -> Path:
    """Beside the project, since a file inside it could be taken for a part of it."""
    folder = (project.absolute().parent if project else Path.home()) / "export"
    stem = name.removesuffix(SUFFIX)
    return folder / (stem + (format.suffix or f"-{format.name}"))


def _files_at(path: Path) -> list[Path]:
    try:
        found = sorted(path.iterdir()) if path.is_dir() else [path]
        return [each for each in found if each.is_file() and not each.name.startswith((".", "~$"))]
    except OSError:  # the export will say why
        return []
