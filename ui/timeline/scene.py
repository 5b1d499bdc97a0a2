"""Everything that a picture of the timeline depends on, and where each part of it lies."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

import numpy as np

from app.debugging.causes import Link
from app.debugging.moments import Moment
from app.session import Selection
from app.timeline import RowKey, Timeline
from app.timeline.layout import HOST_HEIGHT, Arrangement, Line, Section
from app.timeline.picking import Pick, Place, pick
from app.timeline.series import Numbers
from app.timeline.viewport import Viewport
from buffruntime.model import Project

AXIS_HEIGHT: Final = 26
OVERVIEW_HEIGHT: Final = 24
_REACH: Final = 6
_CLING: Final = 3
_OFF_SCREEN: Final = 4000

Region = Literal["axis", "names", "rows", "overview"]


class Band(NamedTuple):
    """A section's part of the screen. A line's top is at `origin + line.top`."""

    section: Section
    origin: int
    top: int
    bottom: int

    def lines(self) -> Iterator[tuple[Line, int]]:
        for line in self.section.between(self.top - self.origin, self.bottom - self.origin - 1):
            yield line, self.origin + line.top

    def lanes(self, line: Line) -> Iterator[tuple[int, int]]:
        """The number and top of each of the line's lanes that is in sight."""
        y, height = self.origin + line.top, line.lane_height
        stop = min(line.lane_count, (self.bottom - y) // height + 1)
        return ((at, y + at * height) for at in range(max(0, (self.top - y) // height), stop))


@dataclass
class Scene:
    timeline: Timeline
    ghost: Timeline | None = None
    arrangement: Arrangement = field(default_factory=Arrangement)
    view: Viewport = field(default_factory=Viewport)
    known_ms: int = 0
    """Bars that have not ended are drawn up to here."""
    end_ms: int = 0
    """Where the scenario ends."""
    ghost_ms: int = 0
    moment: Moment | None = None
    """The playhead."""
    selection: Selection = field(default_factory=Selection)
    selected_row: RowKey | None = None
    selected_times: range = range(0)
    """When the selected step runs."""
    causes: list[Link] = field(default_factory=list)
    stretch: tuple[int, int] | None = None
    """The time that is being measured."""
    hint: str = ""
    """What to do next, when there is nothing to see."""
    hovered: Place | None = None
    axis_height: int = AXIS_HEIGHT
    overview_height: int = 0
    widest_names: int = 176
    width: int = 0
    height: int = 0
    scroll: int = 0
    layouts: int = 0
    """How often the rows have been laid out."""
    fixed: Section = field(default_factory=Section)
    scrolling: Section = field(default_factory=Section)

    @property
    def project(self) -> Project:
        return self.timeline.trace.project

    @property
    def bottom(self) -> int:
        return self.height - self.overview_height

    @property
    def split(self) -> int:
        """Where the fixed rows end. However many are pinned, they leave room for the rest."""
        room = self.bottom - self.axis_height
        most = max(room * 2 // 3, room - self.scrolling.height)
        return self.axis_height + min(self.fixed.height, most)

    @property
    def bands(self) -> tuple[Band, Band, Band]:
        """The fixed rows; the header of the host whose rows are at the top; and the rest."""
        split, header = self.split, Section()
        bottom = split
        passing = self.scrolling.between(self.scroll, self.scroll + HOST_HEIGHT)
        host = passing and self.scrolling.by_key.get(RowKey("host", passing[0].row.key.host))
        if host and self.scroll > host.top and not host.folded:
            header.add(host.row, HOST_HEIGHT, 1, False)
            following = (line.top for line in passing[1:] if line.row.key.kind == "host")
            bottom += next(following, self.scroll + HOST_HEIGHT) - self.scroll
        return (
            Band(self.fixed, self.axis_height, self.axis_height, split),
            Band(header, bottom - HOST_HEIGHT, split, bottom),
            Band(self.scrolling, split - self.scroll, bottom, self.bottom),
        )

    @property
    def whole_height(self) -> int:
        """That at which nothing needs scrolling."""
        return self.axis_height + self.fixed.height + self.scrolling.height + self.overview_height

    @property
    def most_scroll(self) -> int:
        return max(0, self.scrolling.height - (self.bottom - self.split))

    @property
    def overview(self) -> Viewport:
        whole = Viewport(left=self.view.left, width=self.view.width, length_ms=self.view.length_ms)
        whole.fit()
        return whole

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.view.left = min(self.widest_names, width * 3 // 10)
        self.view.width = max(1, width - self.view.left)

    def lay_out(self) -> None:
        """Keeps the row at the top where it is, whatever has come or gone above it."""
        topmost = self.scrolling.between(self.scroll, self.scroll) if self.scroll else []
        self.fixed, self.scrolling = self.arrangement.lay_out(self.timeline, self.ghost)
        self.layouts += 1
        if topmost and (line := self.scrolling.by_key.get(topmost[0].row.key)):
            self.scroll += line.top - topmost[0].top

    def pixels(self, times: Numbers) -> Numbers:
        """Whole pixels that all move together when the view pans."""
        view = self.view
        x: Numbers = np.rint(times / view.ms_per_pixel)
        x += round(view.x(0))
        np.minimum(np.maximum(x, view.left - 20, out=x), view.right + 20, out=x)
        return x

    def x(self, real_ms: float) -> int:
        view = self.view
        x = round(real_ms / view.ms_per_pixel) + round(view.x(0))
        return min(max(x, -_OFF_SCREEN), self.width + _OFF_SCREEN)

    def region(self, x: float, y: float) -> Region:
        if y < self.axis_height:
            return "axis"
        if y >= self.bottom:
            return "overview"
        return "names" if x < self.view.left else "rows"

    def clinging_time(self, x: float) -> int:
        """The nearest instant within a few pixels at which something happens, or a round time."""
        view, x = self.view, max(x, self.view.left)
        instant = self.timeline.activity.nearest(view.time(x), _CLING * view.ms_per_pixel)
        return view.snapped(x) if instant is None else int(instant)

    def line_at(self, y: float) -> tuple[Line, int] | None:
        """The line there, and the number of its lane."""
        for band in self.bands:
            if band.top <= y < band.bottom:
                for line in band.section.between(y - band.origin, y - band.origin):
                    return line, int(y - band.origin - line.top) // line.lane_height
        return None

    def pick(self, x: float, y: float) -> Pick | None:
        if (found := self.line_at(y)) is None:
            return None
        (line, lane), view = found, self.view
        reach_ms = _REACH * view.ms_per_pixel
        if x < view.left or view.time(x) > self.known_ms + reach_ms:
            return Pick(line.row.key, [])
        return pick(self.timeline.trace, line.lane(lane), view.time(x), reach_ms)

    def find(self, key: RowKey) -> tuple[Band, Line] | None:
        """The row's line; or, if that is hidden, its host's."""
        for each in (key, RowKey("host", key.host)):
            for band in self.bands:
                if line := band.section.by_key.get(each):
                    return band, line
        return None

    def middle(self, key: RowKey, lane: int = 0) -> int | None:
        """The height of a lane's marks, or of the edge that they have been scrolled past."""
        if (found := self.find(key)) is None:
            return None
        band, line = found
        lane = min(lane, line.lane_count - 1)
        y = band.origin + line.top + lane * line.lane_height + line.mark_middle
        return min(max(y, band.top), band.bottom)

    def scroll_to(self, key: RowKey, lane: int = 0) -> None:
        found = self.find(key)
        if found and found[0].section is self.scrolling:
            band, line = found
            top = line.top + min(lane, line.lane_count - 1) * line.lane_height
            room = self.bottom - self.split
            if not band.top <= band.origin + top <= band.bottom - line.lane_height:
                self.scroll = min(max(0, top - room // 3), self.most_scroll)
