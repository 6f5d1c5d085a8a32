"""Who can win a prize: the control in a draft and on the night, and the line that says it."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from rxgames.cards.draw.actions import Audience
from rxgames.cards.draw.components import SCRIPTS
from rxgames.table.page import Predicting
from rxgames.ui.language import t, texts


class AudienceChooser(Predicting, SCRIPTS["audience.jsx"].component()):
    value: rx.Var[Audience]
    groups: rx.Var[Any]
    label: rx.Var[str]
    words: rx.Var[Mapping[str, str]]
    on_choose: rx.EventHandler[passthrough_event_spec(list[str], bool)]


def chooser(prize: Any, groups: Any, **props: Any) -> rx.Component:
    label = t("draw.who_can_win", prize=prize)
    words = texts("draw.{}", ("everyone", "several_groups", "all_but", "tick_groups"))
    return rx.cond(groups, AudienceChooser.create(groups=groups, label=label, words=words, **props))


def who_can_win(audience: Any) -> Any:
    """Empty if everyone can."""
    groups = audience.groups.join(", ")
    but, only = t("draw.but_group", group=groups), t("draw.only_group", group=groups)
    return rx.cond(audience.groups.to(bool), rx.cond(audience.excluded, but, only), "")
