"""Text for components: Vars that follow the language chosen in the browser."""

from collections.abc import Mapping

import msgspec
import reflex as rx

from rxgames.reflex_compat.functions import exported, returning
from rxgames.ui.preferences import language
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import LANGUAGES, Words, say

_glossaries: dict[str, object] = {}


def t(key: str, /, **values: object) -> rx.Var[str]:
    """A text from the catalogue. The values may be Vars, but a plural's `count` may not."""
    return spoken(say(key, **values))


def spoken(words: Words | rx.Var[Words] | rx.Var[Words | None]) -> rx.Var[str]:
    """Words, fixed or from a State, in the visitor's language."""
    texts = rx.Var.create(msgspec.structs.asdict(words)) if isinstance(words, Words) else words
    return texts.to(dict[str, str])[language].to(str)


def glossary(name: str, entries: Mapping[str, Words]) -> rx.Var[Mapping[str, str]]:
    """Texts for a script to look up. The prop stays the same object, so memos do not render again.

    The browser keeps it under `name`, which no other glossary of the site may have.
    """
    texts = {
        each: {key: getattr(words, each) for key, words in entries.items()} for each in LANGUAGES
    }
    if _glossaries.setdefault(name, texts) != texts:
        raise ValueError(f"Two different glossaries are called {name}.")
    constant = exported(SCRIPTS["constants.js"], "constant").call(name, returning(texts))
    return constant.to(dict[str, dict[str, str]])[language]
