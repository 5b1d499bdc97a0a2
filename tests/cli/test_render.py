import pytest
from PySide6.QtGui import QImage

from tests.support import processes
from tests.support.projects import APPLY_BURN, BURN, duel


@pytest.mark.parametrize(
    ("options", "dark"), [((), False), (("--window", "--theme", "dark"), True)]
)
def test_draws_the_buff_in_its_colour_with_no_screen(write_project, tmp_path, options, dark):
    path = write_project(
        duel(APPLY_BURN, length_ms=5000) | {"buffs": [BURN | {"color": "#ff00ff"}]}
    )
    out = tmp_path / "picture.png"
    size = ("--width", 1200, "--height", 700)
    status, _, err = processes.run(
        "render", path, "--out", out, *size, *options, DISPLAY=None, QT_QPA_PLATFORM=None
    )
    assert (status, err) == (0, b"")
    image = QImage(out)
    assert (image.width(), image.height()) == (1200, 700)
    pixels = [image.pixelColor(x, y) for x in range(0, 1200, 20) for y in range(0, 700, 2)]
    assert sum(each.hue() in range(295, 306) and each.saturation() > 60 for each in pixels) > 20
    assert (sum(each.lightness() for each in pixels) / len(pixels) < 128) == dark


def test_an_unknown_kind_of_picture_is_refused(cli, tmp_path):
    status, _, err = cli("render", "example:rpg", "--out", tmp_path / "picture.doc")
    assert (status, ".png" in err, list(tmp_path.iterdir())) == (2, True, [])
