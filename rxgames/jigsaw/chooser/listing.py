"""One page of the pictures to choose from: the gallery's, the built-in ones, and a player's own."""

import math
from collections.abc import Iterable

import msgspec

from rxgames.jigsaw import gallery
from rxgames.jigsaw.gallery import Picture
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.pictures.built_in import NAMES, thumbnail
from rxgames.table import clean_text
from rxgames.table.storage import files
from rxgames.ui.words import Words, say

PER_PAGE = 12
BUILT_IN, OWN = "/built-in", "/own"
"""Two categories beside the gallery's. No folder's name starts with a slash."""


class Search(msgspec.Struct, frozen=True):
    category: str = ""
    text: str = ""
    page: int = 0


class Item(msgspec.Struct, frozen=True):
    id: str
    """A built-in picture's number, or else a photo's id."""
    image: str
    title: Words


class Category(msgspec.Struct, frozen=True):
    key: str
    name: Words


class Listing(msgspec.Struct, frozen=True):
    search: Search = Search()
    items: tuple[Item, ...] = ()
    pages: int = 1
    categories: tuple[Category, ...] = ()
    """Empty while everything fits on one page."""


async def listing(player: str, search: Search) -> Listing:
    """The player's own photos come last."""
    offered, own = (await gallery.catalogue()).values(), await files.uploads(player)
    names = {folder: Words(folder, folder) for folder in _folders(offered)}
    names |= {BUILT_IN: say("gallery.built_in"), OWN: say("gallery.own")}
    categories = tuple(Category(key, name) for key, name in names.items())
    if len(offered) + len(NAMES) + len(own) <= PER_PAGE:
        search, categories = Search(), ()  # without its controls, a search could not be cleared
    wanted = {
        category
        for category in ("", *names)
        if not search.category or f"{category} / ".startswith(f"{search.category} / ")
    }
    words = gallery.folded(clean_text(search.text)).split()
    pictures = [one for one in offered if one.category in wanted]
    numbers = NAMES if BUILT_IN in wanted else ()
    built_in = [Item(str(one), thumbnail(one), say(f"jigsaw.{NAMES[one]}")) for one in numbers]
    for word in words:
        pictures = [one for one in pictures if word in one.searched]
        built_in = [one for one in built_in if word in f"{one.title.en} {one.title.ko}".casefold()]
    found = [*pictures, *built_in, *(own if OWN in wanted and not words else ())]

    pages = max(1, math.ceil(len(found) / PER_PAGE))
    page = min(max(search.page, 0), pages - 1)
    items = []
    for one in found[page * PER_PAGE : (page + 1) * PER_PAGE]:
        if isinstance(one, Item):
            items.append(one)
        elif isinstance(one, Picture):
            items.append(Item(one.id, f"_jigsaw/gallery/{one.id}", Words(one.title, one.title)))
        elif preview := await album.preview(one):
            title = say("jigsaw.your_photo", number=own.index(one) + 1)
            items.append(Item(one, preview.image, title))
    return Listing(Search(search.category, search.text, page), tuple(items), pages, categories)


def _folders(pictures: Iterable[Picture]) -> list[str]:
    """The folders that hold a picture, each listed after its parent folders."""
    paths = (name.split(" / ") for name in dict.fromkeys(one.category for one in pictures) if name)
    nested = (" / ".join(path[: depth + 1]) for path in paths for depth in range(len(path)))
    return list(dict.fromkeys(nested))
