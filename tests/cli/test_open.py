import sys

import pytest

from tests.support import processes

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack these")


@on_linux
def test_no_display_gets_advice():
    status, _, err = processes.run(DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert (status, b"xvfb-run" in err, b"Traceback" in err) == (2, True, False)


@on_linux
def test_a_platform_that_does_not_load_gets_advice_instead_of_an_abort():
    status, _, err = processes.run("example:rpg", QT_QPA_PLATFORM="missing")
    assert (status, b"libxcb-cursor0" in err) == (2, True)


@on_linux
def test_a_missing_library_is_named(cli, monkeypatch):
    def lacking(name):
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr("ui.graphics.import_module", lacking)
    status, _, err = cli()
    assert (status, "libEGL.so.1" in err, "apt-get install libegl1" in err) == (2, True, True)


def test_a_project_or_trace_that_is_not_there_is_named(cli, tmp_path):
    for name in ("missing", "missing.bufftrace"):
        status, _, err = cli(tmp_path / name)
        assert (status, name in err) == (2, True)


def test_help_lists_the_commands(cli):
    status, out, _ = cli("--help")
    assert status == 0
    assert all(name in out for name in ("check", "test", "run", "render", "export"))
