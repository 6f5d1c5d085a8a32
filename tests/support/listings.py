"""What the lobby, the history and the records say about a player. Players are given by secret."""

from rxgames.site.history.page import HistoryState
from rxgames.site.lobby import LobbyState
from rxgames.site.records.cards import tallies
from rxgames.table.live import player_id
from rxgames.table.live.log import new_id
from rxgames.table.storage import store
from tests.support.states import blank


async def offered(player):
    """The ids of all the games under Continue."""
    lobby = blank(LobbyState, "/", player)
    await lobby.look_up()
    while lobby.more:
        await lobby.show_more()
    return [game.id for game in lobby.unfinished]


async def history_page(player, address="/history"):
    state = blank(HistoryState, address, player)
    await state.look_up()
    return state


def id_in(row):
    return row.address.partition("game=")[2].partition("&")[0]


async def results(player):
    """From the id of each game in the history, newest first, to its result."""
    found, address = {}, "/history"
    while address:
        page = await history_page(player, address)
        found |= {id_in(row): row.result for row in page.games}
        address = page.older
    return found


async def games_counted(player):
    return sum(tally.played for tally in await tallies(player_id(player)))


async def stored_game(player, summary, at, others=(), kind="minesweeper", day="", scores=None):
    """The rows of a game in which these players moved, with no log to replay."""
    game, players = new_id(), [player_id(one) for one in (player, *others)]
    attendance = dict.fromkeys(players, store.Attendance(seated=True, moved=True))
    listing = store.Listing(kind, summary, players[0], attendance, players[0], at, day=day)
    await store.create(game, "{}", listing._replace(scores=scores or {}))
    return game
