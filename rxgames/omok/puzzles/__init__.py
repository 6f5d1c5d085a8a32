"""Omok puzzles: a position with a forced win, to be played out against the best defence.

`judge` answers a player's move, and finds the wins that players let go in their own games. The
`collection` has the puzzles that come with the site.
"""
