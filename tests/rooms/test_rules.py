"""The ten rules of rooms (docs/architecture.md), under any order of what four players can do.

The machine keeps its own account of who has moved where, and compares the pages with that.
"""

import asyncio
import time
from collections import Counter
from typing import Any, NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rxgames.jigsaw.actions import TilesCut
from rxgames.jigsaw.kind import JIGSAW
from rxgames.table import Hosting
from rxgames.table.live import game as games
from rxgames.table.live.game_log import GameLog
from rxgames.table.rooms import live as rooms
from rxgames.table.rooms.challenges import reducer as races
from rxgames.table.storage import store
from tests.cards.drafting import organise
from tests.jigsaw.chooser import form_of
from tests.rooms.evening import Evening
from tests.rooms.people import games_stored, skip_ahead
from tests.support.listings import offered, results
from tests.support.states import game_of, live_of, one_press, restart

PHOTO = 3
"""This built-in picture stands in for a player's photo."""


class Table(NamedTuple):
    """How to open, move in, end and change one kind of game."""

    query: str
    move: Any
    end: Any
    options: list


async def mark_a_cell(page, game):
    flagged = game_of(page).cells[0] in (11, 12)
    await page.mark_cell(game, 0, 0, "F" if flagged else "#", False)


async def hit_a_mine(page, game):
    await page.open_cell(game, 4, 4)
    if layout := game_of(page).layout:
        await page.open_cell(game, *divmod(layout[-1], game_of(page).setup.width))


async def place_a_stone(page, game):
    played = len(game_of(page).score.moves)
    await page.place(game, *divmod(played, game_of(page).setup.size))


async def place_tiles(page, game, tiles):
    live = live_of(page)
    order = tuple(range(live.game.setup.cols * live.game.setup.rows))
    await live.record(lambda: None if live.game.puzzle else TilesCut(order, order))
    for tile in order[:tiles]:
        await page.place_tile(game, tile, tile, None)


def in_a_row(option):
    choices = [option, ("opponent", "easy"), ("opponent", "online")]
    options = [lambda page, game, one=one: page.choose(game, *one) for one in choices]
    return Table("opponent=online", place_a_stone, lambda it, game: it.resign(game), options)


def another_picture(picture):
    async def start(page, _game):
        await form_of(page).choose_photo(str(picture))
        await form_of(page).start_chosen()

    return start


TABLES = {
    "minesweeper": Table(
        "width=9&height=9&mines=10",
        mark_a_cell,
        hit_a_mine,
        [
            lambda it, _, level=level: it.choose_level(level, False, "")
            for level in ("beginner", "intermediate")
        ],
    ),
    "omok": in_a_row(("clock", "60")),
    "tic-tac-toe": in_a_row(("side", "x")),
    "cards": Table(
        "",
        lambda it, game: it.shuffle(game),
        lambda it, game: it.draw_one(game),
        [lambda it, _, on=on: it.open_deck(on) for on in (True, False)],
    ),
    "draw": Table(
        "",
        lambda it, game: it.pick(game, len(game_of(it).turns), "Name"),
        lambda it, game: it.close(game, False),
        [
            lambda it, _: it.start_quick({"cards": "9"}),
            lambda it, _: organise(it, prizes="Tea", cards="9"),
        ],
    ),
    "jigsaw": Table(
        "cols=2&rows=2&limit=0",
        lambda it, game: place_tiles(it, game, 1),
        lambda it, game: place_tiles(it, game, None),
        [another_picture(2), another_picture(PHOTO)],
    ),
}

PLAYERS = st.integers(0, 3)
ANY = st.integers(0, 11)
ADDRESSES = [f"/{kind}?{table.query}" for kind, table in TABLES.items()]
ROUTES = [*ADDRESSES, *(f"/{kind}" for kind in TABLES), "/", "/history"]


class Before(NamedTuple):
    """How a page stood before a step."""

    live: Any
    room: Any
    current: str
    busy: bool
    idle: bool


