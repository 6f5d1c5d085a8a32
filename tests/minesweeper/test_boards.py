import pytest

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards import read_hex, read_rows


def test_a_mine_is_an_x_byte_and_a_y_byte():
    assert read_hex("03 02 0001 0201") == NewGame(3, 2, 1, (5,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("xyz", "hexadecimal"),
        ("0505", "too short"),
        ("00050000", "each side must be from 1 to 100"),
        ("65050000", "101 × 5"),
        ("050500020000", "declares 2 mines, which takes 8 bytes, but it has 6"),
        ("050500010500", "x=5, y=0, outside"),
        ("0505000201010101", "two mines at x=1, y=1"),
        ("010100010000", "at least one cell without a mine"),
    ],
)
def test_a_damaged_file_names_its_fault(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_hex(text)


@pytest.mark.parametrize("rows", [[], [""], ["..", "."], [".x"], "..*"])
def test_rows_must_be_a_rectangle_of_mines_and_dots(rows):
    with pytest.raises(ValueError, match="rows of equal length"):
        read_rows(rows)
