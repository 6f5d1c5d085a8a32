"""What can be taken away from a draw: its results, its receipt and its single-use links."""
