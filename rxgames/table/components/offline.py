"""What the page says and does without a connection. outbox.js has the details."""

import reflex as rx

from rxgames.table.components import SCRIPTS
from rxgames.ui.language import t


class Offline(SCRIPTS["offline.jsx"].component()):
    messages: rx.Var[dict[str, str]]


@rx.memo
def offline_banners() -> rx.Component:
    """They stand above every page, so that outbox.js is loaded before Reflex connects."""
    plain = ("offline", "keep_open", "needs_connection", "unconfirmed", "trouble", "too_fast")
    messages = {name: t(f"frame.{name}") for name in plain}
    waiting = {"one": t("frame.waiting", count=1), "many": t("frame.waiting", count="{count}")}
    return Offline.create(messages=messages | waiting)
