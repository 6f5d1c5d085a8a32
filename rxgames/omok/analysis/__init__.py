"""The analysis board: a position to try variations on, with the engine's advice."""
