"""Import and export of 5,000 buffs, each with a modifier, a trigger and an effect."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from openpyxl import Workbook

from app.document import Document
from app.exporting import FORMATS, Source, export
from app.importing.converting import convert
from app.importing.opening import open_sheets
from app.importing.own_sheets import is_own, read_own
from app.importing.planning import plan_import
from app.importing.suggesting import suggest
from app.jobs import Progress
from app.sheets.delimited import write_csv
from benchmarks.harness import Contender, heading, race, report
from buffruntime.loading import SourceFile

TARGET_S = 5
HEADER = ["编号", "名称", "持续时间(秒)", "最大层数", "间隔(毫秒)", "伤害", "属性", "数值", "图标"]


def buff(number: int) -> dict[str, Any]:
    effect = {"kind": "damage", "amount": f"{number % 50} * stacks"}
    return {
        "id": f"buff_{number}",
        "name": f"燃烧 {number}",
        "tags": ["debuff.fire"],
        "duration_ms": 1000 + number,
        "max_stacks": 3,
        "modifiers": [{"attribute": "armor", "op": "add", "value": -number}],
        "triggers": [{"on": "tick", "every_ms": 1000, "effects": [effect]}],
    }


def source_of(rows: int) -> Source:
    data = {
        "format": 1,
        "attributes": [{"id": "health", "kind": "health", "max": 100}, {"id": "armor"}],
        "buffs": [buff(number) for number in range(rows)],
    }
    return Source.of(Document([SourceFile(Path("many.buffs.json"), data)]))


def write_team_sheets(folder: Path, rows: int) -> None:
    lines: list[list[Any]] = [HEADER]
    lines += ([n + 1, f"燃烧 {n}", 1.5, 3, 500, n + 1, "armor", -n, "fire"] for n in range(rows))
    (folder / "team.csv").write_bytes(write_csv(lines))
    book = Workbook(write_only=True)
    sheet = book.create_sheet("buff")
    for line in lines:
        sheet.append(line)
    book.save(folder / "team.xlsx")


def exporting(source: Source, format: str, target: Path) -> Callable[[], object]:
    def work() -> None:
        assert all(path.stat().st_size for path in export(source, FORMATS[format], target))

    return work


def importing(path: Path, rows: int) -> Callable[[], object]:
    """As the window does it: read, convert, check, and edit the document."""

    def work() -> None:
        progress, document = Progress(), Document.empty()
        sheets = open_sheets(path, progress)
        if is_own(sheets):
            found = read_own(sheets, progress)
        else:
            found = convert(sheets, suggest(sheets), progress)
        plan_import(document.files, found, progress).apply(document)
        assert (
            sum(bool(e.modifiers and e.triggers) for e in document.project.buffs.values()) == rows
        )

    return work


def main(rows: int = 5000) -> None:
    heading(f"Pipeline: {rows:,} buffs")
    with TemporaryDirectory() as name:
        folder, source = Path(name), source_of(rows)
        write_team_sheets(folder, rows)
        contenders: dict[str, Contender] = {
            f"Export as {format}": partial(exporting, source, format, folder / format)
            for format in ("json", "xlsx", "csv", "luban")
        }
        for title, file in {
            "a team's workbook": "team.xlsx",
            "a team's CSV": "team.csv",
            "the studio's workbook (four rows a buff)": "xlsx",
            "the studio's CSV folder": "csv",
        }.items():
            contenders[f"Import {title}"] = partial(importing, folder / file, rows)
        for title, times in race(contenders, rounds=3).items():
            report(title, f"{median(times):.2f} s", f"{TARGET_S} s", median(times) <= TARGET_S)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
