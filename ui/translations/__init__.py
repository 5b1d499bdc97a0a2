"""The window's language: choosing it, and giving Qt its catalogues."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from buffruntime.text import Text
from ui import dialogs
from ui.actions import Action
from ui.features import Studio
from ui.text import tr

FOLDER: Final = Path(__file__).parent
ENGLISH: Final = "en"
LANGUAGES: Final = {ENGLISH: "English", "zh_CN": "简体中文"}
"""Each by its own name, which its readers can find whatever the window speaks."""
OVERRIDE: Final = "BUFFSTUDIO_LANGUAGE"

_SETTING: Final = "window/language"
_SYSTEM: Final = "system"


def preferred(settings: QSettings | None = None) -> str:
    """The environment's choice, or else the View menu's, or else the system's."""
    saved = _saved(settings) if settings else _SYSTEM
    return _first_known([os.environ.get(OVERRIDE, ""), saved, *QLocale().uiLanguages()])


def speak(language: str) -> None:
    """For what is built from now on."""
    application = QCoreApplication.instance()
    assert application
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    if language == ENGLISH:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{language}", qt_folder), (language, str(FOLDER))):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)


def install(studio: Studio) -> None:
    async def choose(choice: str) -> None:
        studio.settings.setValue(_SETTING, choice)
        await dialogs.tell(
            studio.window, tr("Language"), tr("The language changes when Buff Studio next starts.")
        )

    def option(choice: str, title: Text, tip: Text) -> Action:
        return Action(
            f"view.language.{choice}",
            "View",
            title,
            tip,
            partial(choose, choice),
            group="looks",
            submenu=Text("Language"),
            checked=lambda: _saved(studio.settings) == choice,
        )

    studio.add_actions(
        option(_SYSTEM, Text("System language"), Text("Use the language of the desktop")),
        *(
            option(code, Text("{name}", name=name), Text("Always use {language}", language=name))
            for code, name in LANGUAGES.items()
        ),
    )


def _saved(settings: QSettings) -> str:
    return str(settings.value(_SETTING, _SYSTEM))


def _first_known(wishes: Iterable[str]) -> str:
    """`zh`, `zh-Hans` and `zh_CN.UTF-8` all name one language."""
    known = {QLocale(code).language(): code for code in LANGUAGES}
    languages = (QLocale(wish).language() for wish in wishes if wish)
    return next((known[each] for each in languages if each in known), ENGLISH)
