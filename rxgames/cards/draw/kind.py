"""The draw's `Kind`: the functions through which `table` runs it."""

from secrets import choice

from rxgames.cards.draw.actions import Advance, Move, NewDraw, Pick
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.reducer import begin, obstacle, reduce
from rxgames.cards.draw.setups import short
from rxgames.cards.draw.view import status, view
from rxgames.table import Cover, Hosting, Kind, Refused, Resources, Summary, deleting
from rxgames.table.storage import drafts, files
from rxgames.ui.words import Words, say

MAX_GUESTS = 2000
"""Well above the number of cards, because a guest who only watches takes a seat too."""


async def _resolve(game: Game, intent: Move) -> Move:
    is_remote = intent.by in game.remotes
    picks_at_random = not game.setup.entrants and game.is_host(intent.by)
    match intent:
        case Pick(card, name):
            return Pick(card, short(name, "draw.a_name"), is_remote)
        case Advance(game.step, name) if picks_at_random and not obstacle(game, intent.by):
            free = [card for card in range(game.setup.cards) if card not in game.taken]
            return Pick(choice(free), short(name, "draw.a_name"), is_remote)
        case Advance(step):
            return Advance(step)
        case _:
            return intent


def _title(setup: NewDraw) -> Words:
    title = Words(setup.title, setup.title) if setup.title else say("draw.title")
    return say("draw.rehearsal_of", title=title) if setup.rehearsal else title


def _caption(game: Game) -> Words:
    cards = game.setup.cards
    return say("draw.caption", title=_title(game.setup), picked=len(game.turns), cards=cards)


async def _created(game_id: str, setup: NewDraw) -> None:
    """Keep a draw's folders for as long as the draw exists, even after its draft is deleted."""
    pictures = (setup.logo, setup.background, *(prize.picture for prize in setup.prizes))
    if used := {setup.cells, *pictures} - {""}:
        await files.use(game_id, sorted(used))
    if setup.draft and not await drafts.add_rehearsal(setup.draft, game_id):
        await deleting.delete_games([game_id])
        raise Refused("drafts.gone")


def _resumes(game: Game, player: str) -> bool:
    """Someone else's draw is resumed only by a guest who may still pick in it."""
    return game.is_host(player) or obstacle(game, player) is None


def _summary(game: Game) -> Summary:
    outcome = status(game, game.setup.by)
    return Summary(outcome, f"draw.mode_{game.setup.mode}", void=outcome == "draw")


DRAW = Kind[Game](
    name="draw",
    actions=NewDraw | Move,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=_summary,
    caption=_caption,
    resolve=_resolve,
    seats=lambda game: 1 if game.ending or game.setup.mode == "quick" else MAX_GUESTS,
    hosting=Hosting(lambda game: game.setup.mode != "quick", _resumes),
    clearable=lambda game: game.setup.mode == "quick",
    contest=lambda _level: False,  # a prize is luck
    cover=lambda setup: Cover(_title(setup) if setup.title or setup.rehearsal else None),
    resources=Resources(_created),
)
