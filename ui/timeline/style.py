"""How marks look and what is written beside them, and the shades of a row's colour."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage

from app.naming import name_of
from app.timeline.chart import Word
from app.timeline.rows import Mark, RowKey
from buffruntime.model import Project
from buffruntime.text import Text, number_text
from ui.text import shown
from ui.theme import Colors, series_color


class Look(NamedTuple):
    icon: str
    size: int
    role: str | None = None
    """A field of `Colors`, or None for the row's own colour."""


LOOKS: Final[dict[int, Look]] = {
    Mark.SKIPPED: Look("circle-outline", 6, "muted"),
    Mark.FIRED: Look("flash", 11),
    Mark.REFRESHED: Look("refresh", 11),
    Mark.INSTANT: Look("star-four-points", 13),
    Mark.REPLACED: Look("swap-horizontal", 13),
    Mark.STEP: Look("rhombus", 11, "accent"),
    Mark.PASSED: Look("check-circle", 12, "good"),
    Mark.RESTORED: Look("backup-restore", 14, "accent"),
    Mark.SCALED: Look("speedometer", 14, "warning"),
    Mark.DETACHED: Look("account-minus", 14, "muted"),
    Mark.ATTACHED: Look("account-plus", 14, "good"),
    Mark.INTERRUPTED: Look("cancel", 13, "warning"),
    Mark.REFUSED: Look("close-thick", 12, "error"),
    Mark.DIED: Look("skull", 15, "error"),
    Mark.REVIVED: Look("heart-plus", 14, "good"),
    Mark.PROBLEM: Look("alert", 14, "warning"),
    Mark.FAILED: Look("close-circle", 14, "error"),
}
"""Marks that are missing here show as an edge of their bar."""

_WORDS: Final = {
    "EXPIRED": Text("expired"),
    "MANUAL": Text("removed"),
    "MUTEX_REMOVED": Text("removed by mutex"),
    "REENTRY_REPLACED": Text("replaced"),
    "HOST_DETACHED": Text("host detached"),
    "SYSTEM_RELEASED": Text("released"),
    "SUPERSEDED_BY_RESTORE": Text("snapshot loaded"),
    "DISPELLED": Text("dispelled"),
    "DEPLETED": Text("depleted"),
    "LINK_ENDED": Text("link ended"),
    "HOST_DIED": Text("host died"),
    "HOST_TRANSFERRED": Text("host transferred"),
    "attached": Text("attached"),
    "detached": Text("detached"),
    "died": Text("died"),
    "revived": Text("revived"),
    "interrupted": Text("interrupted"),
    "attach": Text("attach"),
    "detach": Text("detach"),
    "remove": Text("remove"),
    "remove_by_source": Text("remove by source"),
    "damage": Text("damage"),
    "heal": Text("heal"),
    "set": Text("set"),
    "rotation": Text("rotation"),
    "load": Text("load"),
    "restack": Text("change stacks"),
    "subscribed": Text("subscribe"),
    "transfer": Text("transfer"),
}
_WORLD_ROWS: Final = {
    "turns": Text("Turns"),
    "steps": Text("Steps"),
    "expectations": Text("Expectations"),
}
_SECTIONS: Final = {"buff": "buffs", "skill": "skills", "attribute": "attributes"}


def row_name(project: Project, key: RowKey) -> str:
    if key.host is None:
        return shown(_WORLD_ROWS[key.kind])
    if key.kind == "host":
        return name_of(project, "hosts", key.host)
    return name_of(project, _SECTIONS[key.kind], key.name)


def full_row_name(project: Project, key: RowKey) -> str:
    if key.host is None or key.kind == "host":
        return row_name(project, key)
    return f"{name_of(project, 'hosts', key.host)} · {row_name(project, key)}"


def word_text(project: Project, word: Word) -> str:
    sort, name = word
    match sort:
        case "signal":
            return name
        case "buffs" | "skills":
            return name_of(project, sort, name)
        case "scale":
            return shown(Text("time ×{scale}", scale=number_text(float(Fraction(name)))))
        case "actual":
            return shown(Text("got {actual}", actual=name[:40]))
        case "problem":
            return shown(Text("problem"))
    return shown(_WORDS[name]) if name in _WORDS else name


def brief_number(value: float) -> str:
    """To about four figures, for where there is little room."""
    if abs(value) >= 1e6:
        return f"{value:.4g}"
    return number_text(round(value, 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 3))


class Shades(NamedTuple):
    line: QColor
    ink: QColor
    """For icons on `fill`."""
    fill: QColor
    wash: QColor
    hatch: QBrush


def shades_of(project: Project, key: RowKey, theme: Colors) -> Shades:
    if key.kind == "attribute":
        attribute = project.attributes.get(key.name)
        color = theme.good if attribute and attribute.kind == "health" else series_color(key.name)
    elif key.kind in ("buff", "skill"):
        buff = project.buffs.get(key.name) if key.kind == "buff" else None
        color = series_color(key.name, buff.color if buff else None)
    else:
        color = theme.muted if key.host else theme.accent
    return _shades(color.rgb(), theme.base.rgb(), theme.text.rgb())


@lru_cache(1024)
def _shades(rgb: int, base_rgb: int, text_rgb: int) -> Shades:
    color, base, text = QColor(rgb), QColor(base_rgb), QColor(text_rgb)
    if abs(color.lightnessF() - base.lightnessF()) < 0.3:  # it would vanish on this background
        color = mixed(color, text, 0.3)
    fill = mixed(base, color, 0.42)
    hatch = QBrush(mixed(base, color, 0.8), Qt.BrushStyle.BDiagPattern)
    return Shades(color, mixed(color, text, 0.5), fill, mixed(base, color, 0.15), hatch)


@lru_cache
def dashes(rgb: int) -> QBrush:
    """Makes a thin box a dashed line, whether it lies or stands."""
    tile = QImage(4, 4, QImage.Format.Format_ARGB32)
    for x, y in product(range(4), repeat=2):
        tile.setPixel(x, y, rgb if (x + y) % 4 < 2 else 0)
    return QBrush(tile)


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    """Opaque, which paints several times as fast as a see-through colour."""
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


def faded(color: QColor, alpha: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(alpha)
    return result
