"""Minesweeper logic: odds, hints, the review's verdicts, no-guess boards, 3BV and ZiNi.

View rows are strings of `#` (covered), `F` (flag), `?` (question mark) and `0` to `8`. Layout rows
are strings of `*` (mine) and `.`. Whatever reads a view sees only what the player sees, and does
not trust the flags. Time limits are in seconds. Results and errors can be pickled.
"""
