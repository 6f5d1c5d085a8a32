"""The one switch that mutes the site. The sounds are in scripts/sound.js."""

import reflex as rx

from rxgames.ui.controls import switch
from rxgames.ui.language import t
from rxgames.ui.preferences import prefer, preference

# An older release stored the choice as `jigsaw_sound`. That is the default if `sound` is not set.
sound_on = rx.cond(
    preference("jigsaw_sound", True), preference("sound", True), preference("sound", False)
).to(bool)


def sound_switch() -> rx.Component:
    return switch(t("frame.sound"), sound_on, on_click=prefer("sound", ~sound_on))
