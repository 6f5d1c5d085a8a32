"""The games on offer. A new game is added here, and nowhere else outside its folder."""

from rxgames.cards.page import OFFER as CARD_GAMES
from rxgames.jigsaw.page import OFFER as JIGSAW
from rxgames.minesweeper.page import OFFER as MINESWEEPER
from rxgames.omok.page import OFFER as OMOK

_OFFERS = (MINESWEEPER, OMOK, CARD_GAMES, JIGSAW)

PAGES = [page for offer in _OFFERS for page in offer.pages]
CARDS = [offer.card for offer in _OFFERS]
KINDS = {kind.name: kind for offer in _OFFERS for kind in offer.kinds}
ROUTES = [route for offer in _OFFERS for route in offer.routes]
