"""Every problem of the project and of the run: counted in the status bar, listed in a panel."""

from functools import partial

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
from ui.problems.model import ProblemModel
from ui.problems.panel import Counter, ProblemsPanel


def install(studio: Studio) -> None:
    show = partial(studio.show_panel, "problems")
    model = ProblemModel(studio)
    studio.window.statusBar().addPermanentWidget(Counter(model, show))
    studio.add_panel(
        Panel("problems", Text("Problems"), partial(ProblemsPanel, studio, model), "bottom")
    )
    studio.add_actions(
        Action(
            "problems.show",
            "View",
            Text("List problems"),
            Text("List the errors and warnings of the project and of the run"),
            lambda: show().setFocus(),
            "Ctrl+Shift+M",
            "alert-outline",
            "palette",
        )
    )
