"""Moves hosts between simulations, by messages that may be lost, repeated or reordered.

The sender keeps a packed host until it knows the outcome, and alone decides it. The receiver
names each preparation with a fresh ticket, so that an old `commit` never admits a second copy.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Final, Literal
from uuid import uuid4

from pydantic import ValidationError

from buffruntime.codes import Code
from buffruntime.kernel import Result
from buffruntime.kernel.applying import NOT_RUNNING
from buffruntime.model.written import Written
from buffruntime.simulation.luggage import Luggage, hash_of, obstacle, pack, unpack
from buffruntime.simulation.simulation import Simulation
from buffruntime.timing import Handle

TIMEOUT_MS: Final = 5000
_TRIES_IN_A_TIMEOUT = 5

Kind = Literal["prepare", "prepared", "refused", "commit", "committed", "roll_back"]


class Message(Written):
    transfer: Literal[1] = 1
    """The format's version."""
    kind: Kind
    id: str
    sender: str
    to: str
    ticket: str | None = None
    code: Code | None = None
    hash: str | None = None
    luggage: dict[str, Any] | None = None


@dataclass
class _Departure:
    host: str
    luggage: dict[str, Any]
    pending: Message
    """What is repeated until it is answered: `prepare`, then `commit`."""
    timeout: Handle
    retries: Handle
    failure: Code | None = None


@dataclass
class _Arrival:
    luggage: Luggage
    pending: Message
    """`prepared`, or `refused` if the host could not come in after all."""
    timer: Handle


