"""Puts an export on disk: whole or not at all, and never over the project itself."""

from contextlib import ExitStack
from pathlib import Path

from app.atomic import replacing
from app.exporting.formats import Format, Source
from app.jobs import Progress
from buffruntime.loading import SUFFIX
from buffruntime.text import Text, TextError


class ExportError(TextError):
    """An export that was refused, or failed. What was at the target is as it was."""


def export(
    source: Source, format: Format, target: Path, progress: Progress | None = None
) -> list[Path]:
    """Returns the files written. Raises `ExportError`."""
    if source.errors:
        message = Text(
            "A project with errors is not exported. The first of {count:,}: {place}: {error}",
            count=len(source.errors),
            place=source.errors[0].place or source.errors[0].file.name,
            error=source.errors[0].message,
        )
        raise ExportError(message)
    progress = progress or Progress()
    try:
        _check_target(source, format, target)
        output = format.render(source, progress)
        if isinstance(output, bytes):
            files = {target: output}
        else:
            files = {target / name: content for name, content in output.items()}
        for path in files:
            _check_file(source, path)
        progress(1)
        _write_all(files)
    except OSError as error:
        message = Text("{path} cannot be written: {reason}.", path=target, reason=error.strerror)
        raise ExportError(message) from error
    except TextError as error:
        raise ExportError(error.text) from error
    return list(files)


def _check_target(source: Source, format: Format, target: Path) -> None:
    if format.suffix is not None:
        _check_file(source, target)
    elif target.exists() and not target.is_dir():
        raise ExportError(Text("{path} is a file, and this format is a folder.", path=target))


def _check_file(source: Source, path: Path) -> None:
    if path.is_dir():
        raise ExportError(Text("{path} is a folder. Give the name of a file.", path=path))
    if source.path is None or not source.path.exists():
        return
    if path.exists() and any(own.path.exists() and path.samefile(own.path) for own in source.files):
        raise ExportError(Text("{path} is one of the project's own files.", path=path))
    folders = (folder for folder in path.resolve().parents if folder.exists())
    if path.name.lower().endswith(SUFFIX) and any(map(source.path.samefile, folders)):
        message = Text(
            "{path} would become part of the project and double every id. Choose another folder.",
            path=path,
        )
        raise ExportError(message)


def _write_all(files: dict[Path, bytes]) -> None:
    """No file takes its place until all have been written."""
    with ExitStack() as stack:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(replacing(path))
            file.write(content)
            file.flush()
