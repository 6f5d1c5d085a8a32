"""A draw: labels on shuffled cards, fixed once they are dealt."""
