"""The puzzles' `Kind`: the functions through which `table` runs them."""

from functools import partial
from secrets import SystemRandom

from rxgames.jigsaw import gallery
from rxgames.jigsaw.actions import Move, NewPuzzle, Pause, TimeUp
from rxgames.jigsaw.cutter import cutting
from rxgames.jigsaw.gallery import daily
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.pictures import built_in
from rxgames.jigsaw.reducer import PAUSE_AFTER, begin, reduce
from rxgames.jigsaw.rules.board import Board, shuffled
from rxgames.jigsaw.setups import USUAL_COUNTS
from rxgames.jigsaw.together import hands, intents
from rxgames.jigsaw.view import view
from rxgames.table import PLAYERS_PER_TEAM, Cover, Due, Hosting, Kind, Racing, Resources, Summary
from rxgames.table.storage import files
from rxgames.ui.words import Words, say


def _due(game: Game) -> Due | None:
    if game.puzzle is None and not game.halted:
        return Due(0, partial(cutting.cut, game.setup))
    if isinstance(game.puzzle, Board) and game.deadline:
        return Due(game.deadline, partial(_time_up, game.puzzle))
    if game.table and game.clock.since is not None:
        return Due(game.clock.since + PAUSE_AFTER, _pause)
    return None


async def _pause() -> Pause:
    return Pause()


async def _time_up(board: Board) -> TimeUp:
    return TimeUp(shuffled(board.cut.tiles, SystemRandom(), board.cut.slots))


def _summary(game: Game) -> Summary:
    """Only built-in pictures solved alone, and the daily, are ranked. A photo might be blank."""
    setup = game.setup
    level, usual = f"{setup.cols}×{setup.rows}", True
    if setup.pieces:
        usual = setup.pieces in USUAL_COUNTS and not setup.turned
        level = f"jigsaw.level_{setup.pieces}" if usual else "jigsaw.level_custom"
    seconds = game.clock.spent if game.status == "won" else None
    caveats = _caveats(game)
    is_alike = setup.day or (usual and not (setup.photo or setup.sent))
    return Summary(
        game.status,
        daily.LEVEL if setup.day else level,
        seconds,
        ranked=bool(is_alike) and not caveats,
        caveats=caveats,
        void=game.status == "lost" and game.right_in_time is None,  # the photo has gone
    )


def _caveats(game: Game) -> tuple[str, ...]:
    """Several hands, or hints, may well place pieces faster than one hand."""
    is_shared = len(game.movers) > 1
    is_too_fast = game.status == "won" and game.pace.is_too_fast(game.clock.spent)
    caveats = {
        "teammates": is_shared,
        "hint": game.hints > 0,
        "late": game.late,
        "fast": is_too_fast and not (is_shared or game.hints),
    }
    return tuple(name for name, holds in caveats.items() if holds)


def _percent(game: Game) -> int:
    puzzle = game.puzzle
    return 100 * puzzle.placed // puzzle.count if puzzle else 0


def _caption(game: Game) -> Words:
    cols, rows = game.setup.cols, game.setup.rows
    if game.setup.pieces:
        return say("jigsaw.caption_pieces", count=f"{cols * rows:,}", percent=_percent(game))
    return say("jigsaw.caption_tiles", cols=cols, rows=rows, placed=view(game).placed)


async def _created(game_id: str, setup: NewPuzzle) -> None:
    await files.use(game_id, [folder for folder in (cutting.folder(setup), setup.photo) if folder])


def _own_photo(game: Game) -> str:
    return game.setup.photo if gallery.is_upload(game.setup.photo) else ""


def _cover(setup: NewPuzzle) -> Cover:
    title = say("jigsaw.pieces", number=f"{setup.cols * setup.rows:,}") if setup.pieces else None
    if setup.day:
        title = say("gallery.daily_of", day=setup.day)
    if not setup.photo:
        return Cover(title, built_in.thumbnail(setup.picture), setup.hidden)
    return Cover(title, surprise=setup.hidden, photo=setup.photo)


JIGSAW = Kind[Game](
    name="jigsaw",
    actions=NewPuzzle | Move,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=_summary,
    caption=_caption,
    resolve=intents.resolve,
    clock=lambda game: game.clock,
    due=_due,
    clearable=lambda game: not (game.setup.sent or gallery.is_upload(game.setup.photo)),
    team=lambda game: 0 if game.setup.day or game.setup.sent else PLAYERS_PER_TEAM,
    daily=daily.PUZZLES,
    hosting=Hosting(photo=_own_photo),
    racing=Racing(_percent, message=lambda setup: setup.message),
    resources=Resources(_created, hands.watching),
    cover=_cover,
)
