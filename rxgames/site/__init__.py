"""The pages and services around the games."""
