"""The turn marker. It only reminds: anyone may move at any time."""

from msgspec.structs import replace

from rxgames.cards.deck.game import DECK, DISCARDS, CardPlace, Game


def seat_after(game: Game, seat: int) -> int:
    """The next seat that is taken, in the direction of play; -1 if none is."""
    step, seats = -1 if game.backwards else 1, len(game.players)
    around = ((seat + step * count) % seats for count in range(1, seats + 1))
    return next((one for one in around if one not in game.freed), -1)


def set_direction(game: Game, seat: int, *, backwards: bool) -> Game:
    """If the player's turn has just ended, the marker goes to their other neighbour instead."""
    after = replace(game, backwards=backwards)
    just_played = game.turn == seat_after(game, seat)
    return replace(after, turn=seat_after(after, seat)) if just_played else after


def begin(game: Game, dealer: int) -> Game:
    """The player after the dealer begins a round, unless it is one of tricks."""
    has_turns = game.setup.turn_ends and game.setup.discards != "trick"
    return replace(game, turn=seat_after(game, dealer)) if has_turns else game


def follow(before: Game, after: Game, seat: int) -> Game:
    """Move the marker as the set-up says it goes after this seat has moved cards."""
    setup, tricks = after.setup, after.setup.discards == "trick"
    onwards = replace(after, turn=seat_after(after, seat))

    def gained(place: CardPlace) -> int:
        return len(after.at(place)) - len(before.at(place))

    if gained(DISCARDS) > 0 and "play" in setup.turn_ends:
        complete = tricks and len(after.at(DISCARDS)) >= len(after.seated)
        return replace(after, turn=-1) if complete else onwards
    if gained(DISCARDS) < 0 and tricks:
        return replace(after, turn=seat)
    drew = gained(DECK) < 0 < gained(CardPlace("hand", seat))
    return onwards if drew and "draw" in setup.turn_ends else after
