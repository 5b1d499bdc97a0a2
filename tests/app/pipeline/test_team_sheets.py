import pytest

from app.importing.mapping import Mapping
from buffruntime import Simulation
from tests.support.sheets import (
    EXAMPLE_MAPPING,
    imported,
    read,
    reported,
    team_sheets,
    write_workbook,
)


def durations(document):
    return {name: buff.duration_ms for name, buff in document.project.buffs.items()}


@pytest.fixture
def book(tmp_path):
    return lambda *rows: write_workbook(tmp_path / "a.xlsx", Sheet=rows)


def test_lubans_header_rows_comment_columns_and_disabled_rows(book):
    document, plan = imported(
        book(
            ["##var", "Id", "Name", "##Desc", "ContinueTime", "AddActions"],
            ["##type", "int", "text", None, "long", "(list#sep=,),int"],
            ["##group", None, "c"],
            ["##var"],
            ["##", "编号", "buff名称", "buff描述", "持续时长（ms）", "buff添加行为"],
            ["##", 40000, "off", None, 1],
            [None, 40001, "痛", "a remark", 5000, "1001,1001"],
        )
    )
    assert durations(document) == {"40001": 5000}
    assert document.project.buffs["40001"].extra["AddActions"] == "1001,1001"
    assert list(reported(plan, "info")) == ["Sheet!D:D", "Sheet!F:F", "Sheet!row 6"]
    assert reported(plan) == {}


def test_labels_names_and_types_away_from_the_corner(book):
    document, plan = imported(
        book(
            [],
            [None, None, None, "c"],
            [None, None, "ID", "名称", "持续时长", "叠加方式", "Buff效果列表"],
            [None, None, "Id", "Name", "Ms", "AddType", "EffectList"],
            [None, None, "int", "int", "int", "int", "List<EffectArgs>"],
            [None, None, 1, 1300200, 2000, 3, '[{"Cmd": "add_attr"}]'],
            [None, None, 2, 1300202, -1, 5],
        )
    )
    assert durations(document) == {"1": 2000, "2": None}
    extra = document.project.buffs["1"].extra
    assert (extra["AddType"], extra["EffectList"]) == (3, [{"Cmd": "add_attr"}])
    assert [(e.severity, e.value) for e in plan.notes] == [
        ("info", "AddType"),
        ("info", "EffectList"),
    ]


def test_with_no_mapping_the_effects_are_kept_and_reported(tmp_path):
    document, plan = imported(write_workbook(tmp_path / "a.xlsx", **team_sheets()))
    assert durations(document) == {"20000": 2000, "20001": 5000, "20002": None}
    assert document.project.buffs["20001"].extra["effect_rows"][0]["eff_arg1"] == 3000
    assert document.project.buffs["20001"].extra["add_type"] == "自身互斥"
    assert set(reported(plan)) == {"buff!G8", "effect!A8", *(f"effect!B{n}" for n in range(4, 8))}


def test_with_the_example_mapping_stats_shields_and_ticks_play(tmp_path):
    path = write_workbook(tmp_path / "a.xlsx", **team_sheets())
    document, plan = imported(path, Mapping.load(EXAMPLE_MAPPING))
    assert list(reported(plan)) == ["effect!B7", "effect!A8"]
    assert document.project.buffs["20001"].tags == ["class.103", "class.5", "ice"]
    sim = Simulation(document.project)
    sim.apply("20000", "hero")
    assert (sim.attribute("hero", "attack"), sim.attribute("hero", "defence")) == (115, 60)
    sim.apply("20001", "hero")
    sim.damage("hero", 350)
    assert sim.attribute("hero", "health") == 950
    assert [sim.apply("20002", "dummy", source="hero").code for _ in range(2)] == ["APPLIED"] * 2
    sim.advance(1000)
    assert sim.attribute("dummy", "health") == pytest.approx(1000 - 2 * 126.5)


def test_a_mapping_outlasts_a_new_title(tmp_path):
    sheets = team_sheets()
    sheets["buff"].insert(0, ["Buff 表"])
    document, _ = imported(
        write_workbook(tmp_path / "a.xlsx", **sheets), Mapping.load(EXAMPLE_MAPPING)
    )
    assert list(durations(document)) == ["20000", "20001", "20002"]


def test_effects_may_name_their_buff(tmp_path):
    path = write_workbook(
        tmp_path / "a.xlsx",
        buffs=[["id", "name"], ["a", "A"], ["b", "B"]],
        rows=[["owner", "type", "x", "y"], ["a", "stat", "speed", 5], ["a", "chain", "b"]],
    )
    rules = [
        {"kind": "stat", "does": "stat", "target": "x", "value": "y", "of": "stacks + 1"},
        {"kind": "chain", "does": "apply", "target": "x", "on": "expired"},
    ]
    effects = {"sheet": "rows", "key": "owner", "kind": "type", "rules": rules}
    mapping = {"sheet": "buffs", "columns": [{"column": "id", "field": "id"}], "effects": effects}
    buff = imported(path, mapping)[0].project.buffs["a"]
    assert (buff.modifiers[0].value, buff.triggers[0].effects[0].buff) == ("5 * (stacks + 1)", "b")


