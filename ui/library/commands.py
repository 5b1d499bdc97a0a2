"""What the library's actions do."""

from collections.abc import Callable, Sequence

from app import refactoring
from app.document import Address, Document
from app.jobs import Progress
from app.library import label_at
from app.refactoring import Usage
from app.refactoring.renaming import check_id
from app.stages import Stage
from app.templates import add_template
from buffruntime.model.walking import place_text
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.library.naming import IdField, TemplateChooser
from ui.text import plain_label, shown, tr
from ui.widgets import muted_label
from ui.widgets.entries import entry_icon, go_to
from ui.widgets.picker import Choice, ChoiceList, among, pick

_MOST_LISTED = 500


async def new(studio: Studio, section: str) -> None:
    document, near = studio.session.document, studio.session.selection.entry
    if all(file.data is None for file in document.files):
        message = tr("Repair the project's file first. The Problems panel shows where.")
        await dialogs.warn(studio.window, tr("The project cannot be read"), message)
    elif section == "buffs":
        await _new_buff(studio, near)
    else:
        go_to(studio, refactoring.create(document, section, near), ("name",))


async def _new_buff(studio: Studio, near: Address | None) -> None:
    document, field = studio.session.document, IdField("")
    chooser = TemplateChooser(document, field)
    made: list[Address] = []

    def add(name: str) -> None:
        made.append(add_template(document, chooser.template, name, near))

    dialog = field.dialog(studio.window, tr("New buff"), tr("Create"), chooser, add)
    chooser.list.setFocus()
    chooser.list.itemDoubleClicked.connect(dialogs.accept_button(dialog).click)
    if await dialogs.run_dialog(dialog):
        go_to(studio, made[0], ("name",))


async def duplicate(studio: Studio, address: Address) -> None:
    go_to(studio, refactoring.duplicate(studio.session.document, address))


async def rename(studio: Studio, address: Address) -> None:
    document = studio.session.document
    old = document.get(address, ("id",))
    title = tr("Rename “{name}”", name=label_at(document, address))
    count = len(await _usages(studio, address))
    note = muted_label(tr("References that change with it: {count}", count=count))
    field = IdField(old if isinstance(old, str) else "")

    def check(name: str) -> None:
        if name != old:
            check_id(document, address.section, name)

    if not await dialogs.run_dialog(field.dialog(studio.window, title, tr("Rename"), note, check)):
        return
    new = field.text
    await _edit(studio, title, lambda fork, step: refactoring.rename(fork, address, new, step))


async def find_usages(studio: Studio, address: Address) -> None:
    document = studio.session.document
    name = label_at(document, address)
    found = await _usages(studio, address)
    if not found:
        studio.notify(tr("Nothing refers to “{name}” by its id.", name=name))
        return
    title = tr("Usages of “{name}”: {count}", name=name, count=len(found))
    search = among([_choice(document, each) for each in found])
    if usage := await pick(studio.window, title, tr("Filter"), search):
        go_to(studio, usage.address, usage.path)


async def delete(studio: Studio, *addresses: Address) -> None:
    if not addresses:
        return
    document = studio.session.document
    files = document.files
    found = await dialogs.run_change(
        studio.window,
        tr("Finding usages…"),
        document,
        lambda fork, _: refactoring.dependents(fork, addresses),
    )
    names = ", ".join(label_at(document, each) for each in addresses[:3])
    names += ", …" if addresses[3:] else ""
    if found and not await _confirm_delete(studio, names, found):
        return
    if document.files is not files:  # a reload meanwhile may have moved the entries
        return
    if await _edit(studio, tr("Delete"), lambda fork, _: refactoring.delete(fork, addresses)):
        studio.notify(tr("Deleted {names}. Undo brings it back.", names=names))


async def _edit(studio: Studio, title: str, edit: Callable[[Document, Progress], None]) -> bool:
    """Whether it was made. The check that follows it is the second half of the progress."""
    try:
        await dialogs.run_change(
            studio.window,
            title,
            studio.session.document,
            lambda fork, progress: edit(fork, Stage(progress, 0, 0.5)),
        )
    except TextError as error:
        await dialogs.warn(studio.window, title, shown(error.text))
        return False
    return True


async def _usages(studio: Studio, address: Address) -> list[Usage]:
    return await dialogs.run_change(
        studio.window,
        tr("Finding usages…"),
        studio.session.document,
        lambda fork, progress: refactoring.usages(fork, address, progress),
    )


async def _confirm_delete(studio: Studio, names: str, found: Sequence[Usage]) -> bool:
    message = plain_label(
        tr(
            "Places that depend on {names}: {count}. They will be listed as problems to repair.",
            names=names,
            count=len(found),
        )
    )
    message.setWordWrap(True)
    places = ChoiceList()
    places.fill([_choice(studio.session.document, each) for each in found[:_MOST_LISTED]])
    dialog = dialogs.with_buttons(studio.window, tr("Delete"), tr("Delete anyway"), message, places)
    dialog.resize(640, 340)
    return await dialogs.run_dialog(dialog)


def _choice(document: Document, usage: Usage) -> Choice:
    place = place_text(usage.address.section, label_at(document, usage.address), usage.path)
    return Choice(place, " ".join(usage.text.split()), entry_icon(document, usage.address), usage)
