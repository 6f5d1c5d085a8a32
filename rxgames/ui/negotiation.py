"""The visitor's language, for the rare default that depends on it."""

from rxgames.ui.words import LANGUAGES


def language_of(asked: str, stored: str, accepted: str) -> str:
    """As boot.js decides it: from the address, the browser's storage, or `Accept-Language`.

    >>> language_of("", "", "fr-FR,ko;q=0.8,en;q=0.5")
    'ko'
    >>> language_of("", '"en"', "ko-KR")
    'en'
    """
    spoken = (tag.strip()[:2].lower() for tag in accepted.split(","))
    wishes = (asked, stored.strip('"'), *spoken)
    return next((wish for wish in wishes if wish in LANGUAGES), LANGUAGES[0])
