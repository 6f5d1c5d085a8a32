"""A draw's downloads, for anyone with its link: the results, the sealed file and the receipt."""

from collections.abc import Mapping

from rxgames.cards.draw import keys
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.receipt import receipt
from rxgames.cards.draw.results import results_csv
from rxgames.cards.draw.seal import sealed_file
from rxgames.table import Refused, one_of, pool
from rxgames.table.downloads import Attachment, Download
from rxgames.table.live import LiveGame
from rxgames.ui.words import LANGUAGES


def published(game: Game) -> Game:
    """Return the draw, or refuse if it has not ended: its sealed file and receipt are secret."""
    if not game.ending:
        raise Refused("draw.not_yet")
    return game


async def _results(live: LiveGame[Game], parameters: Mapping[str, str]) -> Attachment:
    language = one_of(parameters.get("lang", ""), LANGUAGES, "lang")
    key = keys.results_key(live.game.setup, live.game.remotes_dropped)
    for_host = keys.is_key(parameters.get("key", ""), key)
    data = results_csv(live.game, language, for_host=for_host)
    return Attachment(_name(live.game, "results.csv"), "text/csv", data)


async def _sealed(live: LiveGame[Game], _parameters: Mapping[str, str]) -> Attachment:
    game = published(live.game)
    return Attachment(_name(game, "sealed.txt"), "text/plain", sealed_file(game.setup))


async def _receipt(live: LiveGame[Game], _parameters: Mapping[str, str]) -> Attachment:
    game = published(live.game)
    return Attachment(_name(game, "receipt.txt"), "text/plain", await pool.slow.run(receipt, game))


def _name(game: Game, ending: str) -> str:
    return f"{'rehearsal' if game.setup.rehearsal else 'draw'}-{game.fingerprint[:8]}-{ending}"


RESULTS = Download(DRAW, "results.csv", _results)
SEALED = Download(DRAW, "sealed.txt", _sealed)
RECEIPT = Download(DRAW, "receipt.txt", _receipt)
