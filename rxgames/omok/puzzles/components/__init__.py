"""The parts of the page of puzzles."""
