"""The action that adds to each section: its noun, title and tip."""

from typing import Final

from buffruntime.text import Text

NEW: Final = {
    "buffs": ("buff", Text("New buff…"), Text("Add a buff, blank or from a template")),
    "mutex": ("mutex", Text("New mutex rule"), Text("Say what happens when two buffs meet")),
    "strategies": ("strategy", Text("New strategy"), Text("Say what a second application does")),
    "skills": ("skill", Text("New skill"), Text("Add something that hosts cast")),
    "attributes": ("attribute", Text("New attribute"), Text("Add a number that every host has")),
    "formulas": ("formula", Text("New formula"), Text("Name a constant or a condition")),
    "hosts": ("host", Text("New host"), Text("Add a character to try buffs on")),
    "scenarios": ("scenario", Text("New scenario"), Text("Add a fight to play and test")),
}
NEW_ACTIONS: Final = {section: f"library.new_{noun}" for section, (noun, *_) in NEW.items()}
