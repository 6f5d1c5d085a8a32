"""The draft that a host has open, and the list of all their draws.

Every handler takes its draft's id and reads the draft from the database. So an edit that was
delayed by a lost connection or a restart is still made in the right draft.
"""

from functools import partial
from secrets import SystemRandom
from typing import Literal

import reflex as rx
from msgspec.structs import replace

from rxgames.cards.draw.actions import Audience, Pickers
from rxgames.cards.draw.drafts import editing, questions, sealing, store, view
from rxgames.cards.draw.drafts.draft import GUEST, Box, Corrections, DraftMode, Text, storable
from rxgames.cards.draw.drafts.editing import Column, Option
from rxgames.cards.draw.drafts.store import Edit, Opened
from rxgames.cards.draw.drafts.view import Door, Entrants, Filter, Form, HowRead, Prizes, Window
from rxgames.cards.draw.drafts.yours import Listed, delete_own, drafts_of, draws_of
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.state import DrawState
from rxgames.table import Refused, clean_text, deleting, limits, live
from rxgames.table.state import Visitor, quiet
from rxgames.table.storage import signups


class DraftsState(Visitor, rx.State):
    form: rx.Field[Form] = rx.field(default_factory=Form)
    title: rx.Field[Text] = rx.field(default_factory=Text)
    prize_text: rx.Field[Text] = rx.field(default_factory=Text)
    cards: rx.Field[Text] = rx.field(default_factory=Text)
    names: rx.Field[Text] = rx.field(default_factory=Text)
    prizes: rx.Field[Prizes] = rx.field(default_factory=Prizes)
    reading: rx.Field[HowRead] = rx.field(default_factory=HowRead)
    entrants: rx.Field[Entrants] = rx.field(default_factory=Entrants)
    can_undo: rx.Field[bool] = rx.field(False)
    door: rx.Field[Door | None] = rx.field(None)

    drafts: rx.Field[tuple[Listed, ...]] = rx.field(())
    past: rx.Field[tuple[Listed, ...]] = rx.field(())

    openings: rx.Field[int] = rx.field(0)
    closings: rx.Field[int] = rx.field(0)
    """Counters that go up whenever the form's sheet should open, or close."""

    _revision: int = 0
    """The revision of the draft that the page shows."""
    _arrivals: int = 0
    """How many guests had signed up when the page was last told."""
    _undo: Corrections | None = None

    @rx.event
    async def resume(self, remembered: str, mode: DraftMode = "prizes") -> None:
        """Show this tab's draft as it is now. The browser remembers which, in case of a restart.

        `mode` is for a new draft, if the host has none.
        """
        shown = self.form.id
        if not shown:  # a first draft may have to be made
            await self._spend()
        self._show(await store.latest(self._player(), shown or remembered, mode))
        if shown and shown != self.form.id:
            raise Refused("drafts.gone")

    @rx.event
    async def list_draws(self) -> None:
        self._set(drafts=await drafts_of(self._player()), past=await draws_of(self._player()))

    @rx.event
    async def new(self, mode: DraftMode = "prizes") -> None:
        await self._spend()
        self._present(await store.blank(self._player(), mode))

    @rx.event
    async def open(self, draft_id: str) -> None:
        self._present(await store.load(draft_id, self._player()))

    @rx.event
    async def copy_draft(self, draft_id: str) -> None:
        await self._spend()
        original = await store.load(draft_id, self._player())
        copy = Opened(draft=replace(original.draft, copied=True), listing=original.listing)
        fixes = copy.draft.corrections.fixes.items()
        editing.correct(copy, fixes={key: fix for key, fix in fixes if not key.startswith(GUEST)})
        self._present(await store.add(copy, self._player()))

    @rx.event
    async def copy_draw(self, draw_id: str) -> None:
        await self._spend()
        setup = (await live.find(DRAW, draw_id)).game.setup
        if setup.by != self._player():
            raise Refused("table.host_only")
        self._present(await store.add(await sealing.draft_of(setup), self._player()))

    @rx.event(temporal=True)
    async def delete(self, draft_id: str) -> None:
        await deleting.delete_draft(draft_id, self._player())
        if draft_id == self.form.id:
            self._show(None)
        await self.list_draws()

    @rx.event(temporal=True)
    async def delete_draw(self, game_id: str) -> None:
        await delete_own(game_id, self._player())
        await self.list_draws()

    @rx.event
    async def write(self, draft_id: str, box: Box, text: str, seen: int, writer: str) -> None:
        await self._edit(draft_id, lambda opened: editing.write(opened, box, text, seen, writer))

    @rx.event
    async def choose_mode(self, draft_id: str, mode: DraftMode) -> None:
        await self._edit(draft_id, partial(editing.assign, mode=mode))

    @rx.event
    async def choose_pickers(self, draft_id: str, pickers: Pickers) -> None:
        await self._edit(draft_id, partial(editing.assign, pickers=pickers))

    @rx.event
    async def choose_groups(
        self, draft_id: str, prize: str, groups: list[str], excluded: bool
    ) -> None:
        audience = Audience.of(groups, excluded)
        await self._edit(draft_id, partial(editing.set_audience, prize=prize, audience=audience))

    @rx.event
    async def remove_picture(self, draft_id: str, slot: str) -> None:
        await self._edit(draft_id, partial(editing.set_picture, slot=slot, contents=None))

    @rx.event
    async def remove_file(self, draft_id: str) -> None:
        await self._edit(draft_id, editing.remove_file)

    @rx.event
    async def choose(self, draft_id: str, which: Option, value: str) -> None:
        edit = partial(editing.choose_option, which=which, value=value)
        await self._edit(draft_id, edit, rereads=True)

    @rx.event
    async def choose_sheet(self, draft_id: str, sheet: int, chosen: bool) -> None:
        edit = partial(editing.choose_sheet, sheet=sheet, chosen=chosen)
        await self._edit(draft_id, edit, rereads=True)

    @rx.event
    async def answer(self, draft_id: str, about: str, value: str) -> None:
        edit = partial(questions.answer, about=about, value=value)
        rereads = about in (questions.SHEETS, questions.COLUMN)
        await self._edit(draft_id, edit, undoable=not rereads, rereads=rereads)

    @rx.event
    async def tick(self, draft_id: str, row: str, included: bool) -> None:
        await self._edit(draft_id, partial(editing.tick, keys=[row], included=included))

    @rx.event
    async def tick_found(self, draft_id: str, search: str, included: bool) -> None:
        """Tick or untick every row that a search finds, on any page."""

        def edit(opened: Opened) -> None:
            found = view.matching(opened, opened.rows(), Window(clean_text(search)))
            editing.tick(opened, [row.key for row in found if row.included != included], included)

        await self._edit(draft_id, edit, undoable=True)

    @rx.event
    async def retype(self, draft_id: str, row: str, column: Column, text: str, was: str) -> None:
        await self._edit(draft_id, lambda opened: editing.retype(opened, row, column, text, was))

    @rx.event
    async def add_entrant(self, draft_id: str, name: str) -> None:
        await self._edit(draft_id, partial(editing.add_entrant, name=name))
        await self._look(draft_id, only="all", page=0)

    @rx.event
    async def count_once(self, draft_id: str, once: bool) -> None:
        await self._edit(draft_id, partial(editing.correct, once=once))

    @rx.event
    async def forget_stranded(self, draft_id: str) -> None:
        await self._edit(draft_id, partial(editing.correct, stranded=()), undoable=True)

    @rx.event
    async def undo(self, draft_id: str) -> None:
        def edit(opened: Opened) -> None:
            if opened.revision != self._revision:  # there has been another change since
                raise Refused("drafts.list_changed")
            editing.assign(opened, corrections=self._undo)

        if self._undo and draft_id == self.form.id:
            await self._edit(draft_id, edit)

    @rx.event
    async def search(self, draft_id: str, text: str) -> None:
        await self._look(draft_id, search=clean_text(text), page=0)

    @rx.event
    async def show_only(self, draft_id: str, only: Filter) -> None:
        await self._look(draft_id, only=only, page=0)

    @rx.event
    async def turn_page(self, draft_id: str, by: int) -> None:
        await self._look(draft_id, page=self.entrants.window.page + by)

    @rx.event(temporal=True)
    async def arrange_signup(self, draft_id: str, what: Literal["open", "holds"], on: bool) -> None:
        await self._edit(draft_id, partial(self._arrange, **{what: on}))

    @rx.event
    @quiet
    async def refresh(self, draft_id: str) -> None:
        await self._look(draft_id)

    @rx.event(temporal=True)
    async def seal(self, draft_id: str, rehearsal: bool, boxes: dict[Box, str]) -> None:
        """Seal the draft, but only if it is what this tab shows, with these texts in its boxes."""
        self._once()
        host, shown, seen = self._player(), (self.form.id, self._revision), self._arrivals
        self._show(opened := await store.load(draft_id, host))
        if (opened.id, opened.revision) != shown:
            raise Refused("drafts.changed_elsewhere")
        for box, text in boxes.items():
            if getattr(opened.draft, box).text != storable(text):
                raise Refused("drafts.not_saved")
        setup = await sealing.setup_of(opened, SystemRandom(), rehearsal=rehearsal)
        has_guests = not rehearsal and opened.signup and opened.draft.mode == "names"
        if has_guests:
            await self._close_signup(opened, seen)
        # Of two tabs that seal at once, only one can save the next revision.
        if not ((rehearsal and opened.draft == opened.as_loaded) or await store.save(opened, host)):
            raise Refused("drafts.changed_elsewhere")
        self._revision = opened.revision
        draw = await self.get_state(DrawState)
        from_rehearsal = draw.terms.rehearsal
        await draw._start(setup, alone=rehearsal)
        if from_rehearsal and not rehearsal:
            draw.left = ""  # there is no way back to a rehearsal that goes with the draft
        self.closings += 1
        if not rehearsal:
            if has_guests:
                await signups.hand_over(draft_id, draw.game_id)
            self._show(None)
            await deleting.delete_draft(draft_id, host)

    async def _arrange(self, opened: Opened, **settings: bool) -> None:
        if not opened.revision:  # or the draft would count as empty, and be used for the next draw
            await store.save(opened, self._player())
        await signups.arrange(opened.id, self._player(), **settings)
        opened.signup = await signups.of_draft(opened.id)

    async def _close_signup(self, opened: Opened, seen: int) -> None:
        """Refuses if anyone has come since the `seen` arrivals, or has left since `opened`."""
        before = opened.guests()
        await self._arrange(opened, open=False)
        self._show(opened)
        if (self._arrivals, opened.guests()) != (seen, before):
            raise Refused("signup.more_came")

    async def _edit(
        self, draft_id: str, edit: Edit, *, undoable: bool = False, rereads: bool = False
    ) -> None:
        """Save an edit, and show the draft as it is now, even after a refusal."""

        async def prepared(opened: Opened) -> None:
            if undoable and (signup := opened.signup):
                # A press for many rows leaves out the guests who are not shown yet.
                shown = tuple(guest for guest in signup.guests if guest.number <= self._arrivals)
                arrivals = min(self._arrivals, signup.arrivals)
                opened.signup = signup._replace(arrivals=arrivals, guests=shown)
            if rereads and opened.draft.source:  # as much work as an upload
                await limits.upload(self._player(), self.router.session.client_ip)
            await opened.apply(edit)

        try:
            opened = await store.change(draft_id, self._player(), prepared)
        except Refused:
            await self.refresh(draft_id)
            raise
        if self.form.id in ("", draft_id):
            self._show(opened)
            if undoable and (before := opened.as_loaded.corrections) != opened.draft.corrections:
                self._set(_undo=before, can_undo=True)

    async def _look(self, draft_id: str, **window: object) -> None:
        if self.form.id in ("", draft_id):
            self._show(await store.load(draft_id, self._player()), **window)

    def _present(self, opened: Opened) -> None:
        self._show(opened)
        self.openings += 1

    def _show(self, opened: Opened | None, **window: object) -> None:
        opened = opened or Opened(id="")
        draft, rows, same = opened.draft, opened.rows(), opened.id == self.form.id
        looked_at = self.entrants.window if same else Window()
        if not same or opened.revision != self._revision:
            self._set(_undo=None, can_undo=False)
        self._set(
            entrants=view.entrants(opened, rows, replace(looked_at, **window)),
            form=Form(opened.id, draft.mode, draft.pickers, draft.logo, draft.background),
            title=draft.title,
            prize_text=draft.prizes,
            cards=draft.cards,
            names=draft.names,
            prizes=view.prizes(draft, rows),
            reading=view.reading(opened),
            door=opened.signup and view.door(opened.signup),
            _arrivals=opened.signup.arrivals if opened.signup else 0,
            _revision=opened.revision,
        )

    async def _spend(self) -> None:
        await limits.new_game(self._player(), self.router.session.client_ip)
