import json
import random

import pytest

from tests.support.processes import CASES
from tests.support.spoiling import spoilt

pytestmark = pytest.mark.features(
    "ui.table", "ui.strategies", "ui.matrix", "ui.comparison", "ui.scenarios", "ui.timeline"
)
ROUNDS = 3


@pytest.mark.parametrize("name", ["core_mutex", "rules_stacking"])
def test_the_tuning_panels_draw_a_damaged_project_and_leave_it_alone(studio, name):
    sound = json.loads((CASES / f"{name}.buffs.json").read_text(encoding="utf-8"))
    chance = random.Random(name)
    for _ in range(ROUNDS):
        data = sound
        for _ in range(25):
            data = spoilt(data, chance)
        studio.load(data | {"format": 1})
        assert studio.session.document.problems
        studio.trigger("compare.pin")
        studio.trigger("scenario.test")
        studio.finish()
        for panel in ("table", "strategies", "mutex", "steps", "compare", "tests"):
            widget = studio.show_panel(panel)
            studio.settle()
            widget.grab()
        assert not studio.session.document.is_modified
