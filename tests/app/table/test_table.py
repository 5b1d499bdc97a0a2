import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.document import Document
from app.table import clipboard
from app.table.columns import ID, Column, key_column
from app.table.levels import Levels, make_levels, varying_columns
from app.table.rows import BuffTable
from app.table.series import Series, continued
from app.table.writing import NotUnderstoodError, Writing, write_cells
from buffruntime import Simulation
from buffruntime.text import Text, TextError

DURATION, POWER = key_column("duration_ms"), Column("vars", ("power",))
ARMOR = Column("modifiers", ("armor", "add"))
DAMAGE = Column("triggers", ("tick", "damage", "amount"))
BURN = {
    "id": "burn",
    "name": "Burn",
    "tags": ["debuff.fire"],
    "duration_ms": 4000,
    "vars": {"power": "source.armor * 0.25"},
    "modifiers": [{"attribute": "armor", "op": "add", "value": -2}],
    "triggers": [
        {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": "5 * stacks"}]}
    ],
}


@pytest.fixture
def table(write_project):
    project = {
        "attributes": [{"id": "health", "kind": "health", "max": 1000}, {"id": "armor"}],
        "buffs": [
            BURN,
            {"id": "burn_10", "parent": "burn", "duration_ms": 500},
            {"id": "burn_9", "parent": "burn"},
            {"id": "stun", "name": "=1+1", "duration_ms": 2000},
        ],
        "hosts": [{"id": "hero", "buffs": ["stun"]}],
    }
    return BuffTable(Document.open(write_project(project)))


def at(table, name):
    return table.document.find("buffs", name)


def raw(table, name):
    return table.document.get(at(table, name))


def write(table, *cells):
    writings = [Writing(at(table, name), column, text) for name, column, text in cells]
    return apply(table, writings)


def apply(table, writings):
    written = write_cells(table, writings, Text("Edit"))
    table.refresh()
    return written


def paste(table, text, rows=None, columns=(DURATION,), selected=((0, 0),)):
    grid = clipboard.from_text(text)
    return apply(table, clipboard.pasted(table, grid, rows or list(table.rows), columns, selected))


@pytest.mark.parametrize(
    ("column", "text", "value"),
    [
        (DURATION, "1.5s", 1500),
        (DURATION, " 1,5 秒", 1500),
        (DURATION, "5,000", 5000),
        (DURATION, "=1000 * stacks", "1000 * stacks"),
        (key_column("max_stacks"), "３.0", 3),
        (key_column("innate"), "TRUE", True),
        (key_column("expiry"), "Per Stack", "per_stack"),
        (key_column("strategy"), "Extend", "extend"),
        (key_column("parent"), "BURN", "burn"),
        (key_column("tags"), "#a.b; c", ["a.b", "c"]),
        (key_column("strength"), "25%", 0.25),
    ],
)
def test_text_is_read_as_people_type_it(table, column, text, value):
    write(table, ("stun", column, text))
    assert raw(table, "stun")[column.key] == value
    assert not table.document.problems


def test_what_is_not_understood_is_named_and_nothing_is_applied(table):
    with pytest.raises(NotUnderstoodError) as caught:
        write(
            table,
            ("burn", DURATION, "9s"),
            ("stun", DURATION, "soon"),
            ("stun", key_column("max_stacks"), "0"),
            ("stun", DAMAGE, "3"),
            ("burn", key_column("parent"), "burn_9"),
            ("burn_9", ID, "stun"),
        )
    complaints = "\n".join(map(str, caught.value.complaints))
    for part in ("stun, Duration, “soon”", "at least 1", "no such trigger", "each other", "taken"):
        assert part in complaints
    assert not table.document.is_modified


def test_a_child_overrides_and_inherits_again(table):
    write(table, ("burn_9", POWER, "7"), ("burn_9", ARMOR, "-9"), ("burn_9", DURATION, "—"))
    row = table.rows[at(table, "burn_9")]
    assert [row.cell(each).origin for each in (POWER, ARMOR, DAMAGE)] == ["own", "own", "inherited"]
    assert table.document.project.buffs["burn_9"].duration_ms is None
    assert raw(table, "burn") == BURN
    write(table, *(("burn_9", column, "") for column in (POWER, ARMOR, DURATION)))
    assert raw(table, "burn_9") == {"id": "burn_9", "parent": "burn"}


def test_a_family_given_one_value_goes_on_inheriting(table):
    write(table, *((name, DURATION, "7s") for name in ("burn_10", "burn_9", "burn")))
    assert [raw(table, name).get("duration_ms") for name in table.buffs] == [2000, None, None, 7000]


def test_a_modifier_comes_and_goes_with_its_cell(table):
    percent = Column("modifiers", ("armor", "percent"))
    write(table, ("stun", percent, "-30%"))
    assert raw(table, "stun")["modifiers"] == [
        {"attribute": "armor", "op": "percent", "value": -30}
    ]
    write(table, ("stun", percent, ""))
    assert "modifiers" not in raw(table, "stun")


def test_an_id_is_renamed_with_its_references(table):
    write(table, ("stun", ID, "daze"), ("burn", ID, "fire"), ("burn_9", DURATION, "1s"))
    assert table.document.project.hosts["hero"].buffs == ["daze"]
    assert raw(table, "burn_9")["parent"] == "fire"
    table.document.undo()
    assert not table.document.is_modified


def test_an_error_marks_its_cell_and_its_heirs(table):
    write(table, ("burn", ARMOR, "event.amount"))
    marked = [name for name in table.buffs if table.errors(at(table, name), ARMOR)]
    assert sorted(marked) == ["burn", "burn_10", "burn_9"]
    assert not table.errors(at(table, "burn"), DURATION)


def test_sorting_and_filtering(table):
    def ids(*arguments):
        return [table.rows[address].id for address in table.arranged(*arguments)]

    assert ids("", ID) == ["burn", "burn_9", "burn_10", "stun"]
    assert ids("", DURATION) == ["burn_10", "stun", "burn", "burn_9"]
    assert ids("", ARMOR, True)[-1] == "stun"
    assert ids("#DEBUFF 500") == ["burn_10"]


def test_the_whole_table_pasted_back_changes_nothing(table):
    rows = list(table.rows)
    columns = table.columns(rows, every_key=True)
    text = clipboard.to_text([table.rows[row].cell(each).text for each in columns] for row in rows)
    assert "\t'=1+1\t" in text
    assert paste(table, text, rows, columns) == (0, 0)
    assert not table.document.is_modified


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(st.text("=+-@'\" \t\n1a燃"), min_size=2, max_size=2), min_size=1))
def test_any_cells_survive_the_clipboard(grid):
    assert clipboard.from_text(clipboard.to_text(grid) + "\r\n") == grid


