"""What every page shows of the room that its viewer is in, and the step that it offers them."""

import msgspec

from rxgames.table.live.base import MAX_LISTED
from rxgames.table.live.game import AnyGame
from rxgames.table.rooms import next_game, seating
from rxgames.table.rooms.live import LiveRoom
from rxgames.table.rooms.membership import Membership
from rxgames.table.rooms.view import Person
from rxgames.table.storage.players import Profile, told_apart
from rxgames.ui.words import Words, joined, say


class Bar(msgspec.Struct, frozen=True):
    viewer: str
    people: tuple[Person, ...]
    """The members, those who are here first."""
    unlisted: int
    doing: Words
    """Whose turn it is, or else what the room is playing."""
    bring: Words | None
    """For a host who may bring the room to this game, the question that says who would come."""
    may_join: bool
    """Whether the room is at another game."""
    photo: bool
    """Whether the room's game shows somebody's photo."""


class Notice(msgspec.Struct, frozen=True):
    """News for a member, with the one step that they can take."""

    words: Words
    key: str
    """Changes with the news, so that a notice which was put aside stays aside."""
    rematch: bool = False
    """Whether a seat is on offer, to accept or decline."""
    join: bool = True


def bar(membership: Membership, shown: AnyGame | None) -> Bar | None:
    if not (room := membership.room):
        return None
    state, viewer, here, looks = room.state, membership.player, room.here, _looks(room)
    is_inside = shown is not None and shown.party.room == room.id
    game = shown if is_inside else membership.game
    seats, expected = (game.party.seats, seating.expected(game, room)) if game else ((), ())
    freeable = game is not None and seating.seats_can_be_freed(game)

    def person(id: str) -> Person:
        managed = is_inside and viewer == state.host != id
        playing = id in seats or not game or game.party.is_copy
        may_free = managed and ((id in seats and freeable) or id in expected)
        who = id, looks[id].name, looks[id].colour
        place = playing, id in here, id == state.host, id in expected
        return Person(*who, *place, may_free, managed, room.wins.get(id, 0))

    people = tuple(map(person, sorted(looks, key=lambda one: one not in here)))
    unlisted = max(len(state.members) - MAX_LISTED, 0)
    may_join = _has_game(membership) and not (shown and room.is_at(shown))
    question = None
    if shown and next_game.may_bring(room, shown, viewer):
        has_photo = shown.kind.hosting.photo(shown.game)
        if others := [one.name for one in people if one.id != viewer]:
            names = joined(", ", others)
            question = say("room.bring_photo" if has_photo else "room.bring_names", names=names)
        else:
            question = say("room.bring_photo_link" if has_photo else "room.bring_link")
    photo = bool(membership.game and membership.game.kind.hosting.photo(membership.game.game))
    return Bar(viewer, people, unlisted, _doing(membership, room, looks), question, may_join, photo)


def notice(membership: Membership, shown: AnyGame | None) -> Notice | None:
    room, game, viewer = membership.room, membership.game, membership.player
    if not room or len(room.state.members) < 2 or not _has_game(membership):
        return None
    state, is_there = room.state, shown is not None and room.is_at(shown)
    is_inside = shown is not None and shown.party.room == room.id
    if not (is_inside or (room.is_awake and room.here - {viewer})):
        return None
    if game and not game.finished and (terms := game.kind.rematch(game.game)):
        if viewer == _offered_to(room, game):
            was_opponent = shown is not None and shown.is_duel and viewer in shown.party.seats
            words = say("room.rematch" if was_opponent else "room.your_seat", terms=terms)
            return Notice(words, f"{game.id} offer", rematch=True)
        if is_there and game.free_seats and viewer in game.party.seats and state.declined:
            look = _looks(room).get(state.declined)
            words = say("room.declined", name=look.name if look else say("room.someone"))
            return Notice(words, f"{game.id} {state.declined}", join=False)
    if is_there:
        return None
    is_like = is_inside and shown is not None and shown.kind.name == state.kind and not state.race
    words = say("room.gone_on") if is_like else say("room.others_at", game=_title(room))
    return Notice(words, state.current)


def _offered_to(room: LiveRoom, game: AnyGame) -> str:
    """The member for whom the seat is kept or, once that is declined, the next in line."""
    if expected := seating.expected(game, room):
        return min(expected)
    waiting = room.in_line(game.party.seats)
    return next((one for one in waiting if seating.has_seat_for(game, room, one)), "")


def _has_game(membership: Membership) -> bool:
    return bool(membership.game or (membership.room and membership.room.state.race))


def _looks(room: LiveRoom) -> dict[str, Profile]:
    profiles = room.people.profiles
    return told_apart([one for one in room.state.members if one in profiles], profiles)


def _doing(membership: Membership, room: LiveRoom, looks: dict[str, Profile]) -> Words:
    game = membership.game
    turn = game.kind.hosting.turn(game.game) if game and not game.finished else None
    if len(room.state.members) == 1:
        return say("room.nobody_yet")
    if turn == membership.player:
        return say("room.your_turn")
    if turn in looks:
        return say("room.turn_of", name=looks[turn].name)
    if _has_game(membership):
        return _title(room)
    return say("room.choose" if room.state.host == membership.player else "room.host_chooses")


def _title(room: LiveRoom) -> Words:
    return say("challenge.race" if room.state.race else TITLES.get(room.state.kind, "room.a_game"))


TITLES: dict[str, str] = {}
"""For each kind of game that has a page, the catalogue key of its name."""
