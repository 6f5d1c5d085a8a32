"""The prize draw: shuffled cards whose outcome is sealed before the first pick."""
