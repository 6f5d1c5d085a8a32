"""The code between the table and Reflex or HTTP: identifying visitors and checking their events."""
