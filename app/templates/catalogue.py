"""The templates. `$attack` stands for the project's attribute in that role, `$id` for the buff."""

from dataclasses import dataclass, field
from typing import Any, Final

from buffruntime.text import Text

Raw = dict[str, Any]


@dataclass(frozen=True)
class Template:
    id: str
    title: Text
    summary: Text
    icon: str
    """A Material Design icon's name."""
    buff: Raw
    """All but its id."""
    needs_health: bool = False
    companions: dict[str, list[Raw]] = field(default_factory=dict)
    """Entries that come with it, by section."""


def _on(moment: str, *effects: Raw, **keys: Any) -> Raw:
    return {"on": moment, **keys, "effects": list(effects)}


def _modifier(role: str, op: str, value: float | str) -> Raw:
    return {"attribute": f"${role}", "op": op, "value": value}


_ALL = (
    Template(
        "new_buff",
        Text("Blank buff"),
        Text("Lasts five seconds and does nothing yet."),
        "plus",
        {"duration_ms": 5000},
    ),
    Template(
        "damage_over_time",
        Text("Damage over time"),
        Text("Stacks five times. Each stack deals a share of the caster's attack every second."),
        "fire",
        {
            "tags": ["debuff"],
            "duration_ms": 5000,
            "max_stacks": 5,
            "vars": {"power": "source.$attack * 0.2"},
            "triggers": [
                _on("tick", {"kind": "damage", "amount": "vars.power * stacks"}, every_ms=1000)
            ],
        },
        needs_health=True,
    ),
    Template(
        "heal_over_time",
        Text("Heal over time"),
        Text("Heals every second for six seconds."),
        "heart-plus",
        {
            "duration_ms": 6000,
            "triggers": [_on("tick", {"kind": "heal", "amount": 5}, every_ms=1000)],
        },
        needs_health=True,
    ),
    Template(
        "stat_boost",
        Text("Stat boost"),
        Text("Raises attack by 10% a stack, up to three stacks."),
        "arrow-up-bold",
        {
            "duration_ms": 8000,
            "max_stacks": 3,
            "modifiers": [_modifier("attack", "percent", "10 * stacks")],
        },
    ),
    Template(
        "slow",
        Text("Slow"),
        Text("Takes 30% off speed. A second application never shortens it."),
        "snail",
        {
            "tags": ["debuff.slow"],
            "duration_ms": 3000,
            "strategy": "longest",
            "modifiers": [_modifier("speed", "percent", -30)],
        },
    ),
    Template(
        "shield",
        Text("Shield"),
        Text("Absorbs 50 damage, then breaks. Recasting fills it again."),
        "shield-half-full",
        {
            "duration_ms": 10000,
            "vars": {"capacity": 50},
            "triggers": [_on("before_take_damage", {"kind": "absorb", "name": "capacity"})],
        },
        needs_health=True,
    ),
    Template(
        "stun",
        Text("Stun"),
        Text("Stops movement and breaks a cast. Skills name its tag under “Blocked by”."),
        "star-four-points",
        {
            "tags": ["debuff.control.stun"],
            "duration_ms": 2000,
            "strategy": "longest",
            "modifiers": [_modifier("speed", "replace", 0)],
            "triggers": [_on("applied", {"kind": "interrupt", "priority": 1000})],
        },
    ),
    Template(
        "aura",
        Text("Aura"),
        Text("Gives the whole team 15% more attack for as long as it lasts. Adds two buffs."),
        "access-point",
        {
            "triggers": [
                _on(
                    "tick",
                    {"kind": "apply", "to": "allies", "buff": "${id}_effect", "linked": True},
                    every_ms=1000,
                    tick_on_apply=True,
                )
            ]
        },
        companions={
            "buffs": [{"id": "${id}_effect", "modifiers": [_modifier("attack", "percent", 15)]}]
        },
    ),
    Template(
        "proc",
        Text("Proc"),
        Text("Each hit has a 25% chance of extra damage, at most once a second."),
        "dice-multiple",
        {
            "triggers": [
                _on(
                    "after_deal_damage",
                    {"kind": "damage", "to": "other", "amount": "host.$attack * 0.5"},
                    when="chance(0.25)",
                    cooldown_ms=1000,
                )
            ]
        },
        needs_health=True,
    ),
    Template(
        "thorns",
        Text("Thorns"),
        Text("Sends 30% of the damage taken back to whoever dealt it."),
        "cactus",
        {
            "duration_ms": 10000,
            "triggers": [
                _on(
                    "after_take_damage",
                    {"kind": "damage", "to": "other", "amount": "event.amount * 0.3"},
                )
            ],
        },
        needs_health=True,
    ),
    Template(
        "lifesteal",
        Text("Lifesteal"),
        Text("Heals its host for 20% of the damage that the host deals."),
        "water-plus",
        {
            "duration_ms": 10000,
            "triggers": [
                _on("after_deal_damage", {"kind": "heal", "amount": "event.amount * 0.2"})
            ],
        },
        needs_health=True,
    ),
    Template(
        "vulnerability",
        Text("Vulnerability"),
        Text("Its host takes 25% more damage."),
        "heart-broken",
        {
            "tags": ["debuff"],
            "duration_ms": 6000,
            "triggers": [
                _on("before_take_damage", {"kind": "set_amount", "value": "event.amount * 1.25"})
            ],
        },
        needs_health=True,
    ),
    Template(
        "time_bomb",
        Text("Time bomb"),
        Text("Explodes after three seconds, unless it is removed first."),
        "bomb",
        {
            "tags": ["debuff"],
            "duration_ms": 3000,
            "scope": "application",
            "triggers": [_on("expired", {"kind": "damage", "amount": "source.$attack * 2"})],
        },
        needs_health=True,
    ),
    Template(
        "cleanse",
        Text("Cleanse"),
        Text("Removes every buff tagged debuff, at once."),
        "broom",
        {"instant": True, "triggers": [_on("applied", {"kind": "remove", "buffs": "#debuff"})]},
    ),
    Template(
        "immunity",
        Text("Immunity"),
        Text("Refuses every buff tagged debuff while it lasts. Adds a mutex rule."),
        "shield-check",
        {"duration_ms": 4000},
        companions={
            "mutex": [
                {
                    "id": "${id}_blocks",
                    "incoming": "#debuff",
                    "existing": "$id",
                    "action": "reject_incoming",
                }
            ]
        },
    ),
)
TEMPLATES: Final = {template.id: template for template in _ALL}
