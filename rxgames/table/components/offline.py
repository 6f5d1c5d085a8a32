"""What the page says and does without a connection. outbox.js has the details."""

import reflex as rx

from rxgames.table.components import SCRIPTS
from rxgames.ui.language import t


class Offline(SCRIPTS["offline.jsx"].component()):
    messages: rx.Var[dict[str, str]]


class Outbox(SCRIPTS["offline.jsx"].component()):
    pass


@rx.memo
def offline_banners() -> rx.Component:
    plain = ("offline", "keep_open", "needs_connection", "unconfirmed")
    messages = {name: t(f"frame.{name}") for name in plain}
    messages |= {
        "one": t("frame.waiting", count=1),
        "many": t("frame.waiting", count="{count}"),
    }
    return Offline.create(messages=messages)
