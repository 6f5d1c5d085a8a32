"""The parts of the analysis board's page."""