class Rooms(RuleBasedStateMachine):
    def __init__(self, first):
        super().__init__()
        self.first, self.runner, self.clock = first, asyncio.Runner(), pytest.MonkeyPatch()
        self.evening = Evening()
        self.friends = [self.evening.friend() for _ in range(4)]
        self.links = []
        self.kinds, self.moved = {}, {}
        """For each game that any page has shown, its kind and the players who moved in it."""
        self.owners = {}
        """By game and seat, whose cards or stones are there."""

    @initialize(guests=st.integers(1, 3), in_the_lobby=st.booleans(), by_invite=st.booleans())
    def gather(self, guests, in_the_lobby, by_invite):
        host = self.friends[0]
        if in_the_lobby:
            self.step(host, host.load("/"))
            self.send_a_link(0, by_invite=True)
        else:
            self.step(host, host.load(self.first))
            self.share(0, by_invite)
            self.send_a_link(0, by_invite)
        for guest in range(1, 1 + guests):
            self.follow_a_link(guest, 0)
        if in_the_lobby:
            self.step(host, host.load(self.first))
            self.bring(host)

    @rule(who=ANY, by_invite=st.booleans())
    def send_a_link(self, who, by_invite):
        async def send():
            if by_invite or not friend.game:
                await (friend.page.invite() if friend.game else friend.page.play_with_friends())
                self.links.append(friend.page.link.address)
            else:
                self.links.append(self.address(friend))

        self.step(friend := self.present(who), send())

    @rule(player=PLAYERS, which=ANY)
    def follow_a_link(self, player, which):
        friend = self.friends[player]
        self.step(friend, self.arrive(friend, self.links[which % len(self.links)]))

    @rule(who=ANY, as_host=st.booleans(), route=st.sampled_from(ROUTES), brings=st.booleans())
    def open_another_page(self, who, as_host, route, brings):
        friend = self.host(who) if as_host else self.present(who)
        self.step(friend, friend.load(route))
        if brings:
            self.bring(friend)

    @rule(who=ANY)
    def reload(self, who):
        friend = self.present(who)
        self.step(friend, self.arrive(friend, self.address(friend)), chooses=False)

    @rule(who=ANY)
    def drop(self, who):
        if len(self.evening.present) > 1:
            self.step(friend := self.present(who), self.close(friend))

    @rule(who=ANY)
    def come_back_tomorrow(self, who):
        friend = self.host(who)
        address = self.address(friend)
        self.step(friend, self.close(*self.friends))
        skip_ahead(self.clock, 13 * 60 * 60)
        self.step(friend, friend.load(address), chooses=False)

    @rule()
    def restart_the_server(self):
        shown = {friend: self.address(friend) for friend in self.evening.present}
        self.step(self.present(0), self.close(*self.friends))
        restart()
        for friend, address in shown.items():
            self.step(friend, self.arrive(friend, address), chooses=False)

    @rule(who=ANY, to_the_end=st.booleans())
    def move(self, who, to_the_end):
        async def move(friend):
            live, table = friend.live, TABLES[friend.live.kind.name]
            before = live.log.length
            await (table.end if to_the_end else table.move)(friend.page, live.id)
            if live.log.length > before and live.log.last.by:
                self.moved[live.id].add(friend.id)

        self.at_a_game(self.present(who), move)

    @rule(who=ANY, option=st.none() | ANY, times=st.integers(1, 3))
    def start_a_game(self, who, option, times):
        async def press(friend):
            page, live, before = friend.page, friend.live, await games_stored()
            room, options = await rooms.room_of(live), TABLES[live.kind.name].options
            leads = room and room.state.host == friend.id and room.is_at(live) and room.is_awake
            for _ in one_press(page, times):
                await (
                    page.again(live.id)
                    if option is None
                    else options[option % len(options)](page, live.id)
                )
            assert await games_stored() - before <= 1, "6: one press starts one game"
            if leads and not (live.is_event or friend.live.is_event or is_photo(friend.live)):
                assert room.is_at(friend.live), "10: options on the same page follow"

        self.at_a_game(self.present(who), press)

    @rule(who=ANY, accepts=st.booleans())
    def finish_and_go_on(self, who, accepts):
        """By single steps, the machine would seldom come as far as an offer."""
        self.move(who, to_the_end=True)
        self.start_a_game(who + 1, None, 1)
        self.answer_a_notice(who, accepts)

    @rule(who=ANY, starts=st.booleans())
    def race(self, who, starts):
        friend = self.host(who)
        if friend.game and friend.live.kind.name == "minesweeper":
            self.at_a_game(friend, lambda it: it.page.race(it.game), means_it=True)
            if starts:
                self.at_a_game(friend, lambda it: it.page.start_countdown(it.game))

    @rule(who=ANY)
    def review(self, who):
        if (friend := self.present(who)).game:
            friend.page.reviewing = friend.live.finished and not friend.page.reviewing

    @rule(who=ANY, accepts=st.booleans())
    def answer_a_notice(self, who, accepts):
        async def join(friend):
            room = friend.room
            await friend.obey(await friend.page.join_next(*filter(None, [friend.game])))
            assert room.is_at(friend.live), "3: one press joins the others"

        if told := [one for one in self.evening.present if one.page.notice]:
            friend = told[who % len(told)]
            if friend.page.notice.rematch and not accepts:
                self.step(friend, friend.page.decline(), chooses=False)
            elif friend.page.notice.join:
                self.step(friend, join(friend))

    @rule(who=ANY, teammates=st.booleans())
    def share(self, who, teammates):
        self.at_a_game(self.present(who), lambda it: it.page.share(it.game, teammates))

    @rule(who=ANY)
    def leave(self, who):
        async def leave(friend):
            live, room = friend.live, friend.room
            await friend.page.leave_room(*filter(None, [friend.game]))
            assert (friend.id in room.state.members, friend.page.room) == (False, None), "9"
            if live and live.party.room == room.id:
                assert live.finished or live.capacity == 1 or friend.id not in live.party.seats

        if (friend := self.present(who)).page.room:
            self.step(friend, leave(friend), may_change_host=True)

    @rule(who=ANY, other=PLAYERS)
    def free_a_seat(self, who, other):
        member = self.friends[other].id
        self.at_a_game(self.present(who), lambda it: it.page.free_seat(it.game, member))

    @rule(who=ANY, other=PLAYERS, seat=PLAYERS)
    def give_a_seat(self, who, other, seat):
        async def give(friend):
            live, room = friend.live, await rooms.room_of(friend.live)
            await friend.page.give_seat(live.id, seat, heir)
            if not friend.page.alert:
                assert room.state.host == friend.id, "4: only the host gives a seat away"
                self.owners = {at: one for at, one in self.owners.items() if at != (live.id, seat)}

        heir = self.friends[other].id
        self.at_a_game(self.present(who), give, means_it=True)

    @rule(who=ANY)
    def ask_for_a_seat(self, who):
        self.at_a_game(self.present(who), lambda it: it.page.take_seat(it.game))

    @rule(who=ANY, other=PLAYERS)
    def hand_over(self, who, other):
        heir = self.friends[other].id
        self.at_a_game(
            self.present(who), lambda it: it.page.hand_over(it.game, heir), may_change_host=True
        )

    def teardown(self):
        with self.runner:
            try:
                self.runner.run(self.check_what_is_stored())
            finally:
                self.clock.undo()

    def present(self, who):
        return self.evening.present[who % len(self.evening.present)]

    def host(self, who):
        hosts = (one for one in self.evening.present if one.room and one.room.state.host == one.id)
        return next(hosts, self.present(who))

    def address(self, friend):
        path = friend.page.router.url.path
        return f"{path}?game={friend.game}" if friend.game else path

    def bring(self, friend):
        async def bring(friend):
            room = friend.room
            for _ in one_press(friend.page, 2):
                await friend.page.bring_everyone(friend.game)
            assert room.is_at(friend.live), "10: the room comes when its host brings it"

        if friend.game and friend.page.asks:
            self.at_a_game(friend, bring, means_it=True)

    def at_a_game(self, friend, act, **options):
        if friend.game:
            self.step(friend, act(friend), **options)

    def step(self, actor, action, **options):
        self.runner.run(self.checked(actor, action, **options))

    async def close(self, *friends):
        for friend in friends:
            friend.page = None

    async def arrive(self, friend, address):
        name, _, id = address.partition("?")[2].partition("=")
        if name == "room":
            await friend.load(address)
            room, live = await rooms.find(id), friend.live
            assert friend.id in room.state.members
            is_racing = live and live.party.is_copy and not (live.untouched or live.finished)
            assert is_racing or (room.is_at(live) if live else not room.state.current), "1"
        elif name == "game":
            live = await games.find(self.kinds[id], id)
            before = live.party.seats, await self.members(live)
            await friend.load(address)
            if self.moved[id] and not (live.party.is_copy and live.party.creator != friend.id):
                assert friend.game == id, "a game with a move in it opens as it is"
            if live.finished:
                assert (live.party.seats, await self.members(live)) == before, "1: nobody gets in"
        else:
            await friend.load(address)

    async def checked(self, actor, action, *, may_change_host=False, means_it=False, chooses=True):
        """Do one thing, let every open page catch up, and check what must hold of any step."""
        seated, states = await self.seats(), await self.rooms()
        asleep = {id for id, (_, state) in states.items() if time.time() - state.guest_at > 43_200}
        others = {one: await self.standing(one) for one in self.evening.present if one != actor}
        await action
        await self.evening.settle()
        for friend in self.evening.present:
            if live := friend.live:
                self.kinds[live.id] = live.kind
                self.moved.setdefault(live.id, set())
                if live.party.is_copy and not live.untouched:  # the start opens the first cell
                    self.moved[live.id].add(live.party.creator)

        shown = {(one.game, one.id) for one in self.evening.present}
        taken = await self.seats() - seated
        assert taken <= shown, "2: only a player's own page takes a seat"
        for id, (room, state) in (await self.rooms()).items():
            before = states.get(id, (room, state))[1]
            if before.host not in ("", state.host):
                assert (may_change_host, before.host) == (True, actor.id), "hosts stay hosts"
            if means_it or not (live := await room.game()):
                continue
            if state.current != before.current:
                assert (state.kind, id in asleep) == (before.kind, False), "10: only if meant"
                was = await games.find(live.kind, before.current)
                assert is_photo(was) or not is_photo(live), "10: a photo follows a question"
            if live.is_duel and state.offer and id in states:
                sat = {player for game, player in taken if game == live.id}
                assert sat <= ({actor.id} if chooses else set()), "2: an offer has to be accepted"
        for friend, before in others.items():
            if friend.page:
                self.check_other(friend, before)
        for friend in self.evening.present:
            await self.check_page(friend)

    def check_other(self, friend, before):
        room = before.room
        if before.busy:
            assert friend.game == before.live.id, "3: nobody is pulled out of something"
        if room and friend.id in room.state.members and room.state.current != before.current:
            if before.idle:
                assert room.is_at(friend.live), "3: an idle member comes along"
            elif friend.room and not (friend.game and room.is_at(friend.live)):
                assert friend.page.notice, "3: a member who stays behind is told"

    async def check_page(self, friend):
        page, live = friend.page, friend.live
        room = await rooms.find(await store.room_of(friend.id))
        if room and friend.id in room.state.members:
            game = await room.game()
            if not (game and game.is_event):
                assert {one.id for one in page.room.people} == {*room.state.members}, "9"
        if not live:
            return
        assert len(set(live.party.players)) == len(live.party.players)
        assert page.seat.seated == (friend.id in live.party.seats)
        if live.finished and not live.is_duel:
            assert page.seat.bystander == (friend.id not in self.moved[live.id]), "5"
        for seat, player in enumerate(live.party.seats):
            is_dealt = live.kind.name == "cards" and not live.untouched
            has_stake = is_dealt or (live.is_duel and player in live.party.movers)
            if player and (has_stake or (live.id, seat) in self.owners):
                assert self.owners.setdefault((live.id, seat), player) == player, "4"

    async def check_what_is_stored(self):
        for friend in self.evening.present:
            if live := friend.live:
                stored = await GameLog.load(live.id, live.kind)
                assert friend.page.status == live.kind.view(stored.game, friend.id).status, "8"
        known = await self.known()
        for id, (room, _) in (await self.rooms()).items():
            duels = [one for one in known if one.party.room == id and one.is_duel]
            won = Counter(filter(None, (one.log.summary.winner for one in duels)))
            won += Counter(one.party.creator for one in known if has_won_race(one, id))
            assert await room.count_wins() == won, "5: the tally is that of the stored games"
        for friend in self.friends:
            history, unfinished = await results(friend.secret), await offered(friend.secret)
            for live in known:
                movers = self.moved[live.id]
                hosted = live.is_event and live.party.creator == friend.id
                assert (live.id in history) == (friend.id in movers or hosted), "7"
                if friend.id in movers and friend.id in live.party.seats:
                    assert (live.id in unfinished) == (not live.finished), "7"
                if live.kind.name == "minesweeper":
                    assert ("teammates" in live.game.unranked) == (len(movers) > 1), "5"

    async def standing(self, friend):
        page, live, room = friend.page, friend.live, friend.room
        current = room.state.current if room else ""
        if not live:
            return Before(None, room, current, busy=False, idle=False)
        moved, seated = self.moved[live.id], page.seat.seated
        in_the_middle = seated and not live.finished and friend.id in moved
        opposed = seated and live.is_duel and bool(moved)
        busy = bool(page.reviewing and moved) or in_the_middle or (opposed and not live.finished)
        idle = bool(room) and room.is_at(live) and not (busy or opposed or page.reviewing)
        return Before(live, room, current, busy, idle)

    async def members(self, live):
        room = await rooms.room_of(live)
        return room and room.state.members

    async def known(self):
        return [await games.find(kind, game) for game, kind in self.kinds.items()]

    async def seats(self):
        return {(live.id, player) for live in await self.known() for player in live.party.players}

    async def rooms(self):
        ids = {live.party.room for live in await self.known()} - {""}
        return {id: (room, room.state) for id in ids if (room := await rooms.find(id))}


def is_photo(live):
    return bool(live.kind.hosting.photo(live.game))


def has_won_race(live, room_id):
    return live.party.room == room_id and live.party.is_copy and live.log.summary.status == "won"


@pytest.mark.parametrize("first", ADDRESSES, ids=list(TABLES))
def test_the_rules_hold_whatever_people_do(first, request, monkeypatch):
    monkeypatch.setattr(races, "COUNTDOWN_SECONDS", 0)
    photos = Hosting(photo=lambda game: "photo" if game.setup.picture == PHOTO else "")
    examples = 200 if request.config.getoption("--slow") else 8
    options = {"stateful_step_count": 30, "phases": [Phase.generate]}
    with patch.dict(vars(JIGSAW), hosting=photos):
        run_state_machine_as_test(
            seed(ADDRESSES.index(first))(lambda: Rooms(first)),
            settings=settings(max_examples=examples, **options),
        )
