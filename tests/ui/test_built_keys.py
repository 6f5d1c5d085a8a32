"""Catalogue keys that f-strings build, which a search for written keys cannot find.

Those in a page or a component are looked up when the page is built. Every other one is listed here
with the values that it can take, from the source's own types and constants.
"""

import ast
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import rxgames
from rxgames.cards.deck import actions as deck
from rxgames.cards.deck import reducer
from rxgames.cards.deck.game import JOKERS
from rxgames.cards.deck.news import events
from rxgames.cards.deck.refereed.shedding import ONE_CARD
from rxgames.cards.deck.setups import PRESETS
from rxgames.cards.draw import actions as draw
from rxgames.cards.draw.game import Ending, Event
from rxgames.cards.draw.results import spreadsheet
from rxgames.cards.draw.signup.view import Standing
from rxgames.cards.names import ENCODINGS, QUESTIONS
from rxgames.cards.names.columns import Reading
from rxgames.jigsaw.pictures.built_in import NAMES
from rxgames.jigsaw.setups import USUAL_COUNTS
from rxgames.minesweeper.setups import GRADES, LEVELS
from rxgames.minesweeper.solver import reasons as hints
from rxgames.omok import setups
from rxgames.omok.engine import levels
from rxgames.omok.game import Wish
from rxgames.omok.matching.line import Step
from rxgames.omok.puzzles.collection import Theme
from rxgames.omok.puzzles.rules import Source
from rxgames.omok.rules.board import COLOURS
from rxgames.omok.rules.fouls import Foul
from rxgames.omok.rules.referee import Forfeit
from rxgames.site.pages import EVERY_PAGE
from rxgames.site.records.charts import CHARTS
from rxgames.table import Status
from rxgames.table.photos import Reason
from rxgames.table.storage import players
from rxgames.ui.words import catalogue

PACKAGE = Path(rxgames.__file__).parent
PAGE_FILES = ("page.py", "profile.py", "account.py", "frame.py")
VARIANTS = [setups.TIC_TAC_TOE.name, setups.OMOK.name]
HINTS = [*get_args(hints.ReasonKey), "only_mines_left", "guess", "telling_guess", "coin_toss"]


def values(literal, field=None, but=()):
    return set(get_args(get_type_hints(literal)[field] if field else literal)) - set(but)


def verbs():
    """Those of the card table's log: the strings that its source gives as an event's verb."""
    found = {"to_discards_from_deck", "to_table_from_deck"}
    found |= {f"arrange_{layout}" for layout in get_args(deck.Layout)}
    found |= {f"to_{place}" for place in values(deck.PlaceKind, but=["spread"])}
    files = [Path(events.__file__), Path(reducer.__file__)]
    files += (PACKAGE / "cards/deck/refereed").glob("*.py")
    for node in ast.walk(ast.parse("".join(file.read_text(encoding="utf-8") for file in files))):
        match node:
            case ast.Call(ast.Name("Event"), [_, verb, *_]) | ast.keyword("verb", verb):
                found |= set(strings(verb))
            case ast.Assign([ast.Name("verbs")], ast.Dict(values=given)):
                found |= {text for verb in given for text in strings(verb)}
    return found - {""} | {
        "rub_out",
        "score",
        "take",
        "attack",
        "block",
        *ONE_CARD.effects.values(),
    }


def strings(node):
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, one, other):
            yield from (*strings(one), *strings(other))


CAVEATS = ["hint", "odds", "pause", "undo", "mistake", "teammates", "practice", "late", "fast"]
BUILT = {
    "caveats.{}": CAVEATS,
    "cards.suit_{}": values(deck.Suit),
    "deck.{}": JOKERS,
    "deck.did_{}": verbs(),
    "deck.name_{}": PRESETS,
    "deck.who_{}": ["free", "to_hand", "to_pile", "turn", "score", "rub_out"],
    "draw.{}": values(Ending, but=[""]),
    "draw.change_{}": values(Event, "word", but=["pick", "draw", "pass"]) | {"open", "except"},
    "draw.column_{}": [*spreadsheet._COLUMNS, "detail"],
    "draw.mode_{}": values(draw.Mode),
    "hints.{}": HINTS,
    "hints.{}{}": [(reason, "_at") for reason in (*hints.ONE_NUMBER, "frontier")],
    "history.{}": values(Status, but=["ready", "playing"]) | {"unfinished", "finished", "void"},
    "jigsaw.{}": NAMES.values(),
    "jigsaw.level_{}": USUAL_COUNTS,
    "ladder.{}": levels.LEVELS,
    "matching.{}": values(Step) | {"let_down"},
    "minesweeper.{}": [*LEVELS, "daily", "race", "custom", "width", "height"],
    "minesweeper.{}{}": [(one, f"_{kind}") for one in LEVELS for kind in (*GRADES, "no_guess")],
    "names.ask_{}": [reason.removeprefix("names.") for reason in QUESTIONS],
    "names.in_{}": ENCODINGS,
    "names.{}": values(Reading, "how", but=["column"]),
    # The computer's levels in omok are named by `ladder`.
    "omok.{}": [*COLOURS, *setups.OMOK.rules, *setups.TIC_TAC_TOE.opponents],
    "omok.could_have_{}": ["tried", "won", "held"],
    "omok.forfeit_{}": values(get_args(Forfeit)[1]),
    "omok.{}_declined": values(Wish),
    "omok.foul_{}": values(Foul),
    "photos.{}": values(Reason),
    "player.{}": players.ANIMALS,
    "puzzles.by_{}": values(Theme),
    "signup.is_{}": values(Standing),
    "puzzles.from_{}": values(Source),
    "receipt.wrong_{}": values(draw.Mode, but=["quick"]),
    "records.caption_{}": CHARTS,
    "review.{}": ["sure_mine", "riskier", "forced"],
    "{}.title": VARIANTS,
    "{}.{}": [(name, colour) for name in VARIANTS for colour in COLOURS],
}


def templates(file):
    parts = "|".join({key.partition(".")[0] for key in catalogue("en")})
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.JoinedStr):
            text = "".join(
                one.value if isinstance(one, ast.Constant) else "{}" for one in node.values
            )
            if re.fullmatch(rf"({parts}|{{}})\.(?!(webp|txt|id)$)[\w{{}}]+", text):
                yield text


def test_every_built_key_outside_the_pages_is_listed():
    files = [one for one in PACKAGE.rglob("*.py") if "components" not in one.parts]
    found = {text for file in files if file.name not in PAGE_FILES for text in templates(file)}
    assert found == BUILT.keys()


@pytest.mark.parametrize("template", BUILT)
def test_each_value_of_a_built_key_has_an_entry(template):
    keys = {template.format(*one if type(one) is tuple else [one]) for one in BUILT[template]}
    assert keys
    assert keys - catalogue("en").keys() == set()


@pytest.mark.parametrize("page", EVERY_PAGE, ids=lambda page: page.route)
def test_a_page_finds_all_of_its_words(page):
    assert page.body().render()
