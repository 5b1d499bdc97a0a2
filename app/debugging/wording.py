"""Words for the runtime's codes, gates and commands."""

from collections.abc import Mapping
from typing import Any, Final

from app.debugging.names import Names, length_text
from buffruntime.codes import Gate
from buffruntime.text import Text, number_text
from buffruntime.trace import Record, facts

TRANSITIONS: Final = {
    "created": (Text("applying → active"),),
    "changed": (Text("active → refreshing → active"),),
    "remove": (Text("active → removing"),),
    "removed": (Text("removing → removed"),),
}
KINDS: Final = {
    "step": Text("Scenario step"),
    "command": Text("Command"),
    "apply": Text("Application"),
    "created": Text("Buff applied"),
    "changed": Text("Buff stacked or refreshed"),
    "refused": Text("Application refused"),
    "rolled_back": Text("Rollback"),
    "restack": Text("Stacks added or taken"),
    "captured": Text("Vars changed"),
    "suppressed": Text("Suppression"),
    "linked": Text("Link"),
    "mutex_removal": Text("Mutex removal"),
    "remove": Text("Removal begins"),
    "removed": Text("Buff removed"),
    "tick": Text("Tick"),
    "partial_tick": Text("Partial tick"),
    "delay": Text("Delay over"),
    "trigger": Text("Trigger"),
    "skipped": Text("Trigger did not fire"),
    "effect": Text("Effect"),
    "effect_skipped": Text("Effect skipped"),
    "signal": Text("Signal"),
    "hit": Text("Damage or healing begins"),
    "amount": Text("Amount changed"),
    "cancelled": Text("Event cancelled"),
    "landed": Text("Damage or healing lands"),
    "died": Text("Death"),
    "revived": Text("Revival"),
    "attribute": Text("Attribute changed"),
    "base": Text("Base changed"),
    "skill": Text("Skill phase"),
    "skill_due": Text("Skill timer"),
    "cast_refused": Text("Cast refused"),
    "attach": Text("Host attached"),
    "introduced": Text("Host's starting values"),
    "detach": Text("Host detached"),
    "delivered": Text("Delivery"),
    "subscribed": Text("Subscription"),
    "armed": Text("Timer set"),
    "counted": Text("Trigger counted"),
    "callback": Text("The game's timer"),
    "draw": Text("Random number"),
    "scaled": Text("Time scale"),
    "restored": Text("Snapshot restored"),
    "problem": Text("Problem"),
    "expectation": Text("Expectation"),
}
"""Every kind of record, in the order for menus."""
GATES: Final[Mapping[Gate, Text]] = {
    "request": Text("The request"),
    "definition": Text("The definition"),
    "host": Text("The host"),
    "condition": Text("The condition"),
    "capture": Text("Vars, strength and duration"),
    "mutex": Text("Mutex rules"),
    "strategy": Text("The re-apply strategy"),
    "before_apply": Text("Triggers before receiving a buff"),
    "removals": Text("Mutex removals"),
    "effects": Text("The effects"),
    "timer": Text("The timer"),
}
SKIPS: Final = {
    "suppressed": Text("its buff is suppressed"),
    "running": Text("it is already running"),
    "max_fires": Text("it has run as often as it may"),
    "cooldown": Text("it is on cooldown"),
    "condition": Text("its condition does not hold"),
    "nobody": Text("there is nobody to receive it"),
}
PROBLEMS: Final = {
    "formula": Text("A formula failed"),
    "effect": Text("An effect failed"),
    "hook": Text("A hook failed"),
    "subscriber": Text("A subscriber failed, and the flush goes on"),
    "timer": Text("A timer failed"),
    "runaway": Text("A runaway was stopped"),
    "snapshot": Text("A snapshot failed"),
}
_CODES: Final = {
    "SYSTEM_NOT_RUNNING": Text("the system is not running"),
    "INVALID_REQUEST": Text("the request is not valid"),
    "DEFINITION_NOT_FOUND": Text("there is no such definition"),
    "HOST_NOT_FOUND": Text("the host is not attached"),
    "HOST_DEAD": Text("the host is dead"),
    "CONDITION_FAILED": Text("its condition does not hold"),
    "EFFECT_APPLY_FAILED": Text("a formula or an effect failed"),
    "ZERO_DURATION": Text("it would last less than 1 ms"),
    "MUTEX_REJECTED": Text("a mutex rule rejects it"),
    "UNKNOWN_APPLICATION_STRATEGY": Text("its strategy is not registered"),
    "INVALID_STRATEGY_PARAMETERS": Text("its strategy failed"),
    "REENTRY_REJECTED": Text("it is already there"),
    "STACK_LIMIT_REACHED": Text("it is at its stack limit"),
    "BLOCKED": Text("a trigger cancelled it"),
    "MUTEX_CANCELLED": Text("a mutex rule cancels both"),
    "TIMER_SCHEDULE_FAILED": Text("its timer could not be set"),
    "ON_COOLDOWN": Text("it is on cooldown"),
    "BUSY": Text("a cast of equal or higher priority is under way"),
    "SKILL_BLOCKED": Text("a buff or tag blocks it"),
    "INVALID_IN_SNAPSHOT": Text("the snapshot is not valid"),
    "DUPLICATE_IN_SNAPSHOT": Text("the snapshot holds it twice"),
    "RESTORE_FAILED": Text("it could not be restored"),
    "EXPIRED": Text("its time ran out"),
    "MANUAL": Text("a command removed it"),
    "MUTEX_REMOVED": Text("a mutex rule removed it"),
    "REENTRY_REPLACED": Text("a new application replaced it"),
    "HOST_DETACHED": Text("its host was detached"),
    "SYSTEM_RELEASED": Text("the system was released"),
    "SUPERSEDED_BY_RESTORE": Text("a snapshot was loaded"),
    "DISPELLED": Text("an effect removed it"),
    "DEPLETED": Text("no stacks or shield were left"),
    "LINK_ENDED": Text("the last buff that held it ended"),
    "HOST_TRANSFERRED": Text("its host moved to another world"),
    "HASH_MISMATCH": Text("the two worlds have different definitions"),
    "TIMED_OUT": Text("no answer came in time"),
    "HOST_DIED": Text("its host died"),
}
_TRANSFER_PHASES: Final = {
    "prepare": Text("A transfer is prepared"),
    "commit": Text("The transfer is committed"),
    "roll_back": Text("The transfer is rolled back"),
    "arrive": Text("Arrival from another world"),
    "refuse": Text("An arrival is refused"),
}


