"""The unseen world of a scenario's `transfer` steps, and the unreliable line to it."""

from typing import Any

from buffruntime.kernel import Result
from buffruntime.model.steps import TransferStep
from buffruntime.simulation.simulation import Simulation
from buffruntime.simulation.transfers import Transfers
from buffruntime.timing import Handle


class SecondWorld:
    def __init__(self, here: Simulation) -> None:
        self._here = here
        self._there = there = Simulation(
            here.project,
            here.seed + 1,
            record=False,
            hosts=(),
            on_problem=lambda problem: here.system.operations.report(problem.kind, problem.message),
        )
        self._ends = {
            "here": Transfers(here, "here", self._send),
            "there": Transfers(there, "there", self._send),
        }
        self._starting: TransferStep | None = None
        self._steps: dict[str, TransferStep] = {}
        self._lost: set[str] = set()
        self._alarm: Handle | None = None

    def transfer(self, step: TransferStep) -> Result:
        self._keep_up()
        origin, to = ("here", "there") if step.host in self._here.hosts else ("there", "here")
        self._starting = step
        result = self._ends[origin].begin(step.host, to)
        self._keep_up()
        return result

    def _send(self, message: dict[str, Any]) -> None:
        assert self._starting is not None
        step, kind = self._steps.setdefault(message["id"], self._starting), message["kind"]
        if step.fault == "timeout":
            return
        if step.fault == "lost_message" and kind == "commit" and message["id"] not in self._lost:
            self._lost.add(message["id"])
            return
        if step.fault == "mismatch" and kind == "prepare":
            message["luggage"]["tags"].append("tampered")

        def deliver() -> None:
            self._keep_up()
            self._ends[message["to"]].receive(message)
            self._keep_up()

        self._here.scheduler.delay(step.latency_ms, deliver, "real")
        if step.fault == "repeated_messages":
            self._here.scheduler.delay(3 * step.latency_ms, deliver, "real")

    def _keep_up(self) -> None:
        """Brings the other world to the present, and comes back when a transfer there is due."""
        there = self._there
        there.advance(self._here.real_ms - there.real_ms)
        if self._alarm is not None:
            self._alarm.cancel()
        if self._ends["there"].in_flight:
            delay = there.scheduler.real.dues[0] - there.real_ms
            self._alarm = self._here.scheduler.delay(delay, self._keep_up, "real")
