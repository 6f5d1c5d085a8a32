"""The rules of a draw among entrants.

No card belongs to anyone beforehand. Each winner is chosen among those who are eligible at that
moment, by a hash of the sealed salt, the winner's number and the card. So every eligible entrant
has the same chance, whatever happened before. And when the host changes the prizes or the
absentees, nobody learns whom a card would give.
"""

import hashlib
import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from rxgames.cards.draw import actions as do
from rxgames.cards.draw.actions import Audience, Prize
from rxgames.cards.draw.game import Event, Game, Taken, Turn
from rxgames.cards.draw.prizes.lines import MAX_KINDS, MAX_PRIZES
from rxgames.table import Refused


def winner_among(salt: str, number: int, card: int, among: int) -> int:
    """Which of the eligible entrants, counted from 0, is the winner with this number."""
    return int(hashlib.sha256(f"{salt}\t{number}\t{card + 1}".encode()).hexdigest(), 16) % among


def check_groups(prize: Prize, groups: Collection[str]) -> None:
    """Refuse a prize that names a group which the list lacks."""
    if lacking := [group for group in prize.audience.groups if group not in groups]:
        raise Refused("draw.no_such_group", group=lacking[0][:80], prize=prize.name)


def advance(game: Game) -> Game:
    """Start the shuffle if the host holds the reveal, or else draw on the first free cards."""
    if game.next_prize is not None and not game.chances(game.next_prize):
        return _move_on(game)
    if game.hold and game.cue != "roll":
        return replace(game, cue="roll", step=game.step + 1)
    free = (card for card in range(game.setup.cards) if card not in game.taken)
    return draw(game, tuple(itertools.islice(free, game.count)), "draw")


def draw(game: Game, cards: Sequence[int], word: Literal["pick", "draw"]) -> Game:
    """Draw one winner for each card, until the next prize or its eligible entrants run out."""
    if (rank := game.next_prize) is None:
        raise Refused("draw.no_prizes_left")
    candidates, prize = _eligible(game, game.prizes[rank].audience), game.prizes[rank].name
    if not candidates:
        raise Refused("draw.nobody_eligible", prize=prize)
    cards = cards[: min(game.left[rank], len(candidates))]
    turns, taken, pool = [], dict(game.taken), list(game.pool)
    for index, card in enumerate(cards, len(game.turns)):
        winner = candidates.pop(winner_among(game.setup.salt, index + 1, card, len(candidates)))
        entrant = game.setup.entrants[winner]
        turns.append(Turn(card, entrant.name, prize, False, entrant.detail, rank, game.step))
        taken[card] = Taken(index, winner)
        pool.remove(winner)
    sizes = game.sizes - Counter(turn.detail for turn in turns)
    drawn = game.with_turns(turns, (Event(word, card) for card in cards))
    return replace(drawn, pool=tuple(pool), sizes=sizes, taken=taken)


def change(game: Game, action: do.Change) -> Game:
    match action:
        case do.AddPrize(prize):
            return _add(game, prize)
        case do.ChoosePrize(rank):
            prize = _unwon(game, rank)
            if game.cue == "prize" and game.next_prize == rank:
                return game
            chosen = replace(game, order=first(game.order, rank), cue="prize")
            return _noted(chosen, Event("next", rank, prize=prize))
        case do.LimitPrize(rank, group, among):
            audience = Audience((group,)) if group else Audience.of(among.groups, among.excluded)
            return _limit(game, rank, audience)
        case do.MarkAbsent(entrant, absent):
            return _mark(game, entrant, absent)


def first(order: tuple[int, ...], rank: int) -> tuple[int, ...]:
    return rank, *(other for other in order if other != rank)


def _move_on(game: Game) -> Game:
    """Nobody can win the next prize. Announce one that someone can, or else show the winners."""
    rank = next((at for at in game.order if game.left[at] and game.chances(at)), None)
    if rank is None:
        return game.with_board(True)
    return replace(change(game, do.ChoosePrize(rank)), step=game.step + 1)


def _eligible(game: Game, audience: Audience) -> list[int]:
    if not (named := set(audience.groups)):
        return list(game.pool)
    entrants = game.setup.entrants
    return [at for at in game.pool if (entrants[at].detail in named) != audience.excluded]


def _add(game: Game, prize: Prize) -> Game:
    prizes = (*game.prizes, prize)
    if len(prizes) > MAX_KINDS or sum(each.quantity for each in prizes) > MAX_PRIZES:
        raise Refused("draw.no_room_for_prize", kinds=MAX_KINDS, most=f"{MAX_PRIZES:,}")
    rank, left = len(game.prizes), (*game.left, prize.quantity)
    more = replace(game, prizes=prizes, left=left, order=(*game.order, rank))
    return _noted(more, Event("add", rank, prize=prize))


def _limit(game: Game, rank: int, audience: Audience) -> Game:
    prize = _unwon(game, rank).limited_to(audience)
    if prize == game.prizes[rank]:
        return game
    check_groups(prize, {entrant.detail for entrant in game.setup.entrants})
    prizes = (*game.prizes[:rank], prize, *game.prizes[rank + 1 :])
    return _noted(replace(game, prizes=prizes), Event("limit", rank, prize=prize))


def _mark(game: Game, entrant: int, absent: bool) -> Game:
    if absent == (entrant in game.absent):
        return game
    if absent and entrant not in game.pool:
        raise Refused("draw.drawn_already")
    pool = tuple(sorted({*game.pool} ^ {entrant}))
    one = Counter([game.setup.entrants[entrant].detail])
    sizes = game.sizes - one if absent else game.sizes + one
    marked = replace(game, pool=pool, sizes=sizes, absent=game.absent ^ {entrant})
    return _noted(marked, Event("absent" if absent else "present", entrant))


def _unwon(game: Game, rank: int) -> Prize:
    if not 0 <= rank < len(game.prizes):
        raise Refused("table.not_understood")
    if not game.left[rank]:
        raise Refused("draw.prize_gone", prize=game.prizes[rank].name)
    return game.prizes[rank]


def _noted(game: Game, event: Event) -> Game:
    return replace(game, record=(*game.record, event), changes=(*game.changes, event))
