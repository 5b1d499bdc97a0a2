"""`serve` and `attach`, as two real processes on loopback."""

import json
import subprocess
import sys

import pytest

from buffruntime.link import Address
from tests.support.processes import ROOT

TICK = {"on": "tick", "every_ms": 50, "effects": [{"kind": "signal", "name": "滴"}]}
ENDLESS = {
    "buffs": [{"id": "drip", "triggers": [TICK]}],
    "hosts": [{"id": "hero"}],
    "scenarios": [{"id": "s", "steps": [{"kind": "apply", "buff": "drip", "host": "hero"}]}],
}


@pytest.fixture
def start():
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "ui.cli", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def read(process, count):
    return [json.loads(process.stdout.readline()) for _ in range(count)]


def test_attach_prints_what_run_does(start, cli):
    game = start("serve", "example:rpg", "--wait", "--speed", 200)
    studio = start("attach", game.stdout.readline().strip(), "--json")
    assert studio.communicate(timeout=120) == (cli("run", "example:rpg", "--json").out, "")
    assert (studio.returncode, game.wait(timeout=60)) == (0, 0)


def test_the_game_outlives_a_killed_studio(start, write_project):
    game = start("serve", write_project(ENDLESS))
    address = game.stdout.readline().strip()
    first = start("attach", address, "--json")
    seen = read(first, 12)
    first.kill()
    second = start("attach", address, "--json")
    assert read(second, 40)[:12] == seen
    assert game.poll() is None


def test_the_studio_finds_a_killed_game_again_or_says_that_it_is_gone(start, write_project):
    project = write_project(ENDLESS)
    game = start("serve", project)
    address = Address.parse(game.stdout.readline())
    patient = start("attach", address, "--json", "--patience", 100)
    hasty = start("attach", address, "--json", "--patience", 0.1)
    assert read(patient, 1) == read(hasty, 1)
    game.kill()
    assert hasty.wait(timeout=60) == 2
    assert hasty.stderr.read() == f"No game answers at 127.0.0.1:{address.port}.\n"
    start("serve", project, "--port", address.port, f"--token={address.token}")
    assert any(json.loads(line)["seq"] == 0 for line in patient.stdout)


def test_a_wrong_token_or_address_is_a_message(start, cli, write_project):
    game = start("serve", write_project(ENDLESS))
    address = Address.parse(game.stdout.readline())
    assert cli("attach", address._replace(token="wrong"), "--json") == (
        2,
        "",
        "The game refused the link. The token is wrong.\n",
    )
    assert "looks like" in cli("attach", "nonsense", "--json").err
