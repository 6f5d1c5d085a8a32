"""The game in docs/adding-a-game.md, run as it stands there."""

import importlib
import re
import tomllib

from rxgames.ui.words import LANGUAGES, catalogue
from tests.support.server import CHECKOUT
from tests.support.states import game_of, restart, visit


async def test_the_manuals_game_is_short_and_works(tmp_path, monkeypatch):
    page = (CHECKOUT / "docs" / "adding-a-game.md").read_text()
    code, words = re.findall(r"```(?:python|toml)\n(.*?)```", page, re.DOTALL)
    assert len(code.splitlines()) < 100
    for language in LANGUAGES:
        for name, text in tomllib.loads(words).items():
            monkeypatch.setitem(catalogue(language), f"guess.{name}", text)
    (tmp_path / "guess_game.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    guess = importlib.import_module("guess_game")
    assert "guess_state.guess" in str(guess.OFFER.pages[0].body())

    state = await visit(guess.GuessState)
    number = game_of(state).number
    wrong = number % 20 + 1
    for _ in range(2):
        await state.guess(state.game_id, wrong)
    assert state.alert.en == "That number has been ruled out."
    restart()
    state = await visit(guess.GuessState, "", state.secret)
    assert (number in state.view.left, wrong in state.view.left) == (True, False)
    await state.guess(state.game_id, number)
    assert state.status == "won"
