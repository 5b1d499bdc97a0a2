"""What the debugger works out from the trace, against what the runtime did, in every scenario."""

from itertools import pairwise

import pytest

from app.debugging import causes, operations, wording
from app.debugging.flush import flush_at
from app.debugging.moments import Moment
from app.debugging.narration import stream_lines
from app.debugging.pool import PoolLedger
from app.debugging.scenes import place_of
from app.debugging.stream import GROUPS
from app.debugging.timers import pending_timers
from app.debugging.why import explain_record
from app.debugging.why.arithmetic import derive
from app.debugging.why.hits import opening_of
from app.debugging.why.triggers import effect_condition, is_first_receiver, trigger_condition
from app.firings import FIRINGS
from app.jobs import finish
from buffruntime.trace import FACTS
from tests.support.fights import outline


def records(runs, *kinds):
    for run, narrator in runs:
        yield from ((narrator, each) for each in run.trace if not kinds or each.kind in kinds)


def roots(run):
    return [record for record in run.trace if record.cause is None]


def test_every_kind_of_record_has_a_label_and_one_filter_group():
    assert sorted(wording.KINDS) == sorted(" ".join(GROUPS.values()).split()) == sorted(FACTS)


def test_every_record_is_told_on_one_line(runs):
    for run, narrator in runs:
        lines = list(stream_lines(narrator))
        assert len(lines) == len(run.trace)
        assert not [line for line in lines if "None" in line or "\n" in line]


def test_each_stat_is_derived_to_its_recorded_value(runs):
    for run, narrator in runs:
        for root in roots(run):
            end = operations.end_of(run.trace, root.seq)
            moment = Moment(narrator.history, root.real_ms, root.game_ms, end)
            for key in {each.host for each in run.trace.records(root.seq, end)} - {None}:
                host = moment.host(key).copy()
                for name in host.bases if host.attached else ():
                    assert derive(moment, key, name).value == host.values[name], (
                        run.scenario.id,
                        end,
                    )


def test_each_hit_starts_at_what_its_formula_gives(runs):
    for narrator, record in records(runs, "hit", "landed"):
        cause = narrator.trace[record.cause]
        if cause.kind in ("effect", "tick"):
            opening = opening_of(narrator.history, record)
            amount = max(0, opening.evaluation.value * opening.share)
            health = narrator.trace.project.attributes[narrator.history.health_of(record.host)]
            rounded = record.kind == "landed" and health.rounding != "none"
            assert record.fact.amount == pytest.approx(amount, abs=1 if rounded else 0, rel=0)


def test_each_condition_comes_out_as_it_did(runs):
    for narrator, run in records(runs, *FIRINGS):
        inside = list(operations.children(narrator.trace, run.seq))
        reason = next((each.fact.reason for each in inside if each.kind == "skipped"), None)
        evaluation = trigger_condition(narrator.history, run)
        if reason == "condition":
            assert evaluation.value == 0
        elif evaluation and reason is None and inside[0].kind != "problem":
            assert evaluation.value
    for narrator, record in records(runs, "effect", "effect_skipped"):
        evaluation = effect_condition(narrator.history, record)
        if getattr(record.fact, "reason", None) == "condition":
            assert evaluation.value == 0
        elif evaluation and is_first_receiver(narrator, record):
            assert evaluation.value


def test_each_application_is_explained_with_the_vars_that_it_captured(runs):
    for narrator, record in records(runs, "created"):
        if record.fact.vars and record.fact.code != "RESTORED":
            gates = explain_record(narrator, record.seq)[1].parts
            captured = next(each for each in gates if each.text == wording.GATES["capture"])
            values = [float(str(each.value)) for each in captured.parts[: len(record.fact.vars)]]
            assert values == pytest.approx(list(record.fact.vars.values()), abs=1e-6)


def test_each_kind_of_record_is_explained_and_leads_to_a_real_field(runs):
    seen = set()
    for narrator, record in records(runs):
        sort = (narrator.scenario.id, record.kind, narrator.outcome(record))
        if sort not in seen:
            seen.add(sort)
            assert len(outline(explain_record(narrator, record.seq))) >= 2
            place = place_of(narrator.history, narrator.scenario, record)
            if place and place.section != "hosts":
                value = narrator.trace.project.section(place.section)[place.entry].model_dump()
                for step in place.field:
                    value = value[step]


def test_every_chain_ends_at_a_step_or_at_the_start(runs):
    for narrator, record in records(runs, "tick", "delay", "remove", "restack", "skill_due"):
        links = causes.chain(narrator.history, record.seq)
        assert all(one.record.seq > other.record.seq for one, other in pairwise(links))
        if len(links) < causes.LONGEST_CHAIN:
            assert links[-1].record.kind == "step" or links[-1].record.seq == 0


def test_the_first_pending_timer_is_the_next_to_fire(runs):
    for run, narrator in runs:
        for before, record in pairwise(roots(run)[:150]):
            runtime_id = getattr(record.fact, "runtime_id", None)
            if runtime_id or (record.kind == "skill_due" and record.fact.skill):
                moment = Moment(narrator.history, before.real_ms, before.game_ms, record.seq)
                first = finish(pending_timers(moment))[0]
                assert (first.host, first.runtime_id) == (record.host, runtime_id)
                assert (first.kind == "tick") == (record.kind == "tick")


def test_the_flush_accounts_for_every_delivery_in_order(runs):
    for run, narrator in runs:
        for root in roots(run):
            last = operations.end_of(run.trace, root.seq) - 1
            flush = finish(flush_at(narrator, last))
            delivered = [
                each for each in run.trace.records(root.seq, last + 1) if each.kind == "delivered"
            ]
            assert not flush.pending
            assert [each for event in flush.delivered for each in event.deliveries] == delivered


def test_the_pool_s_figures_are_the_runtime_s(runs):
    for run, _ in runs:
        figures = finish(PoolLedger(run.trace).figures_at(run.trace.end))
        actual = run.simulation.system.pool_statistics()._asdict()
        assert {name: getattr(figures, name) for name in actual} == actual
