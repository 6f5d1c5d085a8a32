"""Deleting a game or a player, by the routine and by `rxgames remove`."""

import asyncio
import io
import subprocess
import sys

import pytest
import sqlalchemy as sa

from rxgames.cards.draw.state import DrawState
from rxgames.cli import main
from rxgames.minesweeper.state import MinesweeperState
from rxgames.site import upkeep
from rxgames.site.games import KINDS
from rxgames.table import Summary, deleting
from rxgames.table.live import player_id
from rxgames.table.live.game_log import GameLog
from rxgames.table.storage import bests, files, players, store
from rxgames.table.storage.database import database
from rxgames.table.storage.players import Profile
from rxgames.table.storage.schema import games, metadata
from tests.cards.drafting import organised
from tests.jigsaw.test_gallery import sent
from tests.jigsaw.test_sent_links import puzzle
from tests.rooms.people import flag, games_stored, invitation, opponents, reloaded, stones
from tests.support.listings import games_counted, results, stored_game
from tests.support.states import eventually, following, live_of, restart, update, visit

pytestmark = pytest.mark.usefixtures("migrated_database")


@pytest.fixture(autouse=True)
def _nothing_in_memory():
    restart()


async def remove(*arguments):
    await asyncio.to_thread(main, ["remove", *arguments])


async def win(player, seconds, at=1):
    return await stored_game(player, Summary("won", "9×9", seconds, True), at)


async def best_times():
    all_time = sa.select(bests.c.seconds).filter_by(day="").order_by(bests.c.seconds)
    return await database().run(lambda db: db.scalars(all_time).all())


async def tables_that_name(text):
    def search(db):
        return {
            name for name, t in metadata.tables.items() if text in str(db.execute(t.select()).all())
        }

    return await database().run(search)


async def race_of_two():
    host = await visit(MinesweeperState)
    await host.race(host.game_id)
    link = await invitation(host)
    return host, await visit(MinesweeperState, link), link


