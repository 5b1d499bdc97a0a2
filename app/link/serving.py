"""Plays a scenario as a stand-in game."""

from time import monotonic, sleep
from typing import Final

from app.jobs import time_limit
from buffruntime import ScenarioRun
from buffruntime.link import Link

_FRAME_S: Final = 0.02
_LAST_WORDS_S: Final = 30


def serve(run: ScenarioRun, link: Link, speed: float, once: bool) -> None:
    """With `once`, starts when a studio attaches and returns at the scenario's end."""
    while once and not link.is_attached:
        link.poll()
        sleep(_FRAME_S)
    start, counted_ms, until_ms = monotonic(), 0, 0
    while not run.overflowed:
        frame_ms = int((monotonic() - start) * 1000 * speed) - counted_ms
        counted_ms += frame_ms
        until_ms += link.poll(frame_ms)
        frame_ends = monotonic() + _FRAME_S
        goal_ms = min(until_ms, run.end_ms) if once else until_ms
        if not run.advance_to(goal_ms, time_limit(_FRAME_S)):
            until_ms = run.simulation.real_ms  # a game that cannot keep up slows down
        elif once and goal_ms == run.end_ms:
            break
        sleep(max(0, frame_ends - monotonic()))
    link.close(_LAST_WORDS_S)
