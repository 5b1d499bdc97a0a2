import gzip
import json
from dataclasses import replace
from pathlib import Path
from typing import Literal

import pytest

from app.debugging.evaluation import evaluate
from app.debugging.moments import Moment
from app.debugging.narration import narrator_of, stream_lines
from app.document import Document
from app.jobs import finish
from app.session import Session
from app.tracefiles import (
    Recording,
    RecordingFeed,
    TraceFileError,
    open_trace,
    save_trace,
    write_trace,
)
from app.tracefiles.chrome import write_chrome_trace
from app.tracefiles.reference import record_table
from buffruntime import Simulation, load_project, run_scenario
from buffruntime.formula import Function
from buffruntime.model import Effect
from buffruntime.rules.effect_lists import EffectKind
from buffruntime.simulation.plugins import Plugin
from definitions import EXAMPLES
from tests.support.fights import applying, fight, on, session_of


@pytest.fixture(scope="module")
def recording():
    run = run_scenario(load_project(EXAMPLES["rpg"]), "boss_fight")
    return Recording(run.trace, run.scenario, run.end_ms)


@pytest.fixture
def path(tmp_path):
    session = session_of(fight(applying("burn"), length_ms=5000))
    save_trace(Recording(session.trace, session.feed.scenario, 5000), tmp_path / "run.bufftrace")
    return tmp_path / "run.bufftrace"


def refusal(path):
    with pytest.raises(TraceFileError) as raised:
        open_trace(path)
    return str(raised.value.text)


def test_a_trace_opens_alone_as_it_was(recording, tmp_path):
    save_trace(recording, tmp_path / "a.bufftrace")
    session = Session(Document.empty())
    session.show(RecordingFeed(open_trace(tmp_path / "a.bufftrace")))
    session.work()
    assert list(session.trace) == list(recording.trace)
    assert session.trace.project == replace(recording.trace.project, scenarios={})
    assert (session.feed.scenario, session.feed.known_ms) == recording[1:]
    save_trace(Recording(session.trace, *recording[1:]), tmp_path / "b.bufftrace")
    again = open_trace(tmp_path / "b.bufftrace")
    assert list(stream_lines(narrator_of(*again[:2]))) == list(
        stream_lines(narrator_of(*recording[:2]))
    )


def test_a_trace_that_has_dropped_its_oldest_keeps_its_base(tmp_path):
    simulation = Simulation(session_of(fight()).document.project)
    simulation.trace.keep = 600
    simulation.set_time_scale(0.3)
    for _ in range(900):
        simulation.apply("burn", "hero")
        simulation.advance(7)
    trace = simulation.trace
    save_trace(Recording(trace, None, simulation.real_ms), tmp_path / "a.bufftrace")
    opened = open_trace(tmp_path / "a.bufftrace").trace
    assert opened.first == trace.first > 0
    assert opened.state_at().hosts == trace.state_at().hosts
    assert opened.base.pace.reading(simulation.real_ms) == simulation.game_ms


class Shout(Effect):
    kind: Literal["shout"]
    volume: int


class Noise(Plugin):
    id = "noise"
    effects = (EffectKind(Shout, lambda effect, site: lambda subject, frame: None),)
    functions = {"twice": Function(lambda value: 2 * value, 1, 1)}


def test_a_trace_opens_without_the_plugins_that_made_it(write_project, tmp_path):
    sections = fight(applying("cry"))
    sections["buffs"].append(
        {"id": "cry", "triggers": [on("applied", {"kind": "shout", "volume": 11})]}
    )
    run = run_scenario(load_project(write_project(sections), [Noise()]), "fight")
    save_trace(Recording(run.trace, run.scenario, 0), tmp_path / "a.bufftrace")
    trace = open_trace(tmp_path / "a.bufftrace").trace
    assert trace.project.buffs["cry"].triggers[0].effects[0].volume == 11
    moment = Moment(narrator_of(trace).history, 0, 0, trace.end)
    assert "plugin's function" in str(evaluate(moment, "twice(2)", "hero").error)


def test_a_file_cut_off_anywhere_says_so(path):
    whole = path.read_bytes()
    for length in (*range(0, len(whole), 53), len(whole) - 1):
        path.write_bytes(whole[:length])
        assert "cut off" in refusal(path), length


@pytest.mark.parametrize(
    "content", [b'{"format": 1}', b"PK\x03\x04 a workbook", gzip.compress(b"some other text\n" * 9)]
)
def test_a_foreign_file_is_not_taken_for_a_trace(path, content):
    path.write_bytes(content)
    assert refusal(path) == "run.bufftrace is not a Buff Studio trace."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"buffstudio_trace":1', '"buffstudio_trace":2', "needs a newer Buff Studio"),
        ('"max_stacks":3', '"max_stacks":"many"', "damaged at line 1: max_stacks"),
        ('["tick",', '["tock",', "its kind is unknown"),
        ('["tick",-1', '["tick",400', "its cause does not come before it"),
        ('"EXPIRED"', '"BORED"', "damaged at line 2: record"),
        ('["remove",-1,"hero"', '["remove",-1,"boss"', "its instance is not on its host"),
        (",2000,2000]", ",20,20]", "out of order"),
        ('{"end":', '{"end":1', "some records are missing"),
    ],
)
def test_a_file_that_was_altered_names_the_fault(path, old, new, message):
    text = gzip.decompress(path.read_bytes()).decode()
    assert old in text
    path.write_bytes(gzip.compress(text.replace(old, new).encode()))
    assert message in refusal(path)


def test_a_missing_file_is_a_message(tmp_path):
    assert "cannot be read" in refusal(tmp_path / "none.bufftrace")


def test_a_cancelled_save_leaves_the_old_file(recording, path):
    before, steps = path.read_bytes(), write_trace(recording, path)
    next(steps)
    steps.close()
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_the_chrome_trace_has_a_closed_slice_for_each_instance(recording, tmp_path):
    finish(write_chrome_trace(narrator_of(*recording[:2]), recording.end_ms, tmp_path / "a.json"))
    events = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))["traceEvents"]
    begun, ended = (
        {each["id2"]["local"]: each for each in events if each["ph"] == phase} for phase in "be"
    )
    assert begun.keys() == ended.keys()
    assert all(begun[key]["ts"] <= ended[key]["ts"] for key in begun)
    created = [record for record in recording.trace if record.kind == "created"]
    slices = [each for each in begun.values() if each["cat"] == "buff"]
    assert [each["ts"] for each in slices] == [record.real_ms * 1000 for record in created]
    assert {each["pid"] for each in events} == {each["pid"] for each in events if each["ph"] == "M"}


def test_the_manual_s_table_of_records_is_current():
    manual = Path(__file__).parents[3] / "docs" / "trace.md"
    assert record_table() in manual.read_text(encoding="utf-8")
