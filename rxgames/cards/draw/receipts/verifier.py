"""Checking a receipt: set the draw up as it says, play it again by the rules, and compare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from rxgames.cards.draw import actions as do
from rxgames.cards.draw.actions import Audience, Entrant, NewDraw, Prize
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.prizes.lines import MAX_PRIZES
from rxgames.cards.draw.receipts import seal
from rxgames.cards.draw.receipts.receipt import chained, lines_of, receipt
from rxgames.cards.draw.reducer import begin, reduce
from rxgames.table import Refused

_HEADINGS = ("rxgames receipt 1", "rxgames receipt 2")
_FINGERPRINT_LINE, _SALT_LINE = 2, 4
_SEALED = ("salt", "labels", "title", "rehearsal", "prize", "card", "entry")


class Verdict(NamedTuple):
    """The summary of a valid receipt."""

    fingerprint: str
    code: str
    cards: int
    picks: int
    cancelled: bool
    rehearsal: bool = False


class _Row(NamedTuple):
    line: int
    word: str
    fields: tuple[str, ...]
    """The line's fields, padded with empty strings."""

    def number(self, field: int = 0) -> int:
        text = self.fields[field]
        return int(text) if text.isdecimal() and len(text) < 8 else 0

    def groups(self) -> dict[str, str]:
        """The names of the groups in a prize's fields, by their numbers."""
        fields = self._limit()
        fields = fields[fields[0] == seal.EXCEPT :]
        pairs = zip(fields[::2], fields[1::2], strict=False)
        return {number: name for number, name in pairs if name}

    def audience(self) -> Audience:
        return Audience.of(self.groups().values(), self._limit()[0] == seal.EXCEPT)

    def _limit(self) -> tuple[str, ...]:
        return self.fields[2 if self.word == "prize" else 3 :]


def verify(data: bytes, original: bytes | None = None) -> Verdict:
    """Raises Refused, naming the place, unless every result follows from the sealed file.

    With the `original` that the server issued, the receipt must also say the same as that.
    """
    lines, code = _read(data)
    if original is not None:
        issued, _ = _read(original)
        if lines[_SALT_LINE - 1 : _SALT_LINE] != [issued[_SALT_LINE - 1]]:
            raise Refused("receipt.other_draw")
        _compare(lines, issued)
    rows = [
        _Row(number, word, (*fields, *[""] * 5))
        for number, (word, *fields) in enumerate((text.split("\t") for text in lines), 1)
    ]
    setup, entries, keys = _sealed(rows)
    game = replace(begin(setup), fingerprint=seal.fingerprint(setup, entries))
    game = replace(_replay(game, rows, lines), names_everyone=len(keys) == len(entries))
    _compare(lines, list(lines_of(game, entries, lambda at: keys.get(at, ""))))
    if wrong := _miscounted(setup):
        raise Refused(f"receipt.wrong_{setup.mode}", label=_quoted(wrong[0]))
    cancelled = game.ending == "cancelled"
    return Verdict(game.fingerprint, code, setup.cards, len(game.turns), cancelled, setup.rehearsal)


def verdict_of(game: Game) -> Verdict:
    """Check the receipt of a draw that has ended."""
    return verify(receipt(game))


def _read(data: bytes) -> tuple[list[str], str]:
    """A receipt's lines without their checks, and the last check. Line ends may be Windows'."""
    whole = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").rstrip("\n")
    rows = [row.partition("\t") for row in whole.split("\n")]
    if rows[0][2] not in _HEADINGS:
        raise Refused("receipt.not_one")
    checks, _, lines = zip(*rows, strict=True)
    for number, (given, (check, text)) in enumerate(zip(checks, chained(lines), strict=True), 1):
        if given != check:
            raise Refused("receipt.altered", line=number, text=_quoted(text or given))
    if lines[-1] not in ("closed", "cancelled"):
        raise Refused("receipt.cut_short", line=len(lines))
    return list(lines), checks[-1]


