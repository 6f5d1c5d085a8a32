"""Servers, browsers and sockets for the tests and the benchmarks."""
