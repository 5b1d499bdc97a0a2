"""Mock hosts: stand-ins for a game's characters."""

from buffruntime.model.fields import AttributeRef, BuffRef, Entry, Number, Tag, Word, field


class Host(Entry):
    """A character that buffs are tried on."""

    attributes: dict[AttributeRef, Number] = field("Base values", "In place of the defaults.", {})
    tags: list[Tag] = field("Tags", "Such as elite.boss, for immunities.", [])
    team: Word | None = field("Team", "A team of its own, if empty.", None)
    buffs: list[BuffRef] = field("Starts with", "Applied on attach, after innate buffs.", [])
    lacks: list[AttributeRef] = field("Lacks", "Buffs that modify these fail to apply.", [])
