"""The interlocking jigsaw: its canvas, and the box picture that floats over it."""

from collections.abc import Mapping

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.components.chooser import whole_picture
from rxgames.jigsaw.components.tools import table_notes, toolbar
from rxgames.jigsaw.rules.tabletop import Tray
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.changes import Changes
from rxgames.table.page import Person, Predicting, predicting
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, t
from rxgames.ui.preferences import preference
from rxgames.ui.words import say

MATS = ("slate", "felt", "wine", "sand", "chalk")
_PILES = ("edge", "red", "orange", "brown", "yellow", "green", "teal", "sky", "blue", "purple")
_PILES += ("pink", "white", "grey", "black", "mixed")

_chosen_guide = preference("jigsaw_guide", "")
guide = rx.cond(
    _chosen_guide,
    _chosen_guide,
    rx.cond(State.panel.sent | ui.narrow | (State.screen == "upright"), "ghost", "box"),
)
"""The box picture would cover pieces on a phone, and a gift is to have few controls."""
mat = preference("jigsaw_mat", MATS[0])
side_wanted = preference("jigsaw_side", False)


class Tabletop(Predicting, SCRIPTS["tabletop.jsx"].component()):
    lib_dependencies: list[str] = ["pixi.js@8.23.0", "pixi-viewport@7.0.2"]  # noqa: RUF012

    game_id: rx.Var[str]
    news: rx.Var[Changes]
    trays: rx.Var[tuple[Tray, ...]]
    people: rx.Var[tuple[Person, ...]]
    seated: rx.Var[bool]
    won: rx.Var[bool]
    turned: rx.Var[bool]
    large: rx.Var[bool]
    hints: rx.Var[int]
    guide: rx.Var[str]
    mat: rx.Var[str]
    words: rx.Var[Mapping[str, str]]

    on_drop: rx.EventHandler[passthrough_event_spec(int, int, int, int)]
    on_shift: rx.EventHandler[passthrough_event_spec(list[tuple[int, int, int]])]
    on_tidy: rx.EventHandler[passthrough_event_spec(list[int])]
    on_gather: rx.EventHandler[passthrough_event_spec(bool)]
    on_undo: rx.EventHandler[no_args_event_spec]
    on_redo: rx.EventHandler[no_args_event_spec]
    on_fill_trays: rx.EventHandler[passthrough_event_spec(list[tuple[str, list[int]]])]
    on_put_in_tray: rx.EventHandler[passthrough_event_spec(int, list[int])]
    on_rename_tray: rx.EventHandler[passthrough_event_spec(int, str)]
    on_empty_tray: rx.EventHandler[passthrough_event_spec(int, int, int, bool)]


class FloatingLid(SCRIPTS["lid.jsx"].component()):
    words: rx.Var[Mapping[str, str]]


def tabletop() -> rx.Component:
    blanks = {name: f"{{{name}}}" for name in ("number", "row", "col", "count")}
    spoken = ("table", "held", "piece", "group", "inside", "outside", "joined", "locked")
    spoken += ("lifted", "selected", "loading", "load_failed")
    words = {name: say(f"jigsaw.{name}", **blanks) for name in spoken}
    docked = ("trays", "add", "options", "numbered", "name", "save", "rename", "empty", "remove")
    docked += ("sort_edges", "sort_colours", "nothing_to_sort", "first_hint", "empty_hint")
    docked += ("stored", "put_away", "joined_stay", *(f"pile_{name}" for name in _PILES))
    words |= {name: say(f"trays.{name}", **blanks) for name in docked}
    return Tabletop.create(
        toolbar(),
        rx.el.div(box_picture(floating=True), table_notes(), class_name="over-table"),
        game_id=State.game_id,
        news=State.news,
        trays=State.trays,
        people=State.roster.people,
        seated=State.seat.seated,
        won=State.status == "won",
        turned=State.panel.turned,
        hints=State.panel.hints,
        large=State.panel.sent,
        guide=rx.cond(State.panel.hidden, "none", guide),
        mat=mat,
        words=glossary(words),
        on_drop=State.drop(State.game_id),
        on_shift=State.shift(State.game_id),
        on_tidy=State.tidy(State.game_id),
        on_gather=State.gather(State.game_id),
        on_undo=State.undo(State.game_id),
        on_redo=State.redo(State.game_id),
        on_fill_trays=State.fill_trays(State.game_id),
        on_put_in_tray=State.put_in_tray(State.game_id),
        on_rename_tray=State.rename_tray(State.game_id),
        on_empty_tray=State.empty_tray(State.game_id),
        **predicting(State),
    )


def box_picture(*, floating: bool = False) -> rx.Component:
    """The picture on the lid, which a press enlarges: beside tiles, or `floating` over a jigsaw."""
    lid = rx.el.button(
        whole_picture(),
        type="button",
        aria_label=t("jigsaw.enlarge"),
        class_name="lid",
        **ui.opens("whole-picture"),
    )
    if floating:
        words = {name: say(f"trays.{name}") for name in ("lid", "lid_move", "lid_in", "lid_out")}
        lid = FloatingLid.create(lid, words=glossary(words))
    wanted = guide == "box" if floating else ~State.panel.interlocking
    wanted &= ~State.panel.hidden
    return rx.cond(wanted & ~State.panel.photo_deleted & (State.status != "won"), lid)
