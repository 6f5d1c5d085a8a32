from rxgames.config import configure

config = configure()
