"""A finished game's figures, beside those of ms-toollib."""

import json
import time
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.minefield import neighbours
from rxgames import minesweeper as ms
from rxgames.minesweeper.boards.formats import write_rows
from rxgames.minesweeper.results.details import details
from rxgames.minesweeper.results.figures import solved
from rxgames.minesweeper.solver.figures import zini
from rxgames.table import stopwatch

ms_toollib = pytest.importorskip("ms_toollib")

EVENTS = {
    ms.OpenCell: ["lc", "lr"],
    ms.Chord: ["lc", "cc", "lr", "rr"],
    ms.FlagCell: ["rc", "rr"],
    ms.NormalizeCell: ["rc", "rr"],
}


def dealt(width, height, mines, rng):
    return write_rows(width, height, rng.sample(range(width * height), mines))


def peer_board(rows):
    near = neighbours(len(rows[0]), len(rows))
    return [
        [
            -1 if cell == "*" else sum(rows[r][c] == "*" for r, c in near[row, col])
            for col, cell in enumerate(line)
        ]
        for row, line in enumerate(rows)
    ]


@pytest.mark.parametrize(
    ("size", "count"),
    [
        ((9, 9, 10), 100),
        ((16, 16, 40), 30),
        ((30, 16, 99), 20),
        ((7, 3, 9), 50),
        ((1, 9, 2), 20),
        ((4, 4, 0), 1),
        ((60, 40, 400), 1),
    ],
    ids=str,
)
def test_zini(size, count):
    rng = Random(0)
    for _ in range(count):
        rows = dealt(*size, rng)
        assert zini(rows) == ms_toollib.Board(peer_board(rows)).zini, rows


def test_the_zini_of_the_recorded_games(shared_data):
    paths = list((shared_data / "minesweeper" / "replays").glob("*.json"))
    assert paths
    for path in paths:
        game = json.loads(path.read_text())
        mines = [row * game["width"] + col for row, col in game["mines"]]
        rows = write_rows(game["width"], game["height"], mines)
        assert zini(rows) == ms_toollib.Board(peer_board(rows)).zini, path.name


def careless_move(game, rng):
    """Mostly right, but with wrong flags, flags taken off, idle clicks and the odd mine."""
    row, col = divmod(index := rng.randrange(81), 9)
    face = ms.view(game).rows[row][col]
    if face.isdigit():
        return rng.choice([ms.Chord, ms.Chord, ms.Chord, ms.OpenCell, ms.FlagCell])(row, col)
    if face == "F":
        return rng.choice([ms.NormalizeCell, ms.OpenCell, ms.OpenCell])(row, col)
    flags = (index in game.layout) != (rng.random() < 0.03)
    return (ms.FlagCell if flags else ms.OpenCell)(row, col)


def test_the_clicks_and_the_estimated_time():
    rng, endings = Random(0), set()
    for _ in range(60):
        rows = dealt(9, 9, 10, rng)
        game, peer = ms.from_rows(rows), ms_toollib.MinesweeperBoard(peer_board(rows))
        moves, move = [], ms.OpenCell(*divmod("".join(rows).index("."), 9))
        while not game.halted:
            moves.append(replace(move, at=len(moves) + 1.0))
            game = ms.reduce(game, moves[-1])
            for event in EVENTS[type(move)]:
                peer.step(event, (move.row, move.col))
            move = careless_move(game, rng)
        found = details(game.setup, moves)
        clicks = found.left, found.right, found.chords
        assert (*clicks, sum(clicks) - found.wasted) == (
            peer.left,
            peer.right,
            peer.double,
            peer.ce,
        )
        assert solved(game)[0] == peer.bbbv_solved
        if game.status == "lost" and peer.bbbv_solved:
            pace = (len(moves) - 1) / peer.bbbv_solved
            assert found.estimate == stopwatch(pace * ms_toollib.cal_bbbv(peer_board(rows)))
        else:
            assert found.estimate == "–"
        endings.add(game.status)
    assert endings == {"won", "lost"}


def test_the_estimate_is_the_same_multiple_of_the_time():
    rows, clicks = [".*.*.", ".....", ".....", "...*."], [(2, 0), (0, 0), (0, 1)]
    peer = ms_toollib.BaseVideo(peer_board(rows), 1)  # cells of one pixel; it keeps its own time
    for place in clicks:
        time.sleep(0.003)
        for event in EVENTS[ms.OpenCell]:
            peer.step(event, place)
    moves = [ms.OpenCell(*place, at=1.0 + 5 * turn) for turn, place in enumerate(clicks)]
    found = details(ms.from_rows(rows).setup, moves)
    assert found.estimate == stopwatch(round(10 * peer.etime / peer.rtime, 6)) != stopwatch(10)
