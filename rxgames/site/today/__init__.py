"""The top of the lobby: the day's three puzzles, the streak, and the time to the next day."""
