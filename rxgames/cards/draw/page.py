"""The draw's page."""

import reflex as rx

from rxgames.cards.draw.components import desk
from rxgames.cards.draw.components.board import board
from rxgames.cards.draw.components.downloads import check_sheet, end_sheet, entry_sheet, links_sheet
from rxgames.cards.draw.components.name_picker import name_picker, picking
from rxgames.cards.draw.components.options import options, settings
from rxgames.cards.draw.components.organise import organise_sheet
from rxgames.cards.draw.components.progress import progress, report
from rxgames.cards.draw.components.room import room
from rxgames.cards.draw.components.stage import stage
from rxgames.cards.draw.components.your_draws import your_draws_sheet
from rxgames.cards.draw.picker.state import PickerState
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import game_page, instructions, table


def _page() -> rx.Component:
    sheets = [organise_sheet(), end_sheet(), check_sheet(), entry_sheet(), links_sheet()]
    hosts = rx.fragment(desk.prizes_sheet(), desk.absentees_sheet(), desk.screens_sheet())
    draw = table(
        State,
        "draw",
        options=options(),
        board=board(),
        report=report(),
        settings=settings(),
        side=[*progress(), *sheets, rx.cond(State.terms.hosting, hosts), your_draws_sheet()],
        moves=State.standing.step,
        link_plays=State.terms.pickers == "anyone",
        how_to_play=instructions(
            ["draw.help_quick", "draw.help_organise", "draw.help_night", "draw.help_fair"],
            [
                ("← ↑ → ↓", "cards.key_move"),
                ("Space Enter", "draw.key_pick"),
                ("Space PageDown", "draw.key_draw"),
                ("R", "draw.reveal"),
                ("F2", "draw.again"),
                ("P", "draw.projector"),
            ],
        ),
    )
    return rx.fragment(rx.cond(picking, name_picker(), room(draw, stage())))


PAGE = game_page(State, "draw", _page)._replace(on_load=[PickerState.sit])
