"""The form for a new puzzle: its `listing` of pictures, and a `state` of its own."""
