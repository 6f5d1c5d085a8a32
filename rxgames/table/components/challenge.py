"""The parts of a game's page that are about a challenge."""

from typing import Any

import reflex as rx

from rxgames.table.challenges import ChallengeTable
from rxgames.table.components.room import person_name
from rxgames.table.components.together import name_prompt
from rxgames.table.rooms.challenges.view import Rival, SentLink
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import preference
from rxgames.ui.sharing import share_button, shareable


def starting_gate(state: type[ChallengeTable]) -> rx.Component:
    """Covers the board until the race starts."""
    race = state.challenge
    start = ui.button(
        t("challenge.start"), tone="primary", on_click=state.start_countdown(state.game_id)
    )
    invite = ui.button(t("challenge.invite"), on_click=state.invite, **ui.opens("invite"))
    who_starts = t("challenge.who_starts", name=spoken(race.starter))
    waiting = rx.fragment(
        rx.el.p(t("challenge.racers", number=race.rivals.length())),
        rx.cond(~race.may_start & race.starter.bool(), ui.note(who_starts)),
        ui.buttons(invite, rx.cond(race.may_start, start)),
    )
    count = rx.el.b(race.countdown, key=race.countdown)
    gate = rx.el.div(
        rx.el.div(rx.cond(race.countdown, count, waiting), class_name="panel", aria_live="polite"),
        class_name="gate",
    )
    return rx.cond(race, rx.cond(race.waiting, gate))


def standings(state: type[ChallengeTable]) -> rx.Component:
    """Everyone's progress."""
    challenge = state.challenge

    def row(rival: rx.vars.ObjectVar[Rival]) -> rx.Component:
        notes = (
            (rival.id == state.seat.player, "table.you"),
            (rival.onlooker, "challenge.onlooker"),
            (rival.from_start, "challenge.from_start"),
            (rival.status == "lost", "challenge.out"),
            (~rival.here & (rival.status != "won") & (rival.status != "lost"), "table.away"),
        )
        return rx.el.li(
            rx.el.div(
                rx.cond(rival.place, rx.el.b(f"{rival.place}. ")),
                person_name(rival),
                *(rx.cond(holds, rx.el.small(t(note))) for holds, note in notes),
                rx.cond(rival.caveats, rx.el.small(spoken(rival.caveats))),
            ),
            rx.el.b(rx.cond(rival.time, rival.time, f"{rival.percent}%")),
            rx.el.i(custom_attrs={"style": {"--done": rival.percent.to(int) / 100}}),
            data_colour=rival.colour,
            data_result=rival.status,
            key=rival.id,
        )

    def results(of: Any) -> rx.Component:
        rivals = rx.el.ol(rx.foreach(of.rivals, row), class_name="company rivals")
        more = rx.el.p(t("table.more", count=of.unlisted))
        return rx.fragment(rx.cond(of.rivals.length(), rivals), rx.cond(of.unlisted, more))

    def sent(link: rx.vars.ObjectVar[SentLink]) -> rx.Component:
        return rx.el.section(
            rx.el.h3(t("challenge.link", number=link.number)),
            share_button(t("challenge.share"), t("challenge.title"), link.address),
            rx.cond(link.message, rx.el.p(rx.el.bdi(link.message), **ui.untranslated())),
            results(link),
            rx.cond(~link.opened, ui.note(t("challenge.nobody"))),
            class_name="sent-link",
            key=link.number,
        )

    asks = challenge.unnamed & ~preference("name_declined", False)
    verdict = spoken(challenge.verdict, otherwise="")
    panel = ui.panel(
        rx.el.h2(rx.cond(challenge.race, t("challenge.race"), t("challenge.title"))),
        rx.el.p(verdict, class_name="race-result", aria_live="polite"),
        rx.cond(challenge.links.length(), rx.foreach(challenge.links, sent), results(challenge)),
        rx.cond(asks, name_prompt(floats=False)),
        data_part="challenge",
    )
    return rx.cond(challenge, panel)


def link_sheet(state: type[ChallengeTable], title: ui.Text, about: ui.Text) -> rx.Component:
    """For a button with `**opens("challenge")` whose handler calls `_send`."""
    link = shareable(state.challenge_link, title, to_friends=True)
    outcome = rx.cond(state.alert, ui.alert(state.alert), link)
    return ui.popover("challenge", title, rx.el.p(about), outcome)
