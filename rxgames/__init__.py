"""Table games on Reflex."""
