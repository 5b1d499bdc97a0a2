"""One job's progress, shared out among its stages."""

from app.jobs import Progress


class Stage(Progress):
    """Its 0 to 1 is the whole's `start` to `end`. Cancelling the whole cancels it."""

    def __init__(self, whole: Progress, start: float, end: float) -> None:
        super().__init__()
        self._whole, self._start, self._span = whole, start, end - start

    @classmethod
    def nth(cls, whole: Progress, position: int, count: int) -> Stage:
        return cls(whole, position / count, (position + 1) / count)

    def __call__(self, fraction: float) -> None:
        self._whole(self._start + self._span * fraction)
