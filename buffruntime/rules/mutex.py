"""The mutex actions that decide an application: reject, remove, cancel and keep the stronger."""

from collections.abc import Sequence

from buffruntime.kernel import Instance, Verdict
from buffruntime.model import Mutex


class AuthoredMutexRule:
    def __init__(self, model: Mutex) -> None:
        self._action = model.action
        self._same_source = model.same_source
        self._directions = model.directions

    def judge(self, incoming: Instance, rivals: Sequence[Instance]) -> Verdict | None:
        labels = incoming.recipe.labels
        selectors = {existing for selector, existing in self._directions if selector in labels}
        matches = [
            rival
            for rival in rivals
            if not selectors.isdisjoint(rival.recipe.labels)
            and (not self._same_source or rival.source == incoming.source)
        ]
        active = [match for match in matches if match.active]
        match self._action:
            case "reject_incoming":
                immune = not self._same_source and not selectors.isdisjoint(incoming.host.labels)
                return Verdict("reject", active) if active or immune else None
            case "cancel_both":
                return Verdict("cancel", matches) if active else None
            case "keep_stronger":
                if stronger := [match for match in active if match.strength > incoming.strength]:
                    return Verdict("reject", stronger)
        return Verdict("remove", matches) if matches else None
