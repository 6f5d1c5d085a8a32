"""The records page: a player's own results, and the Minesweeper rankings."""
