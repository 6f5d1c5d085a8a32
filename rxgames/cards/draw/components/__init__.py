"""The parts of the draw's page."""
