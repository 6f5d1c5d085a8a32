"""What a player is shown of a challenge: everyone's progress, and nothing of their games."""

import functools
import itertools
import math
from collections.abc import Mapping, Sequence

import msgspec

from rxgames.table import links
from rxgames.table.live.game_log import decoder
from rxgames.table.live.log import now
from rxgames.table.rooms.challenges import play
from rxgames.table.rooms.challenges.live import LiveChallenge
from rxgames.table.rooms.challenges.reducer import MAX_RACERS
from rxgames.table.rules.caveats import caveat_words
from rxgames.table.rules.clock import stopwatch
from rxgames.table.rules.kind import KINDS, Status
from rxgames.table.storage.players import told_apart
from rxgames.ui.words import Words, say


class Rival(msgspec.Struct, frozen=True):
    id: str
    name: Words
    colour: str
    here: bool
    status: Status
    percent: int
    time: str
    place: int
    """The place among those who have finished, or 0 for a player who has not."""
    caveats: Words | None
    onlooker: bool
    """Whether they had seen the setup before they got their copy."""
    from_start: bool


class SentLink(msgspec.Struct, frozen=True):
    """One of the links that the viewer has made from a game."""

    number: int
    address: str
    message: str
    opened: bool
    """Whether anyone but the sender has entered."""
    rivals: tuple[Rival, ...]
    unlisted: int


class Standings(msgspec.Struct, frozen=True):
    race: bool
    waiting: bool
    """Whether the race has yet to start."""
    countdown: int
    may_start: bool
    starter: Words | None
    """The name of the player who opened the race."""
    verdict: Words | None
    """Who has won the race, or that the viewer has lost their place."""
    rivals: tuple[Rival, ...]
    unlisted: int
    unnamed: bool
    sender: str
    """The nickname of whoever made the challenge, if they have one."""
    links: tuple[SentLink, ...]
    """For a sender, the newest first. They are shown in place of the `rivals`."""


def standings(
    challenge: LiveChallenge | None, viewer: str, sent: Sequence[LiveChallenge], origin: str
) -> Standings | None:
    """The standings, for the challenge's players and its sender. Nobody else gets them."""
    challenge = challenge or (sent[-1] if sent else None)
    if not challenge:
        return None
    state, profiles = challenge.state, challenge.people.profiles
    if not (viewer in state.entries or viewer == state.setup.by or state.has_displaced(viewer)):
        return None
    rivals, unlisted = _shown(challenge, viewer)
    starter = _ranking(challenge, challenge.edition).get(state.setup.by)
    site = links.site_for(origin)[0] if sent else ""
    return Standings(
        race=state.setup.race,
        waiting=not state.has_started(now()),
        countdown=math.ceil(seconds_to_start(challenge)),
        may_start=play.may_start(challenge, viewer),
        starter=starter.name if starter else None,
        verdict=_verdict(challenge, viewer),
        rivals=rivals,
        unlisted=unlisted,
        unnamed=viewer in profiles and not profiles[viewer].nickname,
        sender=profiles[state.setup.by].nickname if state.setup.by in profiles else "",
        links=tuple(reversed([_link(number, one, site) for number, one in enumerate(sent, 1)])),
    )


def seconds_to_start(challenge: LiveChallenge | None) -> float:
    """Zero unless a countdown is running."""
    return max(0.0, (challenge.state.starts_at or 0) - now()) if challenge else 0.0


def _verdict(challenge: LiveChallenge, viewer: str) -> Words | None:
    if challenge.state.has_displaced(viewer):
        return say("challenge.place_lost")
    rivals = _ranking(challenge, challenge.edition)
    winner, own = rivals.get(challenge.winner), rivals.get(viewer)
    if not winner:
        all_out = challenge.state.setup.race and {one.status for one in rivals.values()} == {"lost"}
        return say("challenge.all_out") if all_out else None
    if winner is own:
        return say("challenge.you_won")
    if own and own.place:
        return say("challenge.placed", name=winner.name, place=own.place)
    return say("challenge.won_by", name=winner.name)


def _link(number: int, challenge: LiveChallenge, site: str) -> SentLink:
    terms = challenge.state.setup
    kind = KINDS[terms.kind]
    message = kind.racing.message(decoder(kind).decode(terms.setup))
    opened = any(one != terms.by for one in challenge.state.entries)
    return SentLink(number, site + challenge.address, message, opened, *_shown(challenge, terms.by))


def _shown(challenge: LiveChallenge, viewer: str) -> tuple[tuple[Rival, ...], int]:
    """The best and the viewer, and how many that leaves out."""
    rivals = _ranking(challenge, challenge.edition)
    shown = dict.fromkeys([*itertools.islice(rivals, MAX_RACERS), *({viewer} & rivals.keys())])
    return tuple(rivals[one] for one in shown), len(rivals) - len(shown)


@functools.lru_cache(maxsize=100)
def _ranking(challenge: LiveChallenge, _edition: int) -> Mapping[str, Rival]:
    """Everyone, the best first. All the viewers of one edition share it."""
    state, (here, profiles) = challenge.state, challenge.people
    looks, rivals = told_apart([one for one in challenge.scores if one in profiles], profiles), {}
    for place, player in enumerate(challenge.in_order(), 1):
        if look := looks.get(player):
            score = challenge.scores[player]
            won = score.status == "won"
            who = player, look.name, look.colour, player in here
            result = score.status, score.percent, stopwatch(score.seconds) * won, place * won
            notes = caveat_words(score.caveats), player in state.onlookers, score.from_start
            rivals[player] = Rival(*who, *result, *notes)
    return rivals
