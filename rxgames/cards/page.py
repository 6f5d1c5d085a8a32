"""What the card table and the prize draw give the site."""

from rxgames.cards.components.card import art, draw_art
from rxgames.cards.deck import page as deck
from rxgames.cards.deck.kind import DECK
from rxgames.cards.draw import page as draw
from rxgames.cards.draw.components.signup_page import SIGNUP_PAGE
from rxgames.cards.draw.drafts.editing import DRAFT_LISTS
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.prizes.pictures import PICTURE_ROUTES
from rxgames.cards.draw.results.downloads import RESULT_ROUTES
from rxgames.table.page import Offer
from rxgames.ui.page import Card

TABLE_OFFER = Offer(
    pages=[deck.PAGE],
    card=Card(
        "cards.title",
        "cards.blurb",
        art,
        [("site.hearts", "/cards?play=hearts"), ("cards.sit_down", "/cards")],
    ),
    kinds=[DECK],
)

DRAW_OFFER = Offer(
    pages=[draw.PAGE, SIGNUP_PAGE],
    card=Card(
        "draw.title",
        "draw.blurb",
        draw_art,
        [("draw.start", "/draw"), ("picker.title", "/draw?pick=name")],
    ),
    kinds=[DRAW],
    routes=[DRAFT_LISTS.route, *PICTURE_ROUTES, *RESULT_ROUTES],
)