@pytest.mark.parametrize(
    ("heading", "cell", "expected"),
    [
        ("duration", "5s", 5000),
        ("持续时间", "5 秒", 5000),
        ("Duration (ms)", "5,000", 5000),
        ("DURATION_SEC", 1.5, 1500),
        ("durationms", "５０００", 5000),
        ("duration [min]", 2, 120_000),
        ("duration (s)", "1 min 30 s", 90_000),
        ("duration (s)", "2 + 1", "(2 + 1) * 1000"),
        ("duration", -1, None),
        ("duration", "(1)", None),
        ("持续时长", "永久", None),
    ],
)
def test_times_as_people_write_them(book, heading, cell, expected):
    document, plan = imported(book(["id", heading], ["a", cell]))
    assert (durations(document), plan.notes) == ({"a": expected}, [])


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("id,duration\na,5\n", "unit"),
        ("id,duration\na,5s\nb,5000\n", "unit"),
        ("id,duration\na,2 + 1\n", "unit"),
        ("id,duration_ms\na,9999999\n", "endless"),
        ("id,duration_ms\na,0\n", "endless"),
        ("id;duration (s)\na;1,500\n", "decimal"),
        ("id\tduration_ms\na\t5.000\n", "decimal"),
        ("foo,bar\n1,2\n", "column"),
    ],
)
def test_what_is_ambiguous_is_asked(tmp_path, text, topic):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    assert [question.topic for question in read(tmp_path / "a.csv").questions] == [topic]


def test_zero_is_instant_unless_it_means_endless(book):
    path = book(["id", "ms"], ["a", 0], ["b", "9,999,999"])
    rule = {"column": "ms", "field": "duration_ms", "unit": "ms", "endless": [9999999]}
    document, _ = imported(path, {"columns": [{"column": "id", "field": "id"}, rule]})
    assert [(e.instant, e.duration_ms) for e in document.project.buffs.values()] == [
        (True, None),
        (False, None),
    ]


def test_each_cell_not_understood_is_reported_and_kept(book):
    document, plan = imported(
        book(
            ["id", "duration_ms", "max_stacks", "tags"],
            ["a", "soon", 0, "good, not good"],
            ["b", "#REF!", "=1+1"],
            ["a", 5],
            [None, 5],
        )
    )
    assert set(reported(plan)) == {
        f"Sheet!{cell}" for cell in ("B2", "C2", "D2", "B3", "C3", "A4", "A5")
    }
    assert "no saved result" in reported(plan)["Sheet!C3"]
    a, b = document.project.buffs.values()
    assert (a.tags, a.extra["duration_ms"], a.extra["max_stacks"]) == (["good"], "soon", 0)
    assert (b.extra["duration_ms"], document.problems) == ("#REF!", [])


def test_a_first_buff_that_sounds_like_a_header_is_still_a_buff(book):
    path = book(["id", "name", "tags", "duration"], ["shield", "Heal", "damage", "5s"])
    assert durations(imported(path)[0]) == {"shield": 5000}


def test_a_row_for_each_level(book):
    path = book(["id", "level", "ms"], ["burn", 1, 10], ["burn", 2, 20])
    assert durations(imported(path)[0]) == {"burn_1": 10, "burn_2": 20}


def test_percentages_in_modifiers(book):
    rows = [
        ["a", "speed", "percent", "-30%"],
        ["b", "speed", "乘", "120%"],
        ["c", "speed", "add", "5%"],
    ]
    document, plan = imported(book(["id", "stat", "op", "value"], *rows))
    values = [[e.value for e in buff.modifiers] for buff in document.project.buffs.values()]
    assert (values, list(reported(plan))) == ([[-30], [1.2], []], ["Sheet!D4"])


def test_the_lower_tier_of_a_merged_header_names_the_columns(book):
    path = book(["编号", "时间(秒)", None], ["编号", "间隔(秒)", "持续时间(秒)"], [1, 1, 5])
    assert durations(imported(path)[0]) == {"1": 5000}


@pytest.mark.parametrize(
    ("heading", "full", "bare"), [("控制类", 1, 2), ("Debuffs", 1, 2), ("Crowd control", "a", "b")]
)
def test_a_heading_between_rows_is_no_buff_but_a_bare_id_is(book, heading, full, bare):
    document, plan = imported(book(["id", "ms"], [full, 10], [heading], [bare]))
    assert durations(document) == {str(full): 10, str(bare): None}
    assert list(reported(plan, "info")) == ["Sheet!row 3"]


def test_a_buff_may_be_called_total(book):
    path = book(["id", "name", "ms"], ["total", "Total defence", 10], ["Total", None, 10])
    assert durations(imported(path)[0]) == {"total": 10}


def test_counts_with_their_words_and_a_heading_that_asks(book):
    path = book(["id", "层数", "turns", "是否不可驱散"], [1, "3层", "2 turns", "是"])
    buff = imported(path)[0].project.buffs["1"]
    assert (buff.max_stacks, buff.duration_turns, buff.unremovable) == (3, 2, True)


def test_a_column_that_only_goes_to_extra_is_reported(book):
    _, plan = imported(book(["id", "how long", "empty"], [1, "5 s"]))
    assert list(reported(plan, "info")) == ["Sheet!B:B"]