@pytest.mark.parametrize("text", ["=A1", "+a", "-2 * stacks", "@SUM(A1)", " =A1", "＝A1"])
def test_copied_text_is_never_a_formula(text):
    assert clipboard.to_text([[text, "-2"]]) == f"'{text}\t-2"


def test_rows_under_titles_go_to_their_buffs_in_any_order(table):
    text = "My buffs\t\t\r\nID\tduration\tvars.power\r\n\t\t\r\nStun\t3 s\t\r\nfresh\t1s\t4\r\n"
    assert paste(table, text) == (3, 1)
    assert raw(table, "stun")["duration_ms"] == 3000
    assert raw(table, "fresh") == {"id": "fresh", "duration_ms": 1000, "vars": {"power": 4}}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1s\n" * 5, "room for 4"),
        ("1s\t2s", "2 columns"),
        ("id\tduraton\nstun\t1s", "Did you mean “duration”"),
        ("id\tduration\nstun\t1s\nstun\t2s", "twice"),
        ("id\tduration\n\t1s", "An id is"),
    ],
)
def test_a_paste_that_does_not_fit_says_why(table, text, reason):
    with pytest.raises(NotUnderstoodError, match=reason):
        paste(table, text)
    assert not table.document.is_modified


@pytest.mark.parametrize(
    ("column", "series", "texts"),
    [
        (DURATION, Series("1s", "2 s"), ["1 s", "1.5 s", "2 s"]),
        (POWER, Series("-10", "10"), ["-10", "0", "10"]),
        (POWER, Series("10", "40", by_ratio=True), ["10", "20", "40"]),
        (POWER, Series("1", "2", whole=True), ["1", "2", "2"]),
        (POWER, Series("a2 * 0.1 + 5", "a2*0.3+5"), [f"a2 * 0.{n} + 5" for n in (1, 2, 3)]),
        (ID, Series("rank_08", "rank_10"), ["rank_08", "rank_09", "rank_10"]),
    ],
)
def test_series(column, series, texts):
    assert series.texts(column.spec, 3) == texts


def test_a_series_goes_on_at_the_pace_of_its_first_two():
    assert continued(DURATION.spec, ["1 s", "1.5 s", "9 s"], 5) == "3 s"
    with pytest.raises(TextError, match="differ only"):
        Series("stacks * 2", "3").texts(POWER.spec, 3)


def test_levels_inherit_their_triggers_and_do_not_add_up(table):
    assert varying_columns(table, at(table, "burn"))[:3] == [POWER, ARMOR, DAMAGE]
    make_levels(table, at(table, "burn"), Levels(3, DAMAGE, Series("5 * stacks", "15 * stacks")))
    assert [raw(table, f"burn_{n}")["vars"] for n in (1, 2, 3)] == [
        {"damage": amount} for amount in (5, 10, 15)
    ]
    assert "triggers" not in raw(table, "burn_2")
    assert not table.document.problems
    sim = Simulation(table.document.project)
    codes = [sim.apply(f"burn_{level}", "hero").code for level in (1, 3, 2)]
    sim.advance(1000)
    assert (codes[-1], sim.attribute("hero", "health")) == ("MUTEX_REJECTED", 985)
    table.document.undo()
    assert not table.document.is_modified


def test_levels_never_take_an_id_that_is_in_use(table):
    with pytest.raises(TextError, match="burn_9"):
        make_levels(table, at(table, "burn"), Levels(10, DURATION, Series("1s", "10s")))
    assert not table.document.is_modified
