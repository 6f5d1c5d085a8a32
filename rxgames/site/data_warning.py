"""Tells players when the site cannot keep their games."""

import functools
from collections.abc import Callable

import reflex as rx

from rxgames.site.hosting import loses_games
from rxgames.ui.language import t


class HostingState(rx.State):
    # The pages are built before the back end has its settings, so this is computed at run time.
    @rx.var(initial_value=False)
    def loses_games(self) -> bool:
        return loses_games()


def with_data_warning(page: Callable[[], rx.Component]) -> Callable[[], rx.Component]:
    @functools.wraps(page)
    def warned() -> rx.Component:
        warning = rx.el.aside(t("site.loses_games"), class_name="data-warning")
        return rx.fragment(rx.cond(HostingState.loses_games, warning), page())

    return warned
