import pytest

from buffruntime.text import Text
from tests.support.on_screen import readable

pytestmark = pytest.mark.features("ui.matrix")


def test_the_matrix_marks_order_dependent_pairs_and_follows_edits(studio):
    rule = {"id": "douse", "incoming": "wet", "existing": "burn", "action": "cancel_both"}
    studio.load({"buffs": [{"id": "wet"}, {"id": "burn"}], "mutex": [rule]})
    panel = studio.show_panel("mutex")
    studio.wait_until(lambda: ("burn", "wet") in panel.model.marks)
    assert "Order matters" in readable(panel)
    document = studio.session.document
    with document.edit(Text("Both ways")):
        document.set(document.find("mutex", "douse"), ("both_ways",), True)
    studio.wait_until(lambda: ("burn", "wet") not in panel.model.marks)
