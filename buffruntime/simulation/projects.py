"""Loads a project together with the plugins that it names."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from buffruntime.loading import Checked, Checker, Problem, ProjectError, SourceFile, read_files
from buffruntime.loading.checker import plugin_names, with_lines
from buffruntime.model import Project
from buffruntime.simulation.plugins import Plugin, PluginError, find_plugin, vocabulary_of


class ProjectChecker:
    """Checks a project's files as they are edited. `plugins` are used beside installed ones."""

    def __init__(self, plugins: Iterable[Plugin] = ()) -> None:
        self._given = tuple(plugins)
        self._names: tuple[str, ...] = ()
        self._errors: dict[str, PluginError] = {}
        self._checker = Checker(vocabulary_of(self._given))

    def check(self, files: Sequence[SourceFile]) -> Checked:
        if (names := plugin_names(files)) != self._names:
            self._take_up(names)
        checked = self._checker.check(files)
        problems = [
            Problem(file.path, self._errors[name].text, ("plugins", position))
            for file in files
            for position, name in enumerate(plugin_names([file]))
            if name in self._errors
        ]
        return Checked(checked.project, with_lines(problems, files) + checked.problems)

    def _take_up(self, names: tuple[str, ...]) -> None:
        self._names, self._errors = names, {}
        vocabulary = vocabulary_of(self._given)
        for name in names:
            if all(plugin.id != name for plugin in vocabulary.plugins):
                try:
                    vocabulary = vocabulary_of([*vocabulary.plugins, find_plugin(name)])
                except PluginError as error:
                    self._errors[name] = error
        self._checker = Checker(vocabulary)


def check_project(path: str | PathLike[str], plugins: Iterable[Plugin] = ()) -> Checked:
    """Every problem, and the valid parts. Raises `ProjectError` only if nothing is at `path`."""
    return ProjectChecker(plugins).check(read_files(Path(path)))


def load_project(path: str | PathLike[str], plugins: Iterable[Plugin] = ()) -> Project:
    """Loads a `*.buffs.json` file, or a folder of them. Raises `ProjectError` with every error."""
    checked = check_project(path, plugins)
    if checked.errors:
        raise ProjectError(checked.errors)
    return checked.project
