"""A new name in a large project, where following its references takes a while."""

from PySide6.QtWidgets import QWidget

from app.document import ABSENT, Document
from app.forms.entering import land
from app.forms.entries import EntryForm, Field
from app.forms.keys import KeyField
from app.jobs import Progress
from ui import dialogs
from ui.text import tr


async def rename_with_progress(parent: QWidget, field: Field, name: str) -> None:
    """Raises `TextError` if the name is refused."""

    def rename(fork: Document, _: Progress) -> None:
        twin = EntryForm(fork, field.entry.address).at(field.path)
        if not isinstance(field, KeyField):
            land(twin, name)
        elif twin.value is not ABSENT:  # the click that ended the typing may have removed it
            land(KeyField(twin), name)

    title = tr("Rename to “{name}”", name=name.strip())
    await dialogs.run_change(parent, title, field.entry.document, rename)
