"""An image from the back end, whose origin only the browser knows."""

import reflex as rx

from rxgames.ui.scripts import SCRIPTS


class Picture(SCRIPTS["picture.jsx"].component()):
    path: rx.Var[str]
    alt: rx.Var[str]
