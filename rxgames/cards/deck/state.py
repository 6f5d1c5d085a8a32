"""The card table's State: handlers that dispatch, and the view that the page draws."""

from collections.abc import Mapping
from typing import ClassVar

import reflex as rx

from rxgames.cards.deck import actions as do
from rxgames.cards.deck.game import FACES, MAX_HANDS, Game
from rxgames.cards.deck.kind import DECK
from rxgames.cards.deck.refereed.match import Match
from rxgames.cards.deck.rules.scores import read_points
from rxgames.cards.deck.setups import USUAL_SEATS, from_address, new_deck, new_match, table_for
from rxgames.cards.deck.view import View, view
from rxgames.table import Action, whole_number
from rxgames.table.state import Table


class DeckState(Table, rx.State):
    _kind: ClassVar = DECK

    view: rx.Field[View] = rx.field(default_factory=View)

    @rx.event
    async def shuffle(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Shuffle())

    @rx.event
    async def arrange(self, game_id: str, layout: do.Layout) -> None:
        await self._dispatch(game_id, do.Arrange(layout))

    @rx.event
    async def flip_all(self, game_id: str) -> None:
        await self._dispatch(game_id, do.FlipAll())

    @rx.event
    async def deal(self, game_id: str, form: dict[str, str]) -> None:
        """Without a number of `hands`, everyone who is seated gets cards."""
        cards = whole_number(form.get("cards", ""), 1, len(FACES), "cards.cards_each")
        if "hands" not in form:
            await self._dispatch(game_id, do.DealSeated(cards))
        else:
            hands = whole_number(form["hands"], 1, MAX_HANDS, "cards.hand_count")
            await self._dispatch(game_id, do.Deal(cards, hands))

    @rx.event
    async def draw_one(self, game_id: str) -> None:
        await self._dispatch(game_id, do.DrawOne())

    @rx.event
    async def move_cards(
        self,
        game_id: str,
        handles: list[int],
        to: do.PlaceKind,
        index: int = 0,
        position: int = -1,
        x: int = 0,
        y: int = 0,
    ) -> None:
        await self._dispatch(game_id, do.MoveCards(tuple(handles), to, index, position, x, y))

    @rx.event
    async def turn_cards(self, game_id: str, handles: list[int], up: bool) -> None:
        await self._dispatch(game_id, do.TurnCards(tuple(handles), up))

    @rx.event
    async def sort_hand(self, game_id: str, order: do.Order) -> None:
        await self._dispatch(game_id, do.SortHand(order))

    @rx.event
    async def order_deck(self, game_id: str) -> None:
        await self._dispatch(game_id, do.OrderDeck())

    @rx.event
    async def show_hand(self, game_id: str, shown: bool) -> None:
        await self._dispatch(game_id, do.ShowHand(shown))

    @rx.event
    async def shuffle_discards(self, game_id: str) -> None:
        await self._dispatch(game_id, do.ShuffleDiscards())

    # These three are refused offline. Sent later, they would end a round that has gone on since.
    @rx.event(temporal=True)
    async def gather_all(self, game_id: str, confirmed: bool) -> None:
        await self._dispatch(game_id, do.GatherAll(confirmed))

    @rx.event(temporal=True)
    async def new_round(self, game_id: str, confirmed: bool) -> None:
        await self._dispatch(game_id, do.NewRound(confirmed))

    @rx.event(temporal=True)
    async def set_table(
        self, game_id: str, setup: str, decks: int, jokers: bool, confirmed: bool
    ) -> None:
        action = table_for(setup, decks, jokers=jokers, confirmed=confirmed)
        if self.view.refereed:  # the match stays as it is, and can be gone back to
            await self._find(game_id)
            await self._start(new_deck(action.setup.name, jokers=jokers))
        else:
            await self._dispatch(game_id, action)

    @rx.event
    async def start_match(self, name: do.Refereed, seats: int) -> None:
        """With 0 seats, there are the usual number, or as many as the people here need."""
        here = sum(person.here for person in self.roster.people)
        await self._start(new_match(name, seats or max(here, USUAL_SEATS)))

    @rx.event
    async def call_suit(self, game_id: str, handle: int, suit: do.Suit) -> None:
        await self._dispatch(game_id, do.CallSuit(handle, suit))

    @rx.event
    async def give_turn(self, game_id: str, seat: int) -> None:
        await self._dispatch(game_id, do.GiveTurn(seat))

    @rx.event
    async def set_direction(self, game_id: str, backwards: bool) -> None:
        await self._dispatch(game_id, do.SetDirection(backwards))

    @rx.event
    async def write_score(self, game_id: str, row: int, seat: int, text: str) -> None:
        await self._dispatch(game_id, do.WriteScore(row, seat, read_points(text)))

    @rx.event
    async def clear_scores(self, game_id: str) -> None:
        await self._dispatch(game_id, do.ClearScores())

    @rx.event
    async def undo(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Undo())

    @rx.event
    async def open_deck(self, jokers: bool) -> None:
        await self._start(new_deck(jokers=jokers), alone=not self.seat.hosting)

    async def _from_address(self, parameters: Mapping[str, str]) -> Action | None:
        return from_address(parameters)

    async def _another(self, previous: Game | Match | None) -> Action:
        if isinstance(previous, Match):
            return new_match(previous.setup.game, previous.setup.seats)
        return new_deck(jokers=previous is not None and view(previous).jokers)
