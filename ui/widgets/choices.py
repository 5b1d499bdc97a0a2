"""Drop-down lists of the things in a trace."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from app.debugging.names import Names
from app.history import History
from buffruntime.model.fields import labels_of


class Choice(QComboBox):
    """Holds a value for each label. With `anything`, that label comes first and stands for None."""

    def __init__(
        self,
        name: str,
        options: Mapping[str, str],
        anything: str | None = None,
        value: str | None = None,
    ) -> None:
        super().__init__(minimumContentsLength=9, maxVisibleItems=20)
        self.setObjectName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._anything = anything
        self._options: Mapping[str, str] | None = None
        self._fill(options, value)

    @property
    def value(self) -> str | None:
        value: str | None = self.currentData()
        return value

    def offer(self, options: Mapping[str, str]) -> None:
        self._fill(options, self.value)

    def _fill(self, options: Mapping[str, str], value: str | None) -> None:
        """What is chosen stays so, even if it is no longer among the options."""
        if value is not None and value not in options:
            options = {**options, value: value}
        if options == self._options:
            return
        self._options = options
        with QSignalBlocker(self):
            self.clear()
            if self._anything is not None:
                self.addItem(self._anything, None)
            for each, label in options.items():
                self.addItem(label, each)
            self.setCurrentIndex(0 if value is None else self.findData(value))


def entries(history: History, section: str) -> dict[str, str]:
    return {name: entry.label for name, entry in history.trace.project.section(section).items()}


def hosts(history: History) -> dict[str, str]:
    names = Names(history)
    return {key: names.host(key) for key in history.host_keys}


def selectors(history: History) -> dict[str, str]:
    """Buffs, then tags."""
    buffs = history.trace.project.buffs.values()
    tags = sorted(labels_of(list({*buff.tags for buff in buffs})))
    return entries(history, "buffs") | {tag: tag for tag in tags}
