"""A bare Reflex app to measure against: an event that does nothing, and a board done plainly."""

import reflex as rx

SIDE = 30


class EmptyState(rx.State):
    answers: rx.Field[int] = rx.field(0)
    secret: str = rx.LocalStorage(name="player")

    @rx.event
    def nothing(self, game_id: str | None) -> None:
        """The least that a client can wait for: one number comes back."""
        self.answers += 1


class PlainState(rx.State):
    cells: rx.Field[list[list[int]]] = rx.field(
        default_factory=lambda: [[9] * SIDE for _ in range(SIDE)]
    )

    @rx.event
    def open_cell(self, row: int, col: int) -> None:
        self.cells[row][col] = 1


def plain() -> rx.Component:
    """The same markup and style sheet as the real board, from two nested `rx.foreach`."""

    def cell(code: rx.Var[int], row: rx.Var[int], col: rx.Var[int]) -> rx.Component:
        return rx.el.div(
            rx.cond(code == 9, "", code),
            role="gridcell",
            data_cell=rx.cond(code == 9, "covered", code),
            on_mouse_up=PlainState.open_cell(row, col),
        )

    rows = rx.foreach(
        PlainState.cells,
        lambda codes, row: rx.el.div(
            rx.foreach(codes, lambda code, col: cell(code, row, col)), role="row"
        ),
    )
    return rx.el.main(
        rx.el.div(rows, role="grid", class_name="minefield"),
        custom_attrs={"style": {"--cell": "28px"}},
        data_status=rx.cond(rx.State.is_hydrated, "ready", None),
    )


app = rx.App(stylesheets=["/styles/base.css", "/styles/minesweeper.css"], reset_style=False)
app.add_page(plain, route="/")
