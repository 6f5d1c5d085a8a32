"""Sharing: a link to copy or scan, and a button that shares a result."""

from typing import Any

import reflex as rx

from rxgames.ui.controls import Text, note
from rxgames.ui.language import t, texts
from rxgames.ui.preferences import language
from rxgames.ui.scripts import SCRIPTS


class Copyable(SCRIPTS["sharing.jsx"].component()):
    text: rx.Var[str]
    label: rx.Var[str]
    copy_label: rx.Var[str] = t("frame.copy")
    copied_label: rx.Var[str] = t("frame.copied")


class ShareButton(SCRIPTS["share.jsx"].component()):
    text: rx.Var[str]
    address: rx.Var[str]
    label: rx.Var[str]
    copied_label: rx.Var[str] = t("frame.copied")


class LinkStep(SCRIPTS["link-step.jsx"].component()):
    at_once: rx.Var[bool]
    words: rx.Var[dict[str, str]]


def link_step(*, at_once: bool = False) -> rx.Component:
    """For a sheet that takes something of a player's own: the step that has them save their link.

    It comes when a script calls `afterSavingLink`, or `at_once` when the sheet opens.
    """
    words = texts("account.{}", ("save_title", "save_note", "saved"))
    words |= texts("frame.{}", ("copy", "copied")) | {"link": t("player.private_link")}
    return LinkStep.create(at_once=at_once, words=words)


def share_button(label: Text, text: Text, address: Text) -> rx.Component:
    """`address` is a link or a path on this site, and goes under the text."""
    return ShareButton.create(text=text, address=address, label=label)


def copyable(text: Text, label: Text) -> rx.Component:
    return Copyable.create(text=text, label=label)


def shareable(link: Any, label: Text, *, to_friends: bool = False) -> rx.Component:
    """`link` is a Var with an `address`, its `qr` code, and whether it is only `local`.

    A link `to_friends` gets the page's language added to its query, for a messenger's preview.
    """
    address = link.address
    if to_friends:
        is_translated = (address != "") & (language != "en")
        address = rx.cond(is_translated, f"{address}&lang={language}", address)
    return rx.fragment(
        copyable(address, label),
        rx.el.div(rx.cond(link.qr, rx.el.img(src=link.qr, alt=t("frame.qr"))), class_name="qr"),
        rx.cond(link.local, note(t("frame.local_link"))),
    )
