"""Games as other programs save them, opened on the analysis board."""

import json
import random
from pathlib import Path

import pytest

from rxgames.omok.analysis.rules import begin
from rxgames.omok.analysis.setups import RECORDS, from_address, from_text
from rxgames.omok.analysis.view import view
from rxgames.omok.notation import point_name, point_names, read, written
from rxgames.omok.notation.records import decode
from rxgames.omok.notation.sgf import read_sgf
from rxgames.table import Refused
from rxgames.table.uploads import File, Sender

FOLDER = Path(__file__).parent / "records"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
DOUBLE_THREE = "g8 a15 i8 a13 h9 a11 h7 a9 h8"


def opened(text, rule="freestyle"):
    return begin(from_text(text, rule))


def stones(score, colour):
    points = filter(None, score.moves)
    return sorted(point_name(one).lower() for one in points if score.board.stone(one) == colour)


def nodes(moves):
    return "".join(
        f";{'BW'[at % 2]}[{chr(97 + col)}{chr(97 + row)}]" for at, (row, col) in enumerate(moves)
    )


@pytest.mark.parametrize("name", EXPECTED)
async def test_a_file_opens_at_its_position(name):
    text = await RECORDS.read(File(name, (FOLDER / name).read_bytes()), Sender("ann", {}))
    score, expected = opened(text).score, EXPECTED[name]
    assert score.board.rule == expected.get("rule", score.board.rule)
    if "moves" in expected:
        assert point_names(score.moves).lower() == expected["moves"]
    else:
        assert stones(score, "black") == sorted(expected["black"])
        assert stones(score, "white") == sorted(expected["white"])
        assert score.turn == expected["to_play"]


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf(;SZ[15:15]\r\n;B [hh]\r\n;W[IG])\r\n",
        "Saved today\n(;CA[EUC-KR]PB[흑돌];B[hh]C[좋은 수](;W[ig])(;W[aa]))".encode("cp949"),
        "(;CA[Shift_JIS];B[hh]C[①可能];W[ig]C[x])".encode("cp932"),
        "(;CA[Shift_JIS];B[hh]C[能];W[ig]C[x])".encode(),
        *(
            f"(;CA[{name}];B[hh]C[能];W[ig]C[x])".encode("cp932")
            for name in ("Windows-31J", "x-sjis", " Shift_JIS ", "Shift_JIS-2004")
        ),
        "(;CA[Big5-HKSCS];B[hh]C[成功];W[ig]C[x])".encode("big5"),
        "(;CA[GB2312];B[hh]C[乗];W[ig]C[x])".encode("gbk"),
        "(;CA[Big5];B[hh]C[成功];W[ig]C[x])".encode("big5"),
        "(;CA[ISO-8859-1];B[hh]C[é];W[ig]C[x])".encode("latin-1"),
        "(;CA[UTF-8];B[hh];W[ig])".encode("utf-16"),
        b"(;CA[unheard-of]GM[1]RU[Renju]SZ[15]PC[https://games.test/?moves=a1];B[hh];W[ig])",
        b"(;AB[hh]AW[ig])(;B[aa])",
        "흑 H8 백 I9".encode("utf-16"),
        "1수 흑 H8\r\n2수 백 I9\r\n".encode("cp949"),
    ],
)
def test_a_file_is_read_in_its_own_encoding(data):
    assert written(opened(decode(data)).score.moves) == "h8i9"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("(;AB[hh]AW[ig]PL[W])", "h8i9--"),
        ("(;AB[hh]AW[ig]PL[W];C[White to play])", "h8i9--"),
        ("(;PL[W];AB[hh]AW[ig])", "h8i9--"),
        ("(;PL[W];W[ig];AB[hh])", "h8i9"),
        ("(;AB[dh:hh]AW[aa:ad]PL[B])", "d8a15e8a14f8a13g8a12h8"),
        ("(;AB[hh]PL[W];W[ig])", "h8i9"),
        ("(;B[hh];W[ig];AE[hh]AB[ig];W[aa])", "i9a15"),
        ("(;AB[aa:bb]AW[hh];AE[ba:bb])", "a15h8a14"),
        ("(;AB[hh]W[ig])", "h8i9"),
        ("1. h8 i9 2. j8 white 3. -- g8 4. i8 i7 0-1", "h8i9j8g8i8i7"),
        ("1. h8 i9 2. j8 g8 3. i8 black 4. -- i7 1/2-1/2", "h8i9j8g8i8i7"),
        ("1. h8 i9 2. j8 -- 3. white g8 4. i8 i7 5. -- a1 *", "h8i9j8g8i8i7--a1"),
        ('[Site "https://a.test"]\n\n1. h8 i9 1-0\n\n[Site "b"]\n\n1. a1 0-1', "h8i9"),
        ("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,5\r\nA.zip\r\nB.zip\r\n-1\r\n", "h8i9"),
        ("Piskvorky 15x15, 11:11, 0\r8,8,0\r9,7,5\r-1", "h8i9"),
        ("1 h8 i9 2 j8 g8", "h8i9j8g8"),
        ("1,h8\n2,i9", "h8i9"),
        ("Black White\n1 h8 i9\n2 j8 g8", "h8i9j8g8"),
        ("B h8 W i9 B b8", "h8i9b8"),
        ("흑 H8 백 패스 흑 I9", "h8--i9"),
        ("Black: h8, j8\nWhite: i9", "h8--j8i9"),
    ],
)
def test_a_text_gives_its_moves(text, moves):
    assert written(opened(text).score.moves) == moves


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;B[hh];W[i", "cut short"),
        ("(;SZ[19];B[hh])", "size 19"),
        ("(;B[hh];W[pp])", "Move 2, “pp”, is not on the board"),
        ("(;AB[aa:zz])", "“zz”, is not on the board"),
        ("(;GM[1]SZ[19];B[hh])", "a game of Go"),
        ("(;GM[11]SZ[15];B[hh])", "another game"),
        ("(;GM[4]SZ[15])", "no moves"),
        ("(" + ";AB[aa:oo]" * 11 + ")", "too many stones"),
        ('[GameType "21"]\n1. c3-d4', "another game"),
        ('[GameType "61,19"]\n1. h8', "size 19"),
        ("Piskvorky 20x20, 11:11, 0\n8,8,0", "size 20"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n0,3,0", "Move 2, “0,3,0”, is not on the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;7\n1,1,0", "Move 2, “9;7”, is not a move"),
        (f"{DOUBLE_THREE} b1 b1", "Move 11, B1, is on a point that is taken"),
    ],
)
def test_a_bad_record_names_its_fault(text, message):
    with pytest.raises(Refused, match=message):
        opened(text, "omok")


