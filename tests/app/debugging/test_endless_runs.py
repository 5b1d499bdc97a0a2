"""Whatever reads a trace lets go of what the trace has dropped."""

from array import array

from app.debugging.breakpoints import Breakpoint, Breakpoints
from app.debugging.criteria import Criteria
from app.debugging.narration import Narrator
from app.debugging.stream import Stream
from app.history import History
from app.timeline import Timeline
from buffruntime import Simulation
from buffruntime.trace import Trace
from tests.support.fights import fight, session_of

TICKS = Criteria(kinds=frozenset({"tick"}))


class Endless:
    """As much of a session as breakpoints need, on a game that keeps few records."""

    def __init__(self):
        self.simulation = Simulation(session_of(fight()).document.project)
        self.trace = self.simulation.trace
        self.trace.keep = 1000
        self.history = History(self.trace)
        self.seconds = 0

    def play(self, seconds):
        for _ in range(seconds):
            self.simulation.apply("burn", "hero", "boss")
            self.simulation.apply("stun", "boss")
            self.simulation.set_time_scale(1 + self.seconds % 2)
            self.simulation.advance(1000)
            self.simulation.heal("hero", 100)
            self.seconds += 1
        self.history.catch_up()


def items_held(root):
    """How many items all the collections that it reaches have, the trace aside."""
    count, seen, waiting = 0, set(), [root]
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, Trace | Endless):
            continue
        seen.add(id(each))
        if isinstance(each, array | dict | list | set | tuple):
            count += len(each)
            waiting += each.values() if isinstance(each, dict) else each
        elif type(each).__module__.startswith("app."):
            names = getattr(each, "__slots__", None) or getattr(each, "__dict__", ())
            waiting += [getattr(each, name) for name in names]
    return count


def finish(steps):
    for _ in steps:
        pass


def test_memory_levels_off():
    game = Endless()
    timeline, stream = Timeline(game.trace), Stream(Narrator(game.history))
    breakpoints = Breakpoints(game)
    breakpoints.set([Breakpoint(TICKS)])
    readers = {"history": game.history, "timeline": timeline, "stream": stream}
    readers["hits"] = breakpoints.hits(breakpoints.all[0])

    def most_held(rounds):
        most = dict.fromkeys(readers, 0)
        for _ in range(rounds):
            game.play(20)
            timeline.catch_up()
            finish(stream.catch_up())
            stream.toggle(stream.rows[-1])
            finish(breakpoints.catch_up())
            most = {name: max(most[name], items_held(each)) for name, each in readers.items()}
        return most

    early, late = most_held(40), most_held(80)
    assert game.trace.first > 20 * game.trace.keep
    assert {name: late[name] for name in readers if late[name] > 1.1 * early[name]} == {}


def test_hits_keep_their_numbers_once_the_first_are_dropped():
    game, ticks = Endless(), []
    breakpoints = Breakpoints(game)
    breakpoints.set([Breakpoint(TICKS, rule="every", count=7)])
    for _ in range(15):
        start = game.trace.end
        game.play(20)
        ticks += [record.seq for record in game.trace.records(start) if record.kind == "tick"]
        finish(breakpoints.catch_up())
    kept = range(game.trace.first, game.trace.end)
    assert kept.start > ticks[50]
    assert breakpoints.hits(breakpoints.all[0]).count == len(ticks)
    stops = [seq for seq in kept if breakpoints.stopping_on(seq)]
    assert stops == [seq for seq in ticks[6::7] if seq in kept] != []
