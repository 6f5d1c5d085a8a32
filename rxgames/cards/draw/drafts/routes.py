"""Uploads into a draft. The HTTP request saves the file, and the page then reloads the draft."""

from functools import partial

from rxgames.cards.draw.drafts import editing, listing, store
from rxgames.cards.draw.prizes import pictures
from rxgames.cards.names import Choice, limits
from rxgames.table import photos
from rxgames.table.uploads import File, Sender, Upload


async def _take_list(file: File, sender: Sender) -> int:
    draft_id = (await store.load(sender.parameters.get("draft", ""), sender.player)).id
    reading = await listing.read(file.data, file.name, Choice())
    edit = partial(editing.take_file, file=file, reading=reading)
    return (await store.change(draft_id, sender.player, edit)).revision


async def _take_picture(file: File, sender: Sender) -> int:
    draft_id = (await store.load(sender.parameters.get("draft", ""), sender.player)).id
    slot = sender.parameters.get("slot", "")
    contents = await pictures.prepare(file.data, background=slot == "background")
    edit = partial(editing.set_picture, slot=slot, contents=contents)
    return (await store.change(draft_id, sender.player, edit)).revision


DRAFT_LISTS = Upload("draft-lists", _take_list, limits.MAX_BYTES, limits.too_large().words)
DRAFT_PICTURES = Upload(
    "draft-pictures", _take_picture, photos.MAX_BYTES, photos.unreadable("too-many-bytes").words
)
DRAFT_ROUTES = [DRAFT_LISTS.route, DRAFT_PICTURES.route, pictures.ROUTE]