def code(name: str) -> Text:
    """What a refusal's code or a removal's reason means."""
    return _CODES.get(name) or Text("{code}", code=name)


def refusal(names: Names, fact: facts.Refused) -> Text:
    if fact.code not in ("MUTEX_REJECTED", "MUTEX_CANCELLED"):
        return code(fact.code)
    rule = names.entry("mutex", fact.rule)
    if fact.blocker is None:
        return Text("the rule {rule} rejects it", rule=rule)
    blocker = names.instance(fact.blocker)
    if fact.code == "MUTEX_CANCELLED":
        return Text("it and {blocker} cancel out under {rule}", blocker=blocker, rule=rule)
    return Text("{blocker} is in the way under {rule}", blocker=blocker, rule=rule)


def event(names: Names, kind: str, host: str | None, runtime_id: int | None) -> Text:
    values = {"kind": kind, "host": names.host(host)}
    if runtime_id is None:
        return Text("{kind}, {host}", **values)
    return Text("{kind}, {buff} on {host}", buff=names.instance(runtime_id), **values)


def skill_phase(names: Names, record: Record, fact: facts.Skill) -> Text:
    values = {"host": names.host(record.host), "skill": names.skill(fact.skill)}
    length = length_text((fact.due or record.game_ms) - record.game_ms, "game")
    match fact.phase:
        case "casting":
            target = names.host(fact.target)
            return Text(
                "{host} casts {skill} at {target} for {length}",
                target=target,
                length=length,
                **values,
            )
        case "cooldown":
            return Text("{skill} of {host} cools down for {length}", length=length, **values)
        case "interrupted":
            return Text("{skill} of {host} is interrupted", **values)
    return Text("{skill} of {host} is ready", **values)


