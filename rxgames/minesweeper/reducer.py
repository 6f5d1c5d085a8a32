"""The rules of Minesweeper."""

from collections.abc import Sequence

from msgspec.structs import replace

from rxgames.minesweeper import actions as do
from rxgames.minesweeper.boards.formats import read_rows
from rxgames.minesweeper.game import FLAGS, MINES, UNMARKED, WITH_MINE, Code, Game, is_opened
from rxgames.minesweeper.hints import steps
from rxgames.minesweeper.lookahead import after_opening
from rxgames.table import DayOver, FreeSeat, Join, Refused, Share, noted


def begin(setup: do.NewGame) -> Game:
    given = setup.layout is not None and not (setup.day or setup.race)
    game = Game(
        setup,
        bytes([Code.NORMAL]) * (setup.width * setup.height),
        players=(setup.by,),
        unranked=("practice",) if setup.position else ("layout",) if given else (),
    )
    game = _lay(game, setup.layout)
    return _take_up(game, setup.position) if setup.position else game


def from_rows(rows: Sequence[str]) -> Game:
    """A game on an exact layout: `*` for a mine, `.` for a safe cell."""
    return begin(read_rows(rows))


def reduce(game: Game, action: do.Move) -> Game:
    """A game stays ranked for as long as only one player moves in it."""
    if game.halted:
        return game
    after, player = _after(game, action), action.by
    if player in ("", game.mover) or after is game or isinstance(action, do.Seating):
        return after
    return _assisted(after, "teammates") if game.mover else replace(after, mover=player)


def _after(game: Game, action: do.Move) -> Game:
    match action:
        case Join(seat=None):  # in logs from before rooms, sitting down ended the ranking
            return _assisted(game, "teammates", players=(*game.players, action.by))
        case Join():
            return replace(game, players=(*game.players, action.by))
        case FreeSeat(leaver):
            return replace(game, players=tuple(one for one in game.players if one != leaver))
        case Share(open):
            return game if open else replace(game, players=(action.by,))
        case DayOver():
            return game if game.unranked else _assisted(game, "late")
        case do.Odds():
            return replace(game, odds=action, odds_fresh=True)
        case do.Pause() if game.status == "playing" and not game.paused:
            return _assisted(game, "pause", paused=True, clock=game.clock.stopped(action.at))
        case do.Resume() if game.paused:
            return replace(game, paused=False, clock=game.clock.started(action.at))
        case do.Pause() | do.Resume():
            return game
        case _ if game.paused:
            raise Refused("minesweeper.is_paused")
        case do.OpenCell(row, col) if game.start not in (None, game.index(row, col)):
            raise Refused("minesweeper.not_the_mark")
        case do.OpenCell(row, col, layout):
            return _open(_lay(game, layout), [game.index(row, col)], action.at)
        case do.Chord(row, col):
            return _open(game, _around_if_satisfied(game, game.index(row, col)), action.at)
        case do.FlagCell(row, col):
            return _mark(game, game.index(row, col), Code.FLAG)
        case do.QuestionCell(row, col):
            return _mark(game, game.index(row, col), Code.QUESTION)
        case do.NormalizeCell(row, col):
            return _mark(game, game.index(row, col), Code.NORMAL)
        case do.NoLayout():
            return replace(game, no_layout=True)
        case do.Hint(None):
            return steps.next_step(game)
        case do.Hint(advice):
            return _assisted(game, "hint", hint=advice, hint_step=1)
        case do.ShowOdds(on) if on == game.odds_on:
            return game
        case do.ShowOdds(on):
            return _assisted(game, "odds", odds_on=on, odds=None, odds_fresh=False)


def _assisted(game: Game, reason: str, **changes: object) -> Game:
    return replace(game, unranked=noted(game.unranked, reason), **changes)


def _take_up(game: Game, position: str) -> Game:
    cells = bytearray(game.cells)
    for index, face in enumerate(position):
        if face.isdigit():
            cells[index] = Code.OPENED + int(face)
        elif mark := {"F": Code.FLAG, "?": Code.QUESTION}.get(face):
            cells[index] = WITH_MINE[mark] if cells[index] in MINES else mark
    opened = {index: code - Code.OPENED for index, code in enumerate(cells) if is_opened(code)}
    return replace(game, cells=bytes(cells), opened=len(opened), ahead=after_opening(game, opened))


def _lay(game: Game, layout: tuple[int, ...] | None) -> Game:
    """Lay the mines, keeping any marks that the player has made already."""
    if game.laid or layout is None:
        return game
    cells = bytearray(game.cells)
    for index in layout:
        cells[index] = WITH_MINE[Code(cells[index])]
    return replace(game, cells=bytes(cells), laid=True, no_layout=False)


def _around_if_satisfied(game: Game, index: int) -> list[int]:
    around = game.around(index)
    flags = sum(game.cells[other] in FLAGS for other in around)
    return around if game.cells[index] == Code.OPENED + flags else []


def _open(game: Game, indices: list[int], at: float) -> Game:
    """Open the unmarked cells among `indices`, and onwards from each that has no mine beside it."""
    waiting = [index for index in indices if game.cells[index] in UNMARKED]
    if not waiting:
        return _wasted(game)
    cells = bytearray(game.cells)
    fresh, hit = {}, False
    while waiting:
        index = waiting.pop()
        if cells[index] == Code.MINE:
            cells[index], hit = Code.CLICKED_MINE, True
        elif cells[index] == Code.NORMAL:
            around = game.around(index)
            count = sum(cells[other] in MINES for other in around)
            cells[index] = Code.OPENED + count
            fresh[index] = count
            if count == 0:
                waiting += around
    opened = game.opened + len(fresh)
    status = "lost" if hit else "won" if opened == game.safe_cells else "playing"
    clock = game.clock.started(at) if status == "playing" else game.clock.stopped(at)
    if hit:
        game = replace(game, before_loss=game.cells)
    game = _clicked(game, bytes(cells), opened=opened, status=status, clock=clock, odds_fresh=False)
    return replace(game, ahead=after_opening(game, fresh), openings=game.openings + 1, opened_at=at)


def _mark(game: Game, index: int, mark: Code) -> Game:
    code = game.cells[index]
    marked = WITH_MINE[mark] if code in MINES else mark
    if is_opened(code):  # in a team, someone else may just have opened it
        return _wasted(game) if len(game.players) == 1 else game
    if marked == code:
        return game
    cells = game.cells[:index] + bytes([marked]) + game.cells[index + 1 :]
    return _clicked(game, cells, flagged=game.flagged or mark == Code.FLAG)


def _wasted(game: Game) -> Game:
    """Count a click that changes nothing, but only once the clock is running."""
    return _clicked(game, game.cells) if game.status == "playing" else game


def _clicked(game: Game, cells: bytes, **changes: object) -> Game:
    hint = steps.after_click(game, cells)
    return replace(game, cells=cells, clicks=game.clicks + 1, hint=hint, **changes)
