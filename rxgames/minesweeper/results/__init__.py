"""What is said of a finished game: its figures, its review and its rank."""
