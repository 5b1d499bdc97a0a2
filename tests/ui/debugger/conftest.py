from math import inf

import pytest

from ui.debugger import control


@pytest.fixture(autouse=True)
def prompt_steps(monkeypatch):
    """However slow the machine, a step is done when its key has been pressed."""
    monkeypatch.setattr(control, "_AT_ONCE_S", inf)
