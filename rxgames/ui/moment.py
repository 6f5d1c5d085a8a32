"""A date and time, in the visitor's own time zone and language."""

import reflex as rx

from rxgames.ui.preferences import language
from rxgames.ui.scripts import SCRIPTS


class LocalTime(SCRIPTS["moment.jsx"].component()):
    seconds: rx.Var[float]
    language: rx.Var[str]


def moment(seconds_since_epoch: rx.Var[float]) -> rx.Component:
    return LocalTime.create(seconds=seconds_since_epoch, language=language)
