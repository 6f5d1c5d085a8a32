"""Text for components: Vars that follow the language chosen in the browser."""

from collections.abc import Mapping

import msgspec
import reflex as rx
from reflex.vars import VarData

from rxgames.ui.preferences import language
from rxgames.ui.words import LANGUAGES, Words, say


def t(key: str, /, **values: object) -> rx.Var[str]:
    """A text from the catalogue. The values may be Vars, but a plural's `count` may not."""
    return spoken(say(key, **values))


def spoken(words: Words | rx.Var[Words] | rx.Var[Words | None]) -> rx.Var[str]:
    """Words, fixed or from a State, in the visitor's language."""
    texts = rx.Var.create(msgspec.structs.asdict(words)) if isinstance(words, Words) else words
    return texts.to(dict[str, str])[language].to(str)


def glossary(name: str, entries: Mapping[str, Words]) -> rx.Var[Mapping[str, str]]:
    """Texts to look up in the browser. As a prop it stays the same object, so memos hold."""
    texts = {
        each: {key: getattr(words, each) for key, words in entries.items()} for each in LANGUAGES
    }
    hooks = {f"const [{name}] = useState({rx.Var.create(texts)!s});": None}
    constant = rx.Var(name, _var_data=VarData(imports={"react": "useState"}, hooks=hooks))
    return constant.to(dict[str, dict[str, str]])[language]
