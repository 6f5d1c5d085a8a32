"""The records page's State. The address names the ranking shown, so that Back returns to it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date

import msgspec
import reflex as rx

from rxgames.minesweeper.results import rankings
from rxgames.minesweeper.setups import GRADES, LEVELS, ranking
from rxgames.site.games import KINDS, TITLES
from rxgames.site.records import older
from rxgames.site.records.cards import Card, Tally, cards, replay_address
from rxgames.site.records.charts import FORMATS
from rxgames.table import Refused, days
from rxgames.table.fields import one_of
from rxgames.table.storage import ALL_TIME, players
from rxgames.table.web.visitor import Visitor
from rxgames.ui.words import Words, say

RANKED_LEVELS = ("daily", *LEVELS)

_PAST_DAYS = 31
_TABLES = {
    ranking(level, noguess == "1", grade): {"level": level, "noguess": noguess, "grade": grade}
    for level in RANKED_LEVELS
    for noguess, grade in [*(("1", grade) for grade in GRADES), ("0", ""), ("1", "")]
}
_FIRST_CHOICE = {"level": "daily", "noguess": "1", "grade": "", "day": "today", "order": "time"}


class Rank(msgspec.Struct, frozen=True):
    game: Words
    name: Words


class RankedWin(msgspec.Struct, frozen=True):
    name: Words
    colour: str
    score: str
    address: str
    you: bool


class RecordsState(Visitor, rx.State):
    loaded: rx.Field[bool] = rx.field(False)
    cards: rx.Field[tuple[Card, ...]] = rx.field(())
    ranks: rx.Field[tuple[Rank, ...]] = rx.field(())
    entries: rx.Field[tuple[RankedWin, ...]] = rx.field(())
    choice: rx.Field[dict[str, str]] = rx.field(default_factory=_FIRST_CHOICE.copy)
    """The ranking on show, as the address's parameters. Its `day` is `all`, `today` or a date."""
    past_days: rx.Field[tuple[str, ...]] = rx.field(())
    scoring: rx.Field[bool] = rx.field(False)
    """Whether some older wins have yet to be scored."""

    @rx.event
    async def look_up(self) -> None:
        """By default, the ranking is that of the last played level that has a win."""
        self.loaded = True
        player, asked = self._player(), self.router.url.query_parameters
        self._set(cards=await cards(player))
        self._set(ranks=_ranks([card.tally for card in self.cards]))
        self._set(scoring=bool(await older.unscored(player)))
        won = (card.tally.level for card in self.cards if card.bests)
        if own := next((_TABLES[level] for level in won if level in _TABLES), None):
            self.choice = _checked(own | {"day": "today" if own["level"] == "daily" else "all"})
        try:
            if "level" in asked:
                self.choice = _checked(asked)
        finally:
            await self._rank()

    @rx.event(background=True, supersedes=True)
    async def score_older(self) -> None:
        """Score older wins while the page is open. Any that are left wait for the next visit."""
        async with self:
            player, more = self._player(), self.scoring
        with suppress(Refused):  # the records can be read even while the disk is full
            while more:
                more = await older.score_some(player)
                scored = await cards(player)
                async with self:
                    if self._player() != player:
                        return
                    self._set(cards=scored, scoring=more)
                    await self._rank()

    @rx.event
    async def choose(self, choice: dict[str, str]) -> None:
        self.choice = _checked(choice)
        await self._rank()

    async def _rank(self) -> None:
        choice, today = self.choice, days.today()
        level = ranking(choice["level"], choice["noguess"] == "1", choice["grade"])
        named = {"all": ALL_TIME, "today": today}
        past = {*days.back_from(today, _PAST_DAYS)[1:], choice["day"]} - named.keys()
        self._set(past_days=tuple(sorted(past, reverse=True)))
        day, order = named.get(choice["day"], choice["day"]), choice["order"]
        wins = await rankings.leaders(level, day, order)
        profiles, me = await players.profiles([win.player for win in wins]), self._player()
        self.entries = tuple(
            RankedWin(
                name=profiles[win.player].name,
                colour=profiles[win.player].colour,
                score=FORMATS[order](win.value),
                address=replay_address("minesweeper", win.game),
                you=win.player == me,
            )
            for win in wins
        )


def _checked(asked: Mapping[str, str]) -> dict[str, str]:
    is_today = one_of(asked.get("today", "0"), ("0", "1"), "today") == "1"
    day = asked.get("day") or ("today" if is_today else "all")
    return {
        "level": one_of(asked.get("level", ""), RANKED_LEVELS, "level"),
        "noguess": one_of(asked.get("noguess", "1"), ("0", "1"), "noguess"),
        "grade": asked.get("grade", "") and one_of(asked["grade"], GRADES, "grade"),
        "day": day if day in ("all", "today") else _date(day),
        "order": one_of(asked.get("order", rankings.TIME), tuple(rankings.ORDERS), "order"),
    }


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise Refused("records.not_a_day") from None


def _ranks(tallies: Sequence[Tally]) -> tuple[Rank, ...]:
    found = []
    for name, kind in KINDS.items():
        won = [tally.level for tally in tallies if tally.kind == name and tally.best]
        if rank := kind.rank and kind.rank(won):
            found.append(Rank(say(TITLES[name]), rank))
    return tuple(found)
