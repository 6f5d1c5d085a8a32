"""The ways to get a position onto the analysis board."""

from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl

from msgspec.structs import replace

from rxgames.omok import notation
from rxgames.omok.analysis.rules import NewAnalysis
from rxgames.omok.notation import Record, records
from rxgames.omok.rules.board import Move, Rule
from rxgames.omok.rules.referee import Score
from rxgames.omok.setups import OMOK, rule_named
from rxgames.table import Refused, pool, whole_number
from rxgames.table.uploads import File, Sender, Upload
from rxgames.ui.words import say

LARGEST_FILE = 200_000


def under(rule: Rule, moves: Iterable[Move], set_up: int = 0) -> NewAnalysis:
    """Raises Refused if the rule does not allow the moves."""
    return NewAnalysis(rule, notation.played(moves, rule).moves, set_up=set_up)


def from_address(parameters: Mapping[str, str], usual: Rule) -> NewAnalysis:
    """An address that names a rule opens under that rule or not at all."""
    moves = notation.read(parameters["moves"])
    if "rule" in parameters:
        setup = under(rule_named(parameters["rule"]), moves)
    else:
        setup = _from_record(Record(moves), usual)
    if "at" not in parameters:
        return setup
    shown = whole_number(parameters["at"], 0, len(setup.moves), "omok.moves_shown")
    return replace(setup, opens_at=shown)


def from_text(text: str, rule: Rule) -> NewAnalysis:
    """What is pasted may be a link to a position, or a game in any format of `records`."""
    if len(text) > LARGEST_FILE:
        raise Refused("notation.too_long", most=f"{LARGEST_FILE:,}")
    if not text.strip():
        raise Refused("analysis.nothing_pasted")
    if "[" not in text:  # a record's comments and tags may hold links
        query = dict(parse_qsl(text.strip().partition("?")[2], keep_blank_values=True))
        if "moves" in query:
            return from_address(query, rule)
        if "://" in text:
            raise Refused("analysis.no_moves_in_link")
    record = records.read_record(text, rule)
    if not record.moves:
        raise Refused("notation.no_moves")
    return replace(_from_record(record, rule), set_up=record.set_up)


def _from_record(record: Record, usual: Rule) -> NewAnalysis:
    """Open a game under its own rule or the usual one, or else under one that allows it."""
    moves, rule = record.moves, record.rule or usual
    try:
        return under(rule, moves)
    except Refused as refusal:
        if moves[-1] is None and (score := _allowed(moves[:-1], rule)):
            return NewAnalysis(rule, score.moves)  # it names a side to play, though it is over
        is_foul = refusal.reason == "notation.forbidden" and len(moves) > record.set_up
        if record.rule and is_foul and (score := _allowed(moves[:-1], rule)):
            return NewAnalysis(rule, score.moves, foul=moves[-1])
        scores = [score for other in OMOK.rules[::-1] if (score := _allowed(moves, other))]
        if not scores:
            notation.played(moves, "standard")  # to name the move that is wrong without any foul
            raise
    score = max(scores, key=lambda score: score.result is not None)
    return NewAnalysis(score.board.rule, score.moves, illegal_under=rule)


def _allowed(moves: list[Move], rule: Rule) -> Score | None:
    try:
        return notation.played(moves, rule)
    except Refused:
        return None


async def _read(file: File, _sender: Sender) -> str:
    if not file.data.strip():
        raise Refused("notation.no_moves")
    return await pool.slow.run(records.decode, file.data)


RECORDS = Upload(
    "sgf",
    _read,
    max_bytes=LARGEST_FILE,
    too_large=say("notation.too_large", kilobytes=LARGEST_FILE // 1000),
)
"""The answer is the file's text, which the page then pastes."""
