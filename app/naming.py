"""What people call an entry."""

from buffruntime import Project


def name_of(project: Project, section: str, key: str) -> str:
    """Its name; or its id, if it has none or is not defined."""
    entry = project.section(section).get(key)
    return entry.label if entry else key
