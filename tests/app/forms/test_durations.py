import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.durations import DurationError, format_duration, parse_duration


@pytest.mark.parametrize(
    ("text", "ms"),
    [
        ("1.5s", 1500),
        (" 200 MS ", 200),
        ("2 min", 120_000),
        ("5 秒", 5000),
        ("５秒", 5000),
        ("5,000", 5000),
        ("1,5 s", 1500),
        ("0,250 s", 250),
        ("1分30秒", 90_000),
        ("1 min 30 s", 90_000),
        ("-.5s", -500),
        ("4000.0", 4000),
    ],
)
def test_times_are_read_as_people_type_them(text, ms):
    assert parse_duration(text) == ms


@pytest.mark.parametrize("text", ["", "s", "1.5", "2 turns", "1 2", "1 s + 2", "9" * 30, "1e3"])
def test_anything_else_is_refused(text):
    with pytest.raises(DurationError):
        parse_duration(text)


def test_a_bare_number_counts_in_the_given_unit():
    assert parse_duration("1.5", unit_ms=1000) == 1500
    assert parse_duration("15 ms", unit_ms=1000) == 15


@settings(derandomize=True, max_examples=100)
@given(st.integers(-(2**53), 2**53))
def test_a_written_time_reads_back_exactly(ms):
    assert parse_duration(format_duration(ms)) == ms