def command(names: Names, kind: str, arguments: Mapping[str, Any]) -> Text:
    """A step, or a command with its arguments spelt as in its step."""

    def said(key: str) -> str:
        value = arguments.get(key)
        return number_text(value) if isinstance(value, int | float) else str(value or "")

    def listed(key: str) -> list[str]:
        value = arguments.get(key)
        items = value if isinstance(value, list) else []
        return [str(each.get("id") if isinstance(each, dict) else each) for each in items]

    def sourced(line: Text) -> Text:
        return Text("{line} from {source}", line=line, source=source) if source else line

    host, source = names.host(said("host")), names.host(said("source"))
    match kind:
        case "apply":
            return sourced(Text("Apply {buff} to {host}", buff=names.buff(said("buff")), host=host))
        case "remove":
            return Text("Remove {buff} from {host}", buff=names.buff(said("buffs")), host=host)
        case "remove_by_source":
            return Text("Remove all that came from {source}", source=source)
        case "attach":
            return Text("Attach {host}", host=host or ", ".join(map(names.host, listed("hosts"))))
        case "detach":
            return Text("Detach {host}", host=host)
        case "damage":
            return sourced(Text("Hit {host} for {amount}", host=host, amount=said("amount")))
        case "heal":
            return sourced(Text("Heal {host} by {amount}", host=host, amount=said("amount")))
        case "set":
            name = names.attribute(said("attribute"))
            return Text(
                "Set {name} of {host} to {value}", name=name, host=host, value=said("value")
            )
        case "signal" if host:
            return Text("Send {name} to {host}", name=said("name"), host=host)
        case "signal":
            return Text("Send {name} to every host", name=said("name"))
        case "cast":
            skill = names.skill(said("skill"))
            return Text(
                "Have {source} cast {skill} at {host}", source=source, skill=skill, host=host
            )
        case "rotation" if listed("skills"):
            skills = ", ".join(map(names.skill, listed("skills")))
            return Text(
                "Have {source} keep casting {skills} at {host}",
                source=source,
                skills=skills,
                host=host,
            )
        case "rotation":
            return Text("Stop the rotation of {source}", source=source)
        case "time_scale":
            return Text("Set the time scale to {scale}", scale=said("scale"))
        case "save":
            return Text("Save to the slot {slot}", slot=said("slot"))
        case "load":
            return Text("Load the slot {slot}", slot=said("slot"))
        case "restore":
            return Text("Restore a snapshot")
        case "add_stacks":
            values = {"buff": names.buff(said("buffs")), "host": host, "count": said("count")}
            return Text("Change the stacks of {buff} on {host} by {count}", **values)
        case "transfer":
            phase = _TRANSFER_PHASES.get(said("phase"), Text("Move to or from another world"))
            line = Text("{what}: {message}", what=phase, message=host)
            if arguments.get("code") in (None, "OK"):
                return line
            return Text("{line} ({detail})", line=line, detail=code(said("code")))
        case "define":
            return Text("The game takes new definitions")
        case "release":
            return Text("Release the system")
        case "expect":
            return Text("Check {formula} on {host}", formula=said("value"), host=host)
        case "expect_events":
            return Text("Check the events of the step before")
        case "subscribe":
            return Text("Add the subscriber {name}", name=said("name"))
        case "fail" if said("part") == "timer":
            return Text("Make the next timer of {buff} fail", buff=names.buff(said("buff")))
        case "fail":
            return Text("Make the next effect of {buff} fail", buff=names.buff(said("buff")))
    return Text("The command {name}", name=kind)
