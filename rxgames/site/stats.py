"""`rxgames stats`: how much the site is used. It names nobody, and is safe while the site runs."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import sqlalchemy as sa

from rxgames.site import upkeep
from rxgames.table import days, settings
from rxgames.table.storage.database import slow_query
from rxgames.table.storage.schema import games, seats

_DAYS = 14


def stats() -> None:
    upkeep.run("stats", _print)


@slow_query
def _print(db: sa.Connection) -> None:
    recent = days.back_from(days.today(), _DAYS + 1)
    players = db.scalar(sa.select(sa.func.count(seats.c.player.distinct())).where(seats.c.moved))
    played, totals = _games(db, recent), Counter[str]()
    for (_day, kind), count in played.items():
        totals[kind] += count
    print(f"Players: {players:,}")
    print(f"Games: {totals.total():,}, by the day of their last move ({settings.time_zone()})\n")
    kinds = sorted(totals)
    rows = [(day, [f"{played[day, kind]:,}" for kind in kinds]) for day in recent]
    rows[-1] = "earlier", rows[-1][1]
    for name, cells in [("", kinds), *rows, ("all", [f"{totals[kind]:,}" for kind in kinds])]:
        print(f"{name:10}", *(cell.rjust(13) for cell in cells))
    sizes = {
        "database": _database_bytes(db),
        "gallery": _bytes_in(settings.pictures().rglob("*")),
        "build": _bytes_in((settings.home() / "build").rglob("*")),
    }
    print("\nDisk:", ", ".join(f"{name} {size / 1e6:,.1f} MB" for name, size in sizes.items()))


def _games(db: sa.Connection, recent: list[str]) -> Counter[tuple[str, str]]:
    """The games in which someone has moved, by day and kind. The last day has all before it."""
    ends = [(games.c.played_at < days.end_of(one), one) for one in reversed(recent)]
    day = sa.case(*ends, else_=recent[0])
    moved = sa.exists().where(seats.c.game == games.c.id, seats.c.moved)
    rows = sa.select(day.label("day"), games.c.kind).where(moved).subquery()
    counts = db.execute(sa.select(*rows.c, sa.func.count()).group_by(*rows.c))
    return Counter({(row.day, row.kind): row[-1] for row in counts})


def _database_bytes(db: sa.Connection) -> int:
    if db.dialect.name != "sqlite":
        return db.scalar(sa.text("SELECT pg_database_size(current_database())"))
    return _bytes_in(Path(f"{db.engine.url.database}{ending}") for ending in ("", "-wal"))


def _bytes_in(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files if file.is_file())
