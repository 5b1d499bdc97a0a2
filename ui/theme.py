"""Colours, icons and fonts. Widgets that paint themselves ask `colors()` each time they do."""

from colorsys import hls_to_rgb
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal
from zlib import crc32

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication
lazy import qtawesome

Choice = Literal["system", "light", "dark"]


@dataclass(frozen=True)
class Colors:
    is_dark: bool
    window: QColor
    base: QColor
    """Behind lists, fields and plots."""
    alternate: QColor
    """Every other row; a card on `base`."""
    button: QColor
    border: QColor
    grid: QColor
    text: QColor
    muted: QColor
    accent: QColor
    selection: QColor
    """A wash that `text` is readable on."""
    good: QColor
    warning: QColor
    error: QColor


_LIGHT_AND_DARK = {
    "window": ("#f1f2f5", "#25272d"),
    "base": ("#ffffff", "#1b1d22"),
    "alternate": ("#f6f7f9", "#22252b"),
    "button": ("#f8f9fb", "#31343c"),
    "border": ("#cfd3da", "#3d414b"),
    "grid": ("#e7e9ee", "#2c2f37"),
    "text": ("#1e2229", "#e1e4ea"),
    "muted": ("#636b78", "#969eac"),
    "accent": ("#2563cf", "#6aa5ff"),
    "selection": ("#d5e4fb", "#2b4269"),
    "good": ("#1b7f45", "#5cc689"),
    "warning": ("#9c6200", "#e5b04c"),
    "error": ("#c5303a", "#f4787f"),
}
LIGHT, DARK = (
    Colors(dark, **{name: QColor(pair[dark]) for name, pair in _LIGHT_AND_DARK.items()})
    for dark in (False, True)
)
_INKS = {name: QColor(light) for name, (light, _) in _LIGHT_AND_DARK.items()}
"""Icons hold on to these, so changing them in place recolours every icon."""
_in_use = LIGHT


def colors() -> Colors:
    """Those in use. When they change, every widget gets a `PaletteChange` event."""
    return _in_use


def wash(color: QColor, alpha: int) -> QColor:
    """That colour, seen through: 0 is clear and 255 solid."""
    return QColor(color.red(), color.green(), color.blue(), alpha)


def series_color(name: str, written: str | None = None) -> QColor:
    """A buff's or skill's colour: the one in its definition, or else one that its id gives."""
    return QColor(_series_color(name, written))


@lru_cache(4096)
def _series_color(name: str, written: str | None) -> QColor:
    if written and QColor.isValidColorName(written):
        return QColor(written)
    return QColor.fromRgbF(*hls_to_rgb(crc32(name.encode()) % 360 / 360, 0.56, 0.52))


@cache
def icon(name: str, role: str = "text") -> QIcon:
    """A Material Design icon that follows the theme. `role` is a field of `Colors`."""
    result: QIcon = icon_font().icon(
        f"mdi6.{name}", color=_INKS[role], color_disabled=_INKS["border"]
    )
    return result


@cache
def icon_font() -> Any:
    """Left to itself, qtawesome would check and load a dozen fonts at every start."""
    folder = Path(qtawesome.__file__).with_name("fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{kind}")) for kind in ("ttf", "json"))
    return qtawesome.IconicFont(("mdi6", font.name, names.name, str(folder)))


def figures_font() -> QFont:
    """The usual font with digits of one width, for numbers that change or line up."""
    font = QApplication.font()
    font.setFeature(QFont.Tag("tnum"), 1)
    return font


def saved_choice(settings: QSettings) -> Choice:
    saved = settings.value("window/theme")
    return "light" if saved == "light" else "dark" if saved == "dark" else "system"


def apply(choice: Choice) -> None:
    global _in_use
    hints = QGuiApplication.styleHints()
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))  # for the title bar
    dark = schemes.get(choice, hints.colorScheme()) == Qt.ColorScheme.Dark
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("fusion")
    _in_use = chosen = DARK if dark else LIGHT
    for name, ink in _INKS.items():
        ink.setRgba(getattr(chosen, name).rgba())
    QApplication.setPalette(_palette(chosen))
    # Fusion outlines these in a darker window colour, which leaves an unticked one unseen at night.
    outlined = _palette(chosen)
    outlined.setColor(QPalette.ColorRole.Window, chosen.muted if dark else chosen.window)
    for name in ("QCheckBox", "QRadioButton"):
        QApplication.setPalette(outlined, name)  # type: ignore[arg-type]  # the stub wants bytes


def _palette(chosen: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(chosen.button, chosen.window)
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for each, color in {
        **dict.fromkeys(texts, chosen.text),
        role.Base: chosen.base,
        role.AlternateBase: chosen.alternate,
        role.ToolTipBase: chosen.button,
        role.PlaceholderText: chosen.muted,
        role.Mid: chosen.border,
        role.Highlight: chosen.selection,
        role.Accent: chosen.accent,
        role.Link: chosen.accent,
    }.items():
        palette.setColor(each, color)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, wash(chosen.muted, 170))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Base, chosen.window)
    return palette
