"""What one viewer is shown of the people at a game, and of their own place there."""

import math

import msgspec

from rxgames.table.live.base import MAX_LISTED
from rxgames.table.rooms import next_game, seating
from rxgames.table.rooms.challenges.view import seconds_to_start
from rxgames.table.rooms.visit import Visit
from rxgames.table.storage.players import told_apart
from rxgames.ui.words import Words, say


class Seat(msgspec.Struct, frozen=True):
    """The viewer's place at the game."""

    player: str = ""
    seated: bool = True
    may_share: bool = False
    shared: bool = False
    vacant: bool = False
    """Whether a newcomer would find a seat."""
    hosting: bool = True
    may_sit: bool = False
    bystander: bool = False
    """Whether the game has ended without a move of the viewer's, so its result is not theirs."""
    in_challenge: bool = False
    """Whether the game is a copy in a challenge, so that its invitation gives a friend another."""
    invites_elsewhere: bool = False
    """Whether the invitation opens another game, at which the viewer's room is."""
    must_wait: bool = False
    """Whether the viewer has lost, and the winner stays on against the next in line."""
    up_next: bool = False
    """Whether the viewer is next in line at a game for two, or stays on to play whoever is."""


class Person(msgspec.Struct, frozen=True):
    id: str
    name: Words
    colour: str
    playing: bool
    here: bool
    host: bool = False
    expected: bool = False
    """Whether a seat is being kept for this person."""
    may_free: bool = False
    """Whether the viewer may free this person's seat."""
    may_promote: bool = False
    wins: int = 0


class Roster(msgspec.Struct, frozen=True):
    """The players, then the spectators. Empty while someone plays alone."""

    people: tuple[Person, ...] = ()
    unlisted: int = 0
    member: bool = False
    """Whether the viewer is in a room with these people."""
    unnamed: bool = False
    """Whether the viewer is such a member, and has no nickname."""


class KeptSeat(msgspec.Struct, frozen=True):
    number: int
    words: Words
    heirs: tuple[Person, ...]
    """Those to whom the viewer may give the seat."""


class Kept(msgspec.Struct, frozen=True):
    seats: tuple[KeptSeat, ...] = ()
    """The seats that the viewer may give away, may be waiting for, or is playing against."""
    news: Words | None = None
    """Tells everyone which seat the host gave away last."""
    news_id: str = ""
    may_move: bool = False
    """Whether the viewer has one seat and has been given another."""


def sources(visit: Visit) -> object:
    """A value that changes whenever anything that the functions here or in `bar` read does."""
    live, game, rooms = visit.live, visit.membership.game, (visit.room, visit.membership.room)
    of_rooms = [one and (one.state, one.people, one.is_awake, one.wins) for one in rooms]
    of_game = game and (game.party, game.finished, game.kind.hosting.turn(game.game))
    editions = [one.edition for one in (visit.challenge, *visit.sent) if one]
    of_challenge = editions, math.ceil(seconds_to_start(visit.challenge))
    return live.party, live.finished, live.people, of_rooms, of_game, of_challenge


def seat(visit: Visit) -> Seat:
    live, room, player = visit.live, visit.room, visit.player
    hosting, party = player == seating.host_of(live, room), live.party
    line = room.in_line(party.seats) if room and room.is_at(live) and live.is_duel else []
    own = visit.membership.room
    must_wait = room is not None and next_game.must_wait(room, live, player)
    return Seat(
        player,
        seated=player in party.seats,
        may_share=seating.may_share(live, room, player),
        shared=party.shared,
        vacant=seating.is_vacant(live, room),
        hosting=hosting,
        may_sit=visit.is_member and seating.has_seat_for(live, room, player),
        in_challenge=party.is_copy and visit.challenge is not None,
        bystander=live.finished and player not in party.movers,
        invites_elsewhere=own is not None and next_game.invites_to(own, live, player),
        must_wait=must_wait,
        up_next=bool(line) and player in (line[0], *party.seats) and not must_wait,
    )


def roster(visit: Visit) -> Roster:
    """The people at a game. A visitor to a finished game is listed only on their own page."""
    live, room, viewer = visit.live, visit.room, visit.player
    if live.is_event:
        return Roster()
    members = room.state.members if room else ()
    here, profiles = live.people
    expected, host = seating.expected(live, room), room.state.host if room else ""
    absent = [host, *sorted(expected)] if visit.is_member else []
    present = [one for one in members if one in here]
    everyone = list(dict.fromkeys([*live.party.players, *absent, *present, viewer]))
    if room:
        profiles = {**room.people.profiles, **profiles}
        if visit.is_member and live.finished:  # whoever waits at the next game is not away
            here |= room.people.here
    listed = [one for one in everyone if one in profiles][:MAX_LISTED]
    if len(listed) < 2:
        return Roster()
    by_arrival = dict.fromkeys([*(one for one in members if one in profiles), *listed])
    looks = told_apart(list(by_arrival), profiles)

    def person(id: str) -> Person:
        place = id in live.party.seats, id in here, id == host, id in expected
        return Person(id, looks[id].name, looks[id].colour, *place)

    unnamed = visit.is_member and viewer in profiles and not profiles[viewer].nickname
    unlisted = len(everyone) - len(listed) if len(everyone) > MAX_LISTED else 0
    return Roster(tuple(map(person, listed)), unlisted, visit.is_member, unnamed)


def kept(visit: Visit, roster: Roster) -> Kept:
    live, viewer, party = visit.live, visit.player, visit.live.party
    if live.finished:
        return Kept()
    names = {id: profile.name for id, profile in live.people.profiles.items()}
    names |= {person.id: person.name for person in roster.people}
    owners = seating.kept_seats(live)

    def name(player: str) -> Words:
        return names.get(player) or say("seats.someone")

    seats = []
    for seat, owner in sorted(owners.items()):
        others = (one for one in roster.people if one.here and one.id != owner)
        heirs = tuple(one for one in others if seating.may_give(live, visit.room, viewer, one.id))
        if heirs or (viewer != owner and (live.is_duel or viewer not in party.seats)):
            why = "seats.kept" if owner else "seats.given_up"
            words = say(why, name=name(owner or party.last_at(seat)))
            seats.append(KeptSeat(seat, words, heirs))
    may_move = viewer in party.seats and viewer in owners.values()
    if not party.given:
        return Kept(tuple(seats), may_move=may_move)
    former, heir = party.given
    news = say("seats.given", former=name(former), heir=name(heir))
    return Kept(tuple(seats), news, f"{live.id}:{former}:{heir}", may_move)
