"""The bundled examples, which open as copies that have no place yet."""

import definitions
from app.document import Document, relocated
from buffruntime.loading import read_files


def open_example(name: str) -> Document:
    folder = definitions.EXAMPLES[name]
    files = [relocated(each, each.path.relative_to(folder)) for each in read_files(folder)]
    return Document(files, name=name)
