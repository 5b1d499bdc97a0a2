"""The run in the status bar: how far it has got, and a way to stop it."""

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QToolButton, QWidget

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
from ui.text import tr
from ui.widgets import Refresher, muted_label


def install(studio: Studio) -> None:
    session = studio.session

    def stop() -> None:
        studio.playback.pause()
        session.cancel_work()

    studio.add_actions(
        Action(
            "run.cancel",
            "Simulation",
            Text("Stop the run"),
            Text("Keep what has been worked out so far, and go no further"),
            stop,
            "Ctrl+.",
            "stop-circle-outline",
            "run",
            lambda: session.busy,
        ),
        Action(
            "run.resume",
            "Simulation",
            Text("Finish the run"),
            Text("Work out the rest of a run that was stopped"),
            session.resume_work,
            None,
            "play-circle-outline",
            "run",
            lambda: session.cancelled,
        ),
    )
    bar = studio.window.statusBar()
    bar.setSizeGripEnabled(False)
    bar.addPermanentWidget(RunStatus(studio))


class RunStatus(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.label = muted_label()
        self.progress = QProgressBar(maximum=1000, textVisible=False)
        self.progress.setFixedSize(120, 10)
        self.button = QToolButton(autoRaise=True)
        self.button.setMaximumHeight(20)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        for widget in (self.label, self.progress, self.button):
            layout.addWidget(widget)
        session = studio.session
        Refresher(self, self._refresh, session.trace_grew, session.feed_replaced, every_ms=100)

    def _refresh(self) -> None:
        session = self._studio.session
        known_ms = session.feed.known_ms
        running = session.busy and (
            known_ms < session.feed.end_ms or not self._studio.playback.playing
        )
        if running:
            self.progress.setValue(1000 * known_ms // max(known_ms, session.goal_ms, 1))
            self.label.setText(
                tr(
                    "Running: {done:.1f} of {all:.1f} s",
                    done=known_ms / 1000,
                    all=session.goal_ms / 1000,
                )
            )
        elif session.cancelled:
            self.label.setText(tr("Stopped at {done:.1f} s", done=known_ms / 1000))
        else:
            self.label.clear()
        action = self._studio.action("run.cancel" if running else "run.resume")
        if action is not self.button.defaultAction():
            for old in self.button.actions():
                self.button.removeAction(old)
            self.button.setDefaultAction(action)
        action.setEnabled(running or session.cancelled)
        self.progress.setVisible(running)
        self.button.setVisible(running or session.cancelled)