async def test_a_cheats_time_goes_and_their_next_best_takes_its_place(monkeypatch, capsys):
    await players.save(player_id("cheat"), Profile("Speedy"))
    await win("cheat", 20)
    await win("honest", 15)
    link = f"https://games.test/minesweeper?game={await win('cheat', 0.07, at=2)}&review=1"
    for answer in ("", "n\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        with pytest.raises(SystemExit, match="nothing was deleted"):
            await remove(link)
    assert (
        "(won in 0:00.07, 1970-01-01), by 'Speedy'.\nThis deletes 1 game."
        in capsys.readouterr().out
    )
    assert await best_times() == [0.07, 15]
    monkeypatch.setattr("sys.stdin", io.StringIO("Y\n"))
    await remove(link)
    assert (await best_times(), await games_counted("cheat")) == ([15, 20], 1)
    with pytest.raises(SystemExit, match="no game at that link"):
        await remove(link, "--yes")


@pytest.mark.parametrize("link", ["", "http://[", "/minesweeper", "/omok?game=short"])
async def test_a_link_to_no_game_is_named_as_that(link):
    database()
    with pytest.raises(SystemExit, match=r"\?game=ID"):
        await remove(link)


async def test_the_command_reads_every_kind_and_writes_no_file_where_it_is_run(tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    program = "import sys; from rxgames import cli, table; cli.main(sys.argv[1:]);"
    program += " print(*sorted(table.rules.kind.KINDS))"
    command = [sys.executable, "-c", program, "remove", f"?game={await win('cheat', 1)}", "--yes"]
    output = await asyncio.to_thread(subprocess.check_output, command, cwd=folder, text=True)
    assert (output.splitlines()[-1].split(), [*folder.iterdir()]) == (sorted(KINDS), [])


async def test_an_abusive_photo_goes_with_its_game(capsys):
    game, other = await win("troll", 5), await win("friend", 6)
    await files.save_upload("photo", {"whole.jpg": b"abuse"}, player_id("troll"))
    await files.save_derived("cut", {"0.webp": b"abuse"}, "photo")
    for one in (game, other):
        await files.use(one, ["photo", "cut"])
    await remove(f"?game={game}", "--yes")
    assert "1 game, 1 photo.\nOther games that lose their photo: 1." in capsys.readouterr().out
    assert (await tables_that_name("abuse"), await games_stored()) == (set(), 1)


async def test_a_player_who_played_alone_leaves_no_row():
    state = await visit(MinesweeperState)
    await flag(state)
    await win(state.secret, 9)
    player = player_id(state.secret)
    await players.save(player, Profile("Rude"))
    await files.save_upload("photo", {"whole.jpg": b"face"}, player)
    await win("someone else", 12)
    await remove(f"/minesweeper?game={state.game_id}", "--player", "--yes")
    assert (await tables_that_name(player), await best_times()) == (set(), [12])


async def test_a_game_with_another_stays_without_the_name_and_their_page_notices():
    host, guest = await opponents()
    await players.save(player_id(host.secret), Profile("Rude"))
    await stones(host, guest)
    await host.resign(host.game_id)

    def names():
        return [person.name.en for person in guest.roster.people]

    async with following(guest):
        await eventually(lambda: "Rude" in names())
        await deleting.delete_player(player_id(host.secret))
        await eventually(lambda: "Rude" not in names())
    assert (await results(guest.secret), await results(host.secret)) == ({host.game_id: "won"}, {})
    assert (await tables_that_name("Rude"), (await reloaded(guest)).status) == (set(), "won")


async def test_an_open_page_notices_that_another_process_deleted_its_game():
    state = await visit(MinesweeperState)
    await flag(state)
    deleted = state.game_id
    async with following(state):
        await deleting.removal.delete_games([deleted])
        await eventually(lambda: state.game_id != deleted)
    assert "deleted" in state.alert.en
    with pytest.raises(ValueError, match="deleted"):
        await GameLog.load(deleted, live_of(state).kind)


async def test_a_race_goes_on_without_the_deleted_copy():
    host, cheat, link = await race_of_two()
    async with following(host):
        await eventually(lambda: len(host.challenge.rivals) == 2)
        await deleting.delete_games([cheat.game_id])
        await eventually(lambda: len(host.challenge.rivals) == 1)
    restart()
    again = await visit(MinesweeperState, link, host.secret)
    await update(again)
    assert (again.game_id, again.alert) == (host.game_id, None)


async def test_a_races_link_removes_every_copy():
    _host, _friend, link = await race_of_two()
    before = await games_stored()
    await remove(f"/minesweeper?{link}", "--yes")
    assert await games_stored() == before - 2
    assert not (await visit(MinesweeperState, link)).game_id  # the room waits in the lobby


async def test_prune_drops_the_players_who_have_nothing_left(capsys):
    for name, played_at in (("Gone", 1), ("Active", 200)):
        await players.save(player_id(name), Profile(name))
        await win(name, 9, at=played_at)
    await players.save(player_id("Painter"), Profile("Painter"))
    await files.save_upload("photo", {"whole.jpg": b"face"}, player_id("Painter"))
    await upkeep._prune(100)
    assert capsys.readouterr().out == "Deleted 1 game, 1 player\n"
    kept = [bool(await tables_that_name(name)) for name in ("Gone", "Active", "Painter")]
    assert kept == [False, True, True]


async def named(**states):
    for name, state in states.items():
        await players.save(player_id(state.secret), Profile(name))


async def who_is_left():
    return [name for name in ("Troll", "Victim") if await tables_that_name(name)]


async def test_a_draws_link_stands_for_its_host_even_if_only_one_guest_has_picked():
    host = await organised()
    guest = await visit(DrawState, f"game={host.game_id}")
    await named(Troll=host, Victim=guest)
    await guest.pick(guest.game_id, 0, "Vic")
    await remove(f"?game={host.game_id}", "--player", "--yes")
    assert (await who_is_left(), await store.heads([guest.game_id])) == (["Victim"], {})


async def test_the_operator_chooses_between_a_friend_and_the_sender(monkeypatch):
    friend = await sent(sender := await puzzle(), message="Abuse")
    await named(Troll=sender, Victim=friend)
    with pytest.raises(SystemExit, match="either player"):
        await remove(f"?game={friend.game_id}", "--player", "--yes")
    monkeypatch.setattr("sys.stdin", io.StringIO("2\ny\n"))
    await remove(f"?game={friend.game_id}", "--player")
    assert (await who_is_left(), await tables_that_name("Abuse")) == (["Victim"], set())


async def test_the_operator_can_choose_the_guest_of_a_game(monkeypatch):
    host, guest = await opponents()
    await named(Victim=host, Troll=guest)
    monkeypatch.setattr("sys.stdin", io.StringIO("2\ny\n"))
    await remove(f"?game={host.game_id}", "--player")
    assert await who_is_left() == ["Victim"]


@pytest.mark.parametrize("old", [[0], [2], [0, 2]])
async def test_a_senders_message_goes_with_them_whichever_games_were_pruned(old):
    sender = await puzzle()
    people = [sender, *[await sent(sender, message="Secret") for _ in range(2)]]
    aged = games.update().where(games.c.id.in_([people[at].game_id for at in old]))
    await database().run(lambda db: db.execute(aged.values(played_at=1)))
    await upkeep._prune(100)
    assert await tables_that_name("Secret") == {"actions", "room_actions"}
    await deleting.delete_player(player_id(sender.secret))
    assert await tables_that_name("Secret") == set()


async def test_a_room_outlives_a_host_who_is_deleted_before_the_first_move():
    host, guest = await opponents()
    room = live_of(host).party.room
    await deleting.delete_player(player_id(host.secret))
    back = await visit(type(guest), f"room={room}", guest.secret)
    assert (back.alert, back.game_id) == (None, guest.game_id)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_shared_game_goes_with_the_last_of_its_players(order):
    both = await opponents()
    await stones(*both)
    left = []
    for state in both[::order]:
        await deleting.delete_player(player_id(state.secret))
        left.append(len(await store.heads([state.game_id])))
    assert left == [1, 0]
