from time import sleep

import pytest

from app import refactoring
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


@pytest.mark.features("ui.matrix", "ui.audit")
@pytest.mark.parametrize(
    ("panel", "work"), [("mutex", "ui.matrix.marks.OrderMarks"), ("audit", "ui.audit.panel.audit")]
)
def test_background_work_that_an_edit_replaces_ends_in_silence(studio, monkeypatch, panel, work):
    started = []

    def first_is_endless(*arguments):
        started.append(progress := arguments[-1])
        while progress is started[0]:
            progress(0)
            sleep(0.01)
        return []

    monkeypatch.setattr(work, first_is_endless)
    studio.load({})
    studio.show_panel(panel)
    studio.wait_until(lambda: started)
    refactoring.create(studio.session.document, "hosts")
    studio.finish()
    assert (len(started), studio.window.statusBar().currentMessage()) == (2, "")
