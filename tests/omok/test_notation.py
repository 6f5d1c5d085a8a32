import pytest
from hypothesis import given
from hypothesis import strategies as st

from rxgames.omok.notation import played, read, written
from rxgames.table import Refused

MOVES = [(7, 7), (6, 8), (5, 9)]


@pytest.mark.parametrize(
    "text",
    [
        "h8i9j10",
        "H8 I9 J10",
        " h 8,i9;\r\nJ10. ",
        "1. H8 2. I9 3. J10",
        "1.h8 2)i9\t3:j10",
        "1 H8\n2 I9\n3\tJ10",
        "1수 H8, 2수 I9, 3수 J10",
        '["h8", "i9", "j10"]',
        "h8 \u2013 i9 \u2014 (j10)",
        "h8-i9-j10",
        "h8 → i9 → j10",
        "Ｈ８　Ｉ９　Ｊ１０",
        "\ufeffh8\u00a0i9\u200b j10",
    ],
)
def test_moves_are_read_in_any_case_and_spacing(text):
    assert list(read(text)) == MOVES


@given(st.lists(st.none() | st.tuples(st.integers(0, 14), st.integers(0, 14)), max_size=30))
def test_what_is_written_is_read_back(moves):
    assert list(read(written(moves))) == moves


@pytest.mark.parametrize(
    ("text", "rule", "message"),
    [
        ("h8 i9 99", "renju", "Move 3, “99”, is not a point"),
        ("h8 9 j10", "renju", "Move 2, “9”, is not a point"),
        ("h8 hello", "renju", "Move 2, “hello”, is not a point"),
        ("h8 p9", "renju", "Move 2, “P9”, is not on the board"),
        ("h16", "renju", "Move 1, “H16”, is not on the board"),
        ("h8i9H8", "renju", "Move 3, H8, is on a point that is taken"),
        ("i8a1j8a3h9a5h10a7h8", "renju", "Move 9, H8, is forbidden under the Renju rule"),
        ("a1b1a2b2a3b3a4b4a5b5", "freestyle", "Move 10, B5, comes after the end"),
        ("h8" * 3000, "renju", "the limit is 5,000 characters"),
    ],
)
def test_a_bad_move_is_named(text, rule, message):
    with pytest.raises(Refused, match=message):
        played(read(text), rule)
