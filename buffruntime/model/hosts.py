"""Mock hosts: stand-ins for a game's characters."""

from buffruntime.model.fields import AttributeRef, BuffRef, Entry, Number, Tag, Word, field


class Host(Entry):
    """A character that buffs are tried on."""

    attributes: dict[AttributeRef, Number] = field(
        "Base values", "In place of the defaults.", {}, adds="Add value"
    )
    tags: list[Tag] = field("Tags", "Such as elite.boss, for immunities.", [], empty="None")
    team: Word | None = field(
        "Team", "Hosts of one team are allies.", None, empty="A team of its own"
    )
    buffs: list[BuffRef] = field(
        "Starts with", "Applied on attach, after innate buffs.", [], adds="Add buff"
    )
    lacks: list[AttributeRef] = field(
        "Lacks", "Buffs that modify these fail to apply.", [], rare=True, adds="Add attribute"
    )
