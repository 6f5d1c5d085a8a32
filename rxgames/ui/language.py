"""Text for components: Vars that follow the language chosen in the browser."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
import reflex as rx

from rxgames.reflex_compat.functions import exported, returning
from rxgames.ui.preferences import language
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import LANGUAGES, Words, say


def t(key: str, /, **values: object) -> rx.Var[str]:
    """A text from the catalogue. The values may be Vars, but a plural's `count` may not."""
    return spoken(say(key, **values))


def texts(key: str, names: Iterable[Any]) -> dict[Any, rx.Var[str]]:
    """For each name, its text. The `key` has `{}` where the name goes."""
    return {name: t(key.format(name)) for name in names}


def spoken(
    words: Words | rx.Var[Words] | rx.Var[Words | None],
    *,
    otherwise: rx.Var[str] | str | None = None,
) -> rx.Var[str]:
    """Words, fixed or from a State, in the visitor's language. `otherwise` stands in for None."""
    both = rx.Var.create(msgspec.structs.asdict(words)) if isinstance(words, Words) else words
    text = both.to(dict[str, str])[language].to(str)
    return text if otherwise is None else rx.cond(both, text, otherwise).to(str)


def glossary(entries: Mapping[str, Words]) -> rx.Var[Mapping[str, str]]:
    """Texts for a script or a memo to look up."""
    tables = {
        each: {key: getattr(words, each) for key, words in entries.items()} for each in LANGUAGES
    }
    return constant(tables).to(dict[str, dict[str, str]])[language]


def constant(value: object) -> rx.Var[Any]:
    """A prop that stays the same object in the browser, so that memos do not render again."""
    digest = hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
    return exported(SCRIPTS["constants.js"], "constant").call(digest, returning(value))