def test_a_file_that_is_not_text_is_refused_as_that():
    with pytest.raises(Refused, match="not a game record"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))


def test_a_tournaments_psq_names_its_rule():
    text = "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Standard1\n"
    assert opened(text).setup.rule == "standard"


@pytest.mark.parametrize(
    "text",
    [
        "(;RU[Renju]AB[gh][ih][hg][hi][hh]AW[aa][ac][ae][ag])",
        "(;RU[Renju]AB[eh:gh][he:hg][hh]AW[aa])",
        "(;RU[Renju]AB[dh:hh][aa][oo]AW[ca][ea])",
        "(;RU[Renju]AW[dh:hh]AB[aa][ca][ea][ga][ia][ka][ma])",
    ],
)
def test_set_up_stones_break_no_rule(text):
    game = opened(text)
    assert (game.setup.rule, view(game).note) == ("renju", None)


def test_a_set_up_that_no_order_makes_legal_opens_under_another_rule():
    game = opened("(;RU[Renju]AB[ch:hh]AW[aa])")
    assert (game.setup.rule, len(stones(game.score, "black"))) == ("freestyle", 6)


def test_a_game_lost_by_a_foul_opens_and_says_so():
    game = opened(f"(;RU[Renju]{nodes(read(DOUBLE_THREE))})")
    assert view(game).note.en == "Black lost by a foul: move 9, H8, is forbidden."


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (f"o1 {DOUBLE_THREE}", "renju"),
        (DOUBLE_THREE, "standard"),
        (f"{DOUBLE_THREE} o1 f8 o3 k8 o5 j8", "freestyle"),
    ],
)
def test_a_game_that_the_boards_rule_forbids_opens_under_one_that_allows_it(moves, rule):
    game = opened(moves, "omok")
    assert (game.setup.rule, game.score.moves) == (rule, tuple(read(moves)))
    assert view(game).note.en.startswith("The Omok rule does not allow this game")


def test_an_address_keeps_the_rule_that_it_names():
    assert from_address({"moves": DOUBLE_THREE}, "omok").rule == "standard"
    with pytest.raises(Refused, match="Move 9, H8, is forbidden"):
        from_address({"moves": DOUBLE_THREE, "rule": "omok"}, "omok")


def test_real_games_open_under_the_korean_rule_and_as_diagrams(shared_data):
    games = json.loads((shared_data / "omok" / "games.json").read_text())
    for game in random.Random(1).sample(games, 40):
        moves = [tuple(move) for move in game["moves"]]
        assert opened(point_names(moves), "omok").score.moves == tuple(moves)
        black, white = (
            "".join(f"[{chr(97 + col)}{chr(97 + row)}]" for row, col in sorted(moves[side::2]))
            for side in (0, 1)
        )
        diagram = opened(f"(;RU[Renju]AB{black}AW{white})").score
        assert (diagram.board.rule, diagram.result) == ("renju", game["winner"])


def test_a_character_read_in_the_wrong_encoding_never_swallows_a_move():
    text = "(;B[hh]C[能];W[ig];B[ii])".encode("cp932").decode("latin-1")
    with pytest.raises(Refused, match="encoding"):
        read_sgf(text, "omok")
