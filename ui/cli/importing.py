import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from buffruntime import ProjectError
from buffruntime.loading import SUFFIX, SourceFile
from buffruntime.model import FORMAT
from buffruntime.text import TextError
from ui.cli.common import FOUND_FAULTS, counted, fail
lazy from app.atomic import replacing
lazy from app.document import Document
lazy from app.importing.converting import convert
lazy from app.importing.mapping import Mapping, SheetChoice
lazy from app.importing.opening import open_sheets, save_report
lazy from app.importing.own_sheets import is_own, read_own
lazy from app.importing.placing import updated
lazy from app.importing.planning import Plan, plan_import
lazy from app.importing.results import Note, by_message
lazy from app.importing.suggesting import suggest
lazy from app.sheets.encodings import EncodingError
lazy from app.stages import Stage
lazy from app.storage.saving import SaveError, save, text_of
lazy from buffruntime.loading import read_files
lazy from ui.cli.progress import progress_bar

_ANSWERS = {
    "column": "Name the columns in a file for --mapping, or use the window's File > Import.",
    "unit": "Say which with --unit s or --unit ms, or put the unit in the heading.",
    "endless": "Say so with --endless VALUE, or deny it with --endless none.",
    "decimal": "Say which with --decimal . or --decimal ,",
}
_LONGEST_VALUE = 40


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An xlsx, CSV or TSV file, or a folder of CSV.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="A new project's place, or one to update by id.")
    ],
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What the columns mean. Else, by headings.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of buffs.")] = None,
    unit: Annotated[
        Literal["ms", "s", "min", "h"] | None, typer.Option(help="Of times that state none.")
    ] = None,
    endless: Annotated[
        list[str] | None, typer.Option(metavar="VALUE", help="A duration that means no end.")
    ] = None,
    decimal: Annotated[
        Literal[".", ","] | None, typer.Option(help="The decimal mark, where numbers leave doubt.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a text file, where it is not clear.")
    ] = None,
    save_mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the mapping, to edit and reuse.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the report, as CSV.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Update an existing project without asking.")
    ] = False,
) -> None:
    """Make a project of a spreadsheet, or update one from it."""
    for written in (save_mapping, report):
        if written and (
            written.name.lower().endswith(SUFFIX) or written.resolve() == file.resolve()
        ):
            fail(f"{written} is not a file to write over. Choose another name.")
    existing = _files_at(out)
    fresh = out if out.name.lower().endswith(SUFFIX) else out / f"project{SUFFIX}"
    files = existing or [SourceFile(fresh, {"format": FORMAT})]
    try:
        with progress_bar("Importing") as progress:
            chosen = mapping and Mapping.load(mapping)
            sheets = open_sheets(file, Stage(progress, 0, 0.5), encoding)
            if not (chosen or sheet) and is_own(sheets):
                imported = read_own(sheets, Stage(progress, 0.5, 0.7), decimal)
            else:
                chosen = chosen or suggest(sheets, SheetChoice(sheet=sheet))
                chosen.answer(sheet, unit, endless and [e for e in endless if e != "none"], decimal)
                if save_mapping:
                    chosen.save(save_mapping)
                imported = convert(sheets, chosen, Stage(progress, 0.5, 0.7))
            if imported.questions:
                asked = (f"{file}: {e.message} {_ANSWERS[e.topic]}" for e in imported.questions)
                fail("\n".join((*asked, "Nothing was imported.")))
            plan = plan_import(files, imported, Stage(progress, 0.7, 1))
    except EncodingError as error:
        options = [f"  --encoding {name}  reads “{word}”" for name, word in error.samples.items()]
        fail(
            "\n".join((f"{error} Save it as “CSV UTF-8”, or say which with --encoding.", *options))
        )
    except TextError as error:
        fail(error)
    _print_notes(plan.notes)
    if report:
        save_report(plan.notes, report)
    if not imported.entries:
        fail(f"{file} has no rows to import.")
    if existing:
        _update(out, existing, plan, yes)
    else:
        _create(files, plan)
    raise typer.Exit(FOUND_FAULTS if any(note.severity == "error" for note in plan.notes) else 0)


def _files_at(out: Path) -> list[SourceFile]:
    if out.is_file() and not out.name.lower().endswith(SUFFIX):
        fail(f"{out} is a file, but not a *{SUFFIX} file. Give a folder.")
    try:
        return read_files(out)
    except ProjectError:
        return []


def _create(files: list[SourceFile], plan: Plan) -> None:
    (file,) = updated(files, plan.updates, plan.plugins)
    try:
        text = text_of(file, None)
    except SaveError as error:
        fail(error)
    file.path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(file.path) as stream:
        stream.write(text.encode())
    buffs = sum(update.section == "buffs" for update in plan.updates)
    others = counted(len(plan.updates) - buffs, "other definition")
    print(f"Wrote {counted(buffs, 'buff')} and {others} to {file.path}.")


def _update(out: Path, files: list[SourceFile], plan: Plan, yes: bool) -> None:
    for update in plan.updates:
        print(f"{'+' if update.changes is None else '~'} {update.section}[{update.id}]")
        for change in update.changes or ():
            print(f"    {change}")
        if update.kept:
            print(f"    kept: {', '.join(update.kept)}")
    if plan.absent:
        print(f"Kept, though not in the sheets: {', '.join(name for _, name in plan.absent)}")
    print(plan.summary)
    if not plan.updates:
        return
    if not plan.is_sound:
        fail(f"That would bring errors into {out}, so nothing was written.", FOUND_FAULTS)
    if not (yes or (sys.stdin.isatty() and typer.confirm(f"Update {out}?"))):
        fail("Nothing was written. To make these changes, add --yes.", FOUND_FAULTS)
    document = Document(files, out)
    plan.apply(document)
    try:
        save(document)
    except SaveError as error:
        fail(error)
    print(f"Updated {out}.")


def _print_notes(notes: list[Note]) -> None:
    for group in by_message(notes):
        print(f"{group[0].severity}: {group[0].message}")
        for note in group:
            value = " ".join(note.value.split())
            value = value if len(value) <= _LONGEST_VALUE else value[:_LONGEST_VALUE] + "…"
            print(f"    {note.place}  {value}".rstrip())
