"""Result codes and removal reasons. They are plain strings, the same in files and in code."""

from typing import Final, Literal, get_args

ApplyCode = Literal[
    "APPLIED",
    "STACKED",
    "REFRESHED",
    "REPLACED",
    "SYSTEM_NOT_RUNNING",
    "INVALID_REQUEST",
    "DEFINITION_NOT_FOUND",
    "HOST_NOT_FOUND",
    "HOST_DEAD",
    "CONDITION_FAILED",
    "EFFECT_APPLY_FAILED",
    "ZERO_DURATION",
    "MUTEX_REJECTED",
    "UNKNOWN_APPLICATION_STRATEGY",
    "INVALID_STRATEGY_PARAMETERS",
    "REENTRY_REJECTED",
    "STACK_LIMIT_REACHED",
    "BLOCKED",
    "MUTEX_CANCELLED",
    "TIMER_SCHEDULE_FAILED",
]
CastCode = Literal[
    "CAST_STARTED",
    "ON_COOLDOWN",
    "BUSY",
    "SKILL_BLOCKED",
    "HOST_NOT_FOUND",
    "HOST_DEAD",
    "DEFINITION_NOT_FOUND",
    "EFFECT_APPLY_FAILED",
    "SYSTEM_NOT_RUNNING",
]
RestoreCode = Literal["RESTORED", "INVALID_IN_SNAPSHOT", "DUPLICATE_IN_SNAPSHOT", "RESTORE_FAILED"]
OtherCode = Literal[
    "OK",
    "REMOVED",
    "UNSTACKED",
    "UNREMOVABLE",
    "INSTANCE_NOT_FOUND",
    "ATTRIBUTE_NOT_FOUND",
    "DUPLICATE_REGISTRATION",
    "UNKNOWN_EFFECT",
    "HASH_MISMATCH",
    "TIMED_OUT",
    "OUTCOME_UNKNOWN",
]
Code = ApplyCode | CastCode | RestoreCode | OtherCode

Reason = Literal[
    "EXPIRED",
    "MANUAL",
    "MUTEX_REMOVED",
    "REENTRY_REPLACED",
    "HOST_DETACHED",
    "SYSTEM_RELEASED",
    "SUPERSEDED_BY_RESTORE",
    "DISPELLED",
    "DEPLETED",
    "LINK_ENDED",
    "HOST_DIED",
    "HOST_TRANSFERRED",
]

Gate = Literal[
    "request",
    "definition",
    "host",
    "condition",
    "capture",
    "mutex",
    "strategy",
    "before_apply",
    "removals",
    "effects",
    "timer",
]
GATES: Final[tuple[Gate, ...]] = get_args(Gate)
"""In the order passed, so a refusal at one implies that those before it let the buff by."""

Lifecycle = Literal["applying", "active", "refreshing", "removing", "removed"]
SkillPhase = Literal["idle", "casting", "interrupted", "cooldown"]
EventKind = Literal["applied", "stack_changed", "refreshed", "removed", "host_changed"]

SUCCESSES: Final = frozenset(
    {"OK", "APPLIED", "STACKED", "UNSTACKED", "REFRESHED", "REPLACED"}
    | {"REMOVED", "RESTORED", "CAST_STARTED"}
)
SILENT_REASONS: Final = frozenset({"SUPERSEDED_BY_RESTORE", "SYSTEM_RELEASED", "HOST_TRANSFERRED"})
"""Removals that run no triggers, because nothing has ended in the game's story."""
ENDLESS: Final = -1
"""The duration, and the time remaining, of a buff that lasts until it is removed."""
LONGEST_MS: Final = 2**53
"""The longest time that a double, and so every other runtime, holds exactly."""
