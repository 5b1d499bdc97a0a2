"""What happens when one buff meets another."""

from typing import Literal, Self

from pydantic import model_validator

from buffruntime.model.fields import Entry, Selector, field

MutexAction = Literal[
    "reject_incoming",
    "remove_existing",
    "cancel_both",
    "keep_stronger",
    "suppress_existing",
    "suppress_weaker",
]


class Mutex(Entry):
    """A rule for buffs that may not simply sit side by side."""

    incoming: Selector = field("When applying", "A buff, or a #tag.")
    existing: Selector | None = field(
        "And the host has", "A buff, or a #tag.", None, empty="The same"
    )
    action: MutexAction = field(
        "Then",
        "Rejecting also sees the host's own tags: immunity.",
        choices={
            "reject_incoming": "Refuse the new one",
            "remove_existing": "Remove the old one",
            "cancel_both": "Cancel both",
            "keep_stronger": "Keep the stronger",
            "suppress_existing": "Suppress the old one",
            "suppress_weaker": "Suppress the weaker",
        },
    )
    both_ways: bool = field(
        "Both ways",
        "Also with the two swapped.",
        False,
        applies=lambda rule: rule["existing"] not in (None, rule["incoming"]),
    )
    same_source: bool = field("Same caster", "Only between buffs from one caster.", False)

    @model_validator(mode="after")
    def _resolve_existing(self) -> Self:
        if self.existing is None:
            self.existing = self.incoming
        return self

    @property
    def directions(self) -> list[tuple[str, str]]:
        """The (incoming, existing) selector pairs that the rule covers."""
        pair = (self.incoming, self.existing or self.incoming)
        return [pair, (pair[1], pair[0])] if self.both_ways and pair[0] != pair[1] else [pair]
