"""Fuzzing of everything that reads what users bring. `make fuzz` runs it."""
