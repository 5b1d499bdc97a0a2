"""The game's end, spoken to over real loopback sockets; and the mirror, fed out of order."""

import json
import socket
import time
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buffruntime import Simulation
from buffruntime.link import Address, LinkError, open_link, protocol
from buffruntime.link.mirror import Mirror
from buffruntime.link.publisher import Publisher
from buffruntime.simulation.present import present_state
from tests.runtime.building import do, on, over_the_wire, project
from tests.runtime.random_projects import BUFFS, HOST_KEYS, random_project

DRIP = {"id": "drip", "triggers": [on("tick", do("damage", amount=1e-6), every_ms=10)]}


class Peer:
    """A studio of a few lines."""

    def __init__(self, link, **hello):
        self.link, self.inbox, self.closed, self._buffer = link, [], False, b""
        self.socket = socket.create_connection(link.address[:2])
        self.socket.setblocking(False)
        if hello.get("token") is not False:
            self.say(**{"type": "hello", "protocol": 1, "token": link.address.token} | hello)

    def say(self, **message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def wait_for(self, kind):
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            while self.inbox:
                if (message := self.inbox.pop(0))["type"] == kind:
                    return message
            self.link.poll()
            with suppress(BlockingIOError):
                *lines, self._buffer = (self._buffer + self.socket.recv(2**20)).split(b"\n")
                self.inbox += map(json.loads, lines)
        raise TimeoutError(kind)

    def ask(self, **request):
        self.say(**request)
        return self.wait_for("reply")


@pytest.fixture
def sim():
    sim = Simulation(project(DRIP))
    sim.apply("drip", "hero")
    return sim


@pytest.fixture
def link(sim):
    with open_link(sim, allow_clock=True) as link:
        yield link


@pytest.fixture
def connect():
    peers = []
    yield lambda link, **hello: peers.append(Peer(link, **hello)) or peers[-1]
    for peer in peers:
        peer.socket.close()


def poll_until_detached(link):
    deadline = time.monotonic() + 20
    while link.is_attached:
        link.poll()
        assert time.monotonic() < deadline


def test_it_listens_on_loopback_alone_with_a_random_token(sim, link):
    with open_link(sim) as other:
        assert (link.address.host, Address.parse(f" {link.address} ")) == (
            "127.0.0.1",
            link.address,
        )
        assert other.address.token != link.address.token
    with pytest.raises(LinkError, match="one machine"):
        Address.parse("buff://game.invalid:80/token")


@pytest.mark.parametrize(
    ("hello", "said"), [({"token": "wrong"}, "token is wrong"), ({"protocol": 2}, "protocol 1")]
)
def test_a_wrong_hello_learns_nothing(link, connect, hello, said):
    peer = connect(link, **hello)
    assert said in peer.wait_for("bye")["error"]
    assert (peer.inbox, link.is_attached) == ([], False)


@pytest.mark.parametrize("greeted", [False, True])
@pytest.mark.parametrize(
    "garbage",
    [b"\x80\x04pickle\n", b'{"type": "exec"}\n', b"[" * 9000 + b"\n", b"x" * 30_000],
    ids=len,
)
def test_garbage_or_an_oversized_message_ends_that_connection_alone(
    monkeypatch, link, connect, greeted, garbage
):
    monkeypatch.setattr(protocol, "LONGEST_MESSAGE", 20_000)
    good, bad = connect(link), connect(link, **({} if greeted else {"token": False}))
    bad.socket.sendall(garbage)
    assert bad.wait_for("bye")["error"]
    assert good.ask(type="command", id=7, step=do("apply", buff="drip", host="boss")) == {
        "type": "reply",
        "id": 7,
        "code": "APPLIED",
        "problems": [],
    }


def test_the_clock_is_the_games_own_unless_it_allows_otherwise(sim, connect):
    with open_link(sim) as link:
        peer = connect(link)
        assert peer.ask(type="clock", paused=True)["code"] == "NOT_ALLOWED"
        assert peer.ask(type="command", step=do("time_scale", scale=0))["code"] == "NOT_ALLOWED"
        assert link.poll(16) == 16


def test_pause_step_and_speed_end_when_the_studio_goes(sim, link, connect):
    peer = connect(link)
    peer.ask(type="clock", paused=False, speed=0.25)
    assert [link.poll(2) for _ in range(4)] == [0, 1, 0, 1]
    peer.ask(type="clock", paused=True)
    assert link.poll(16) == 0
    peer.say(type="clock", paused=True, step=True)
    assert next(ms for ms in iter(lambda: link.poll(16), None) if ms) == 10
    peer.ask(type="command", step=do("time_scale", scale=0))
    peer.socket.close()
    poll_until_detached(link)
    sim.advance(link.poll(16))
    assert sim.game_ms == 16


def test_a_studio_that_falls_silent_does_not_leave_the_game_paused(monkeypatch, link, connect):
    connect(link).ask(type="clock", paused=True)
    monkeypatch.setattr(protocol, "SILENCE_S", 0.01)
    poll_until_detached(link)
    assert link.poll(16) == 16


def test_a_studio_that_does_not_read_costs_a_bounded_backlog_and_starts_afresh(
    monkeypatch, connect
):
    monkeypatch.setattr(protocol, "SILENCE_S", 1e9)
    monkeypatch.setattr("buffruntime.link.server._KEPT_WHILE_WATCHED", 3000)
    sim = Simulation(project(DRIP), record=False)
    sim.add_host(key := "x" * 2000)
    sim.apply("drip", key)
    with open_link(sim) as link:
        peer = connect(link)
        first = peer.wait_for("snapshot")
        for _ in range(200):
            sim.advance(link.poll(1000))
        assert len(sim.trace) < 5000
        assert peer.wait_for("snapshot")["seq"] > first["seq"] + 3000
    sim.advance(100_000)
    assert len(sim.trace) < 3000


def test_a_push_is_all_or_nothing(sim, link, connect):
    peer, before = connect(link), sim.snapshot()
    data = project(DRIP, {"id": "new"}).to_data()
    broken = data | {"buffs": [*data["buffs"], {"id": "bad", "strength": "1 +"}]}
    assert "buffs[bad].strength" in peer.ask(type="definitions", definitions=broken)["problems"][0]
    assert peer.ask(type="definitions", definitions=data | {"plugins": ["x"]})["code"] != "OK"
    too_many = peer.ask(type="definitions", definitions=data | {"buffs": [{}] * 200_001})
    assert too_many["problems"] == ["A file may have 200,000 entries."]
    assert (sim.snapshot(), list(sim.project.buffs)) == (before, ["drip"])
    assert peer.ask(type="definitions", definitions=data)["code"] == "OK"
    assert peer.wait_for("snapshot")["definitions"]["buffs"][1]["id"] == "new"
    assert (sim.snapshot(), sim.apply("new", "hero").code) == (before, "APPLIED")


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(st.integers(0, 999), st.booleans(), st.randoms(use_true_random=True))
def test_deltas_may_be_reordered_repeated_or_dropped(seed, drops, chance):
    sim = Simulation(random_project(seed), on_problem=lambda problem: None)
    publisher = Publisher(sim, "run", [])
    mirror, deltas = Mirror(over_the_wire(publisher.snapshot(with_past=True))), []
    for _ in range(12):
        sim.apply(chance.choice(BUFFS), chance.choice(HOST_KEYS), "mage")
        sim.advance(25)
        while publisher.has_news and len(deltas) < 60:
            deltas.append(over_the_wire(publisher.delta()))
    sent = deltas + chance.sample(deltas, 5)
    chance.shuffle(sent)
    lost = chance.choice(deltas[:-1]) if drops else None
    for delta in sent:
        if delta is not lost:
            mirror.receive(delta)
    assert (mirror.has_gap, mirror.is_broken) == (drops, False)
    assert list(mirror.trace) == list(sim.trace.records(0, mirror.trace.end))
    if not drops:
        assert mirror.trace.end == sum(len(delta.records) for delta in deltas)

    fresh = Mirror(over_the_wire(publisher.snapshot(with_past=False)))
    sim.advance(90)
    while publisher.has_news:
        fresh.receive(over_the_wire(publisher.delta()))
    assert not fresh.is_broken
    for key, host in present_state(sim).hosts.items():
        assert protocol.state_hash(fresh.hosts[key]) == protocol.state_hash(host)


def test_a_wrong_state_hash_breaks_the_mirror(sim):
    publisher = Publisher(sim, "run", [])
    mirror = Mirror(over_the_wire(publisher.snapshot(with_past=False)))
    sim.advance(10)
    delta = over_the_wire(publisher.delta())
    delta.records[-1][6] = 50.0
    mirror.receive(delta)
    assert mirror.is_broken


def test_a_studio_changes_the_time_scale_only_while_and_where_it_may(sim, link, connect):
    peer = connect(link)
    for scale in (0, 1):
        peer.ask(type="command", step=do("time_scale", scale=scale))
    sim.set_time_scale(0)
    peer.socket.close()
    poll_until_detached(link)
    assert sim.scheduler.pace.scale == 0
    with open_link(sim) as strict:
        peer = connect(strict)
        peer.ask(type="command", step=do("save", slot="a"))
        sim.set_time_scale(2)
        assert peer.ask(type="command", step=do("load", slot="a"))["code"] == "RESTORED"
        assert sim.scheduler.pace.scale == 2
