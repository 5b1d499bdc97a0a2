from tests.support.burning import burning


def test_it_lists_fields_and_what_they_did(cli, write_project):
    after = burning(15)
    after["buffs"].append({"id": "new"})
    found = cli("diff", write_project(burning()), write_project(after, "b.buffs.json"))
    assert found.status == 0
    for line in (
        "triggers[0].effects[0].amount: 10 → 15",
        "+ buffs[new]",
        "fight: goes another way from 1 s, and now fails",
        "hero: damage taken 20 → 30",
        "Unchanged: idle",
    ):
        assert line in found.out


def test_markdown_keeps_users_text_as_text(cli, write_project):
    before, after = (write_project(burning(n, "a|<b>"), f"{n}.buffs.json") for n in (10, 15))
    out = cli("diff", before, after, "--format", "markdown").out
    assert r"| buffs\[a\|\<b\>\] | triggers\[0\].effects\[0\].amount | 10 | 15 |" in out
    assert "| hero | Damage taken | 20 | 30 | +10 (+50%) |" in out


def test_a_default_written_out_is_no_difference_but_order_is(cli, write_project):
    before = write_project({"buffs": [{"id": "a"}, {"id": "b"}]})
    same = write_project({"buffs": [{"id": "a", "stacks": 1}, {"id": "b"}]}, "b.buffs.json")
    moved = write_project({"buffs": [{"id": "b"}, {"id": "a"}]}, "c.buffs.json")
    assert cli("diff", before, same).out == "No differences.\n"
    assert 'order: ["a", "b"] → ["b", "a"]' in cli("diff", before, moved).out