class Transfers:
    """One world's end. `send` takes JSON data, whose `to` names the world that must `receive` it.

    `on_done(host, code)` tells the sender how it ended: `OK`, or why the host is back. Timeouts
    and repeats run on the simulation's real clock.
    """

    def __init__(
        self,
        simulation: Simulation,
        name: str,
        send: Callable[[dict[str, Any]], object],
        on_done: Callable[[str, Code], object] = lambda host, code: None,
        timeout_ms: int = TIMEOUT_MS,
    ) -> None:
        self.name = name
        self._simulation = simulation
        self._ops = simulation.system.operations
        self._send = send
        self._on_done = on_done
        self._timeout_ms = timeout_ms
        self._epoch = uuid4().hex
        self._departures: dict[str, _Departure] = {}
        self._arrivals: dict[str, _Arrival] = {}

    @property
    def in_flight(self) -> list[str]:
        """The hosts whose departure has not ended. Snapshots do not hold them."""
        return [each.host for each in self._departures.values()]

    def begin(self, host: str, to: str) -> Result:
        """Takes the host out, with its timers stopped, and offers it to that world."""
        simulation = self._simulation
        if not self._ops.accepts_commands():
            return NOT_RUNNING
        actor = simulation.world.attached.get(host)
        if actor is None:
            return Result("HOST_NOT_FOUND")
        if to == self.name or any(each.state != "active" for each in actor.slot.instances.values()):
            return Result("INVALID_REQUEST")
        luggage, key = pack(simulation, host), uuid4().hex
        offer = Message(
            kind="prepare", id=key, sender=self.name, to=to, hash=hash_of(luggage), luggage=luggage
        )

        def time_out() -> None:
            self._roll_back(key, "TIMED_OUT")

        timeout = simulation.scheduler.delay(self._timeout_ms, time_out, "real")
        retries = self._repeating(lambda: self._retry(key))
        self._departures[key] = _Departure(host, luggage, offer, timeout, retries)
        with self._phase(host, "prepare"):
            simulation.world.detach(actor, "HOST_TRANSFERRED")
        self._post(offer)
        return Result("OK")

    def resolve(self, host: str, arrived: bool) -> Result:
        """After `OUTCOME_UNKNOWN` from a receiver that restarted: says if it has the host."""
        for key, departure in self._departures.items():
            if departure.host == host and departure.retries.remaining_ms is None:
                if arrived:
                    self._finish(key, "OK")
                else:
                    departure.retries.restart(1)
                    self._roll_back(key, "RESTORE_FAILED")
                return Result("OK")
        return Result("HOST_NOT_FOUND")

    def receive(self, data: object) -> Result:
        if not self._ops.accepts_commands():
            return NOT_RUNNING
        try:
            message = Message.model_validate(data)
        except ValidationError:
            return Result("INVALID_REQUEST")
        if message.to != self.name:
            return Result("INVALID_REQUEST")
        if message.kind in ("prepare", "commit", "roll_back"):
            self._as_receiver(message)
        else:
            self._as_sender(message)
        return Result("OK")

    def _as_sender(self, message: Message) -> None:
        departure = self._departures.get(message.id)
        if departure is None or departure.failure is not None:
            if message.kind != "committed":
                self._post(self._answer(message, "roll_back"))
            return
        is_current = message.ticket == departure.pending.ticket
        if message.kind == "prepared" and departure.pending.kind == "prepare":
            departure.timeout.cancel()  # once it has said `commit`, only the receiver can end it
            departure.pending = self._answer(message, "commit")
            self._post(departure.pending)
        elif message.code == "OUTCOME_UNKNOWN" and is_current:
            if departure.retries.remaining_ms is not None:
                departure.retries.cancel()
                self._ops.call_each("hook", [self._on_done], departure.host, message.code)
        elif message.kind == "refused" and is_current:
            self._roll_back(message.id, message.code or "INVALID_REQUEST")
        elif message.kind == "committed" and is_current and message.ticket is not None:
            with self._phase(departure.host, "commit"):
                self._finish(message.id, "OK")
        elif not is_current and message.ticket is not None and departure.pending.kind == "commit":
            self._post(self._answer(message, "roll_back"))

    def _retry(self, key: str) -> None:
        departure = self._departures[key]
        if departure.failure is None:
            self._post(departure.pending)
        else:
            self._roll_back(key, departure.failure)

    def _roll_back(self, key: str, code: Code) -> None:
        departure = self._departures[key]
        departure.failure = code
        departure.timeout.cancel()
        if departure.host in self._simulation.world.attached:
            return  # another has taken its key: it waits, packed, for the next try
        with self._phase(departure.host, "roll_back", code):
            unpack(self._simulation, Luggage.model_validate(departure.luggage), coming_home=True)
            self._finish(key, code)
        self._post(Message(kind="roll_back", id=key, sender=self.name, to=departure.pending.to))

    def _finish(self, key: str, code: Code) -> None:
        departure = self._departures.pop(key)
        departure.timeout.cancel()
        departure.retries.cancel()
        self._ops.call_each("hook", [self._on_done], departure.host, code)

    def _as_receiver(self, message: Message) -> None:
        arrival = self._arrivals.get(message.id)
        if message.kind == "prepare":
            self._post(arrival.pending if arrival else self._prepare(message))
        elif arrival is None or message.ticket not in (None, arrival.pending.ticket):
            # A ticket is forgotten only once it has been used, or by a restart.
            if message.kind == "commit" and (message.ticket or "").startswith(self._epoch):
                self._post(self._answer(message, "committed"))
            elif message.kind == "commit":
                self._post(self._answer(message, "refused", "OUTCOME_UNKNOWN"))
        elif message.kind == "roll_back":
            self._arrivals.pop(message.id).timer.cancel()
        elif message.ticket is not None:
            self._admit(message, arrival)

    def _prepare(self, message: Message) -> Message:
        code: Code | None
        try:
            luggage = Luggage.model_validate(message.luggage)
            if message.hash != hash_of(message.luggage or {}):
                code = "HASH_MISMATCH"
            else:
                code = obstacle(self._simulation, luggage)
        except TypeError, ValueError:
            code = "HASH_MISMATCH"
        if code is not None:
            return self._answer(message, "refused", code)
        ready = self._answer(message, "prepared").model_copy(
            update={"ticket": self._epoch + uuid4().hex}
        )
        timer = self._repeating(lambda: self._post(self._arrivals[message.id].pending))
        self._arrivals[message.id] = _Arrival(luggage, ready, timer)
        return ready

    def _admit(self, message: Message, arrival: _Arrival) -> None:
        code = arrival.pending.code or obstacle(self._simulation, arrival.luggage)
        if code is not None:
            arrival.pending = self._answer(message, "refused", code)
            self._post(arrival.pending)
            return
        self._arrivals.pop(message.id).timer.cancel()
        with self._phase(arrival.luggage.key, "arrive"):
            unpack(self._simulation, arrival.luggage, coming_home=False)
        self._post(self._answer(message, "committed"))

    def _answer(self, message: Message, kind: Kind, code: Code | None = None) -> Message:
        return Message(
            kind=kind,
            id=message.id,
            sender=self.name,
            to=message.sender,
            ticket=message.ticket,
            code=code,
        )

    def _post(self, message: Message) -> None:
        """A transport that raises has merely lost the message."""
        data = {key: value for key, value in message.model_dump().items() if value is not None}
        self._ops.call_each("hook", [self._send], data)

    def _repeating(self, action: Callable[[], None]) -> Handle:
        def repeat_message() -> None:
            action()

        period = max(1, self._timeout_ms // _TRIES_IN_A_TIMEOUT)
        return self._simulation.scheduler.repeat(period, repeat_message, "real")

    def _phase(self, host: str, phase: str, code: Code = "OK") -> AbstractContextManager[None]:
        return self._ops.operation("command", host, "transfer", {"phase": phase, "code": code})
