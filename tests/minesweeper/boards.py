"""Layouts as addresses, and boards as a browser puts them together."""

import struct


def mbf(width, height, mines):
    places = (byte for row, col in mines for byte in (col, row))
    return struct.pack(">BBH", width, height, len(mines)) + bytes(places)


def address(rows):
    mines = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "*"]
    return f"board={mbf(len(rows[0]), len(rows), mines).hex()}"


def compose(snapshot, *layers):
    cells = list(snapshot)
    for run in filter(None, ",".join(layers).split(",")):
        index, faces = run.split(":")
        cells[int(index) : int(index) + len(faces)] = faces
    return "".join(cells)
