"""The sheet where players choose a nickname and a colour, and move to another device."""

import reflex as rx
from msgspec.structs import replace

from rxgames.table.account import account_menu, account_questions
from rxgames.table.fields import one_of
from rxgames.table.identity import end_offer, link_offer, link_question, switch_player
from rxgames.table.links import Link
from rxgames.table.storage import players
from rxgames.table.storage.players import COLOURS, Profile
from rxgames.table.web.visitor import Visitor
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import preference
from rxgames.ui.sharing import shareable


class ProfileState(Visitor, rx.State):
    profile: rx.Field[Profile] = rx.field(default_factory=Profile)
    saved: rx.Field[bool] = rx.field(False)
    private_link: rx.Field[Link] = rx.field(default_factory=Link)

    @rx.event
    async def look_up(self) -> None:
        self._set(private_link=Link(), saved=False)
        self.profile = await self._stored()

    @rx.event
    async def rename(self, form: dict[str, str]) -> None:
        self.saved = False
        await self._change(nickname=players.nickname(form.get("nickname", "")))
        self.saved = True

    @rx.event
    def edit(self) -> None:
        self.saved = False

    @rx.event
    async def recolour(self, colour: str) -> None:
        await self._change(colour=one_of(colour, COLOURS, "colour"))

    @rx.event
    def show_private_link(self) -> None:
        # After the #, the secret reaches no server and no log.
        self.private_link = self._link(f"/#player={self._tab().secret}")

    async def _stored(self) -> Profile:
        player = self._player()
        return (await players.profiles([player]))[player]

    async def _change(self, **changes: str) -> None:
        tab, profile = self._tab(), replace(await self._stored(), **changes)
        await players.save(tab.player, profile)
        self.profile = profile
        tab.renamed()


@rx.memo
def profile_button() -> rx.Component:
    """The button and its sheet, and all else that every page needs for keeping its player."""
    title = t("player.title")
    show_link = [ProfileState.look_up, ProfileState.show_private_link, end_offer]
    return rx.fragment(
        ui.icon_button("person", title, on_click=ProfileState.look_up, **ui.opens("profile")),
        ui.popover(
            "profile", title, _nickname(), _colours(), ui.alert(ProfileState.alert), _device()
        ),
        account_questions(_private_link),
        link_question(on_renewed=show_link),
        link_offer(on_click=show_link, **ui.opens("profile")),
    )


def _nickname() -> rx.Component:
    name = ProfileState.profile.nickname
    field = rx.el.input(
        name="nickname",
        default_value=name,
        key=name,
        auto_complete="nickname",
        on_change=rx.cond(ProfileState.saved, ProfileState.edit, rx.noop()),
    )
    return rx.el.form(
        ui.field(t("player.nickname"), field),
        ui.button(rx.cond(ProfileState.saved, t("player.saved"), t("player.save")), type="submit"),
        on_submit=ProfileState.rename,
        class_name="inline",
    )


def _colours() -> rx.Component:
    swatches = (
        ui.option(
            chosen=ProfileState.profile.colour == colour,
            on_click=ProfileState.recolour(colour),
            aria_label=t(f"player.{colour}"),
            data_colour=colour,
        )
        for colour in COLOURS
    )
    return rx.el.div(*swatches, role="group", aria_label=t("player.colour"), class_name="swatches")


def _device() -> rx.Component:
    return rx.fragment(
        rx.el.h3(t("player.device")),
        ui.note(t("player.device_note")),
        _private_link(),
        rx.cond(
            preference("former_players", "") != "",
            ui.button(t("player.switch_back"), on_click=switch_player),
        ),
        account_menu(),
    )


def _private_link() -> rx.Component:
    return rx.cond(
        ProfileState.private_link.address,
        shareable(ProfileState.private_link, t("player.private_link")),
        ui.button(t("player.show_link"), on_click=[ProfileState.show_private_link, end_offer]),
    )