def _sealed(rows: Sequence[_Row]) -> tuple[NewDraw, list[str], dict[int, str]]:
    """The draw's setup, each entrant's hash, and the keys of the entrants who are named."""

    def each(*words: str) -> Iterator[_Row]:
        return (row for row in rows if row.word in words)

    terms = {row.word: row.fields[0] for row in each("salt", "labels", "title", "rehearsal")}
    listed = list(each("entry"))
    opened = {row.number() - 1: row for row in each("open") if 0 < row.number() <= len(listed)}
    groups = {listed[at].fields[1]: row.fields[3] for at, row in opened.items()}
    for row in each("prize", "limit"):
        groups |= row.groups()
    entrants, entries = [], []
    for at, row in enumerate(listed):
        # A group that is never named gets a name that no real one can have.
        detail = groups.get(row.fields[1], f"\t{row.fields[1]}")
        entrants.append(Entrant(opened[at].fields[2] if at in opened else "", detail))
        named = at in opened and seal.hidden(opened[at].fields[1], entrants[-1])
        entries.append(named or row.fields[2])
    setup = NewDraw(
        "names" if entrants or terms.get("labels") == "names" else "prizes",
        tuple(filter(None, (_prize(row, 0) for row in each("prize")))),
        () if entrants else tuple(row.fields[1] for row in each("card")),
        terms.get("salt", ""),
        terms.get("title", ""),
        entrants=tuple(entrants),
        rehearsal="rehearsal" in terms,
    )
    return setup, entries, {at: row.fields[1] for at, row in opened.items()}


def _prize(row: _Row, start: int) -> Prize | None:
    quantity, name = row.number(start), row.fields[start + 1]
    is_sound = 0 < quantity <= MAX_PRIZES and name
    return Prize(name, quantity).limited_to(row.audience()) if is_sound else None


def _replay(game: Game, rows: Sequence[_Row], lines: Sequence[str]) -> Game:
    for row in rows:
        try:
            if move := _move(game, row):
                # A receipt does not say what the stage showed, so no line may depend on that.
                game = reduce(replace(game, cue=""), move)
        except Refused:
            text = _quoted(lines[row.line - 1])
            raise Refused("receipt.impossible", line=row.line, text=text) from None
    return game


def _move(game: Game, row: _Row) -> do.Move | None:
    at = row.number() - 1
    match row.word:
        case "pick":
            return do.Pick(at, row.fields[1])
        case "draw":
            return do.Advance(game.step)
        case "pass":
            return do.PassOver(at)
        case "add" if prize := _prize(row, 1):
            return do.AddPrize(prize)
        case "next":
            return do.ChoosePrize(at)
        case "limit":
            return do.LimitPrize(at, "", row.audience())
        case "absent" | "present":
            return do.MarkAbsent(at, row.word == "absent")
        case "closed" | "cancelled":
            return do.Close(row.word == "cancelled")
        case _:
            return None


def _miscounted(setup: NewDraw) -> list[str]:
    """The names that are in the draw twice, or the prizes that are not on as many as listed."""
    held = Counter(setup.labels)
    held.update(seal.line(each.name, each.detail) for each in setup.entrants if each.name)
    if setup.mode == "names":
        return [label for label, count in held.items() if count > 1]
    for prize in setup.prizes:
        held[prize.name] -= prize.quantity
    return [label for label, surplus in held.items() if label and surplus]


def _compare(lines: Sequence[str], expected: Sequence[str]) -> None:
    pairs = enumerate(zip_longest(lines, expected, fillvalue=""), 1)
    differences = [(number, found, right) for number, (found, right) in pairs if found != right]
    for number, found, right in differences:
        if number != _FINGERPRINT_LINE:  # an error on any other line explains the change better
            raise Refused("receipt.differs", line=number, text=_quoted(found), right=_quoted(right))
    if differences:
        sealed = sum(text.partition("\t")[0] in _SEALED for text in lines)
        first = _FINGERPRINT_LINE + 1
        raise Refused("receipt.seal_broken", first=first, last=first + sealed)


def _quoted(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:120])
