"""Records kept up to date with each result, games' timers, clearing, and the health check's row.

Games that are already stored do not become clearable. Tallies start out stale, so each is counted
when its player first looks at it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_WINS = "ranked AND seconds > 0"
_DAY_PLAYED = {
    "sqlite": "date(played_at, 'unixepoch')",
    "postgresql": "to_char(to_timestamp(played_at) AT TIME ZONE 'UTC', 'YYYY-MM-DD')",
}


def upgrade() -> None:
    for name, kind, default in (
        ("day", sa.String, ""),
        ("timer", sa.String, ""),
        ("timer_offset", sa.Double, "0"),
        ("mistimed", sa.Boolean, sa.false()),
        ("clearable", sa.Boolean, sa.false()),
    ):
        op.add_column("games", sa.Column(name, kind, nullable=False, server_default=default))
    op.add_column("games", sa.Column("moved_to", sa.String))
    op.drop_index("ix_games_level_seconds", "games")
    _index_games("wins", ["host", "kind", "level", "played_at"], "seconds IS NOT NULL")
    _index_games("moved_to", ["moved_to"], "moved_to IS NOT NULL")
    is_true = "clearable = 1" if op.get_bind().dialect.name == "sqlite" else "clearable"
    _index_games("clearable", ["played_at", "id"], is_true)
    _add_bests()
    _add_tallies()
    probes = op.create_table(
        "probes",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("filler", sa.LargeBinary, nullable=False),
    )
    op.bulk_insert(probes, [{"id": 1, "filler": b""}])


def _index_games(name: str, columns: list[str], where: str) -> None:
    only = sa.text(where)
    op.create_index(f"ix_games_{name}", "games", columns, sqlite_where=only, postgresql_where=only)


def _add_bests() -> None:
    op.create_table(
        "bests",
        *(sa.Column(name, sa.String, primary_key=True) for name in ("player", "kind", "level")),
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sqlite_with_rowid=False,
    )
    daily = "SELECT min(day) FROM daily_attempts WHERE game = games.id"
    played = _DAY_PLAYED[op.get_bind().dialect.name]
    op.execute(f"UPDATE games SET day = coalesce(({daily}), {played}) WHERE {_WINS}")
    for day, group in (("''", "host, kind, level"), ("day", "host, kind, level, day")):
        op.execute(
            f"""
            INSERT INTO bests SELECT host, kind, level, {day}, seconds, played_at, id FROM (
                SELECT host, kind, level, day, seconds, played_at, id,
                    row_number() OVER (PARTITION BY {group} ORDER BY seconds, played_at) AS place
                FROM games WHERE {_WINS}
            ) AS wins WHERE place = 1
            """
        )
    op.create_index("ix_bests_game", "bests", ["game"])
    op.create_index("ix_bests_ranking", "bests", ["kind", "level", "day", "seconds", "played_at"])


def _add_tallies() -> None:
    counts = ("played", "won", "drawn", "streak", "longest_streak", "revision")
    op.create_table(
        "tallies",
        *(sa.Column(name, sa.String, primary_key=True) for name in ("player", "kind", "level")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("stale", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO tallies
        SELECT DISTINCT seats.player, games.kind, games.level, 0, 0, 0, 0, 0, 0, 0, 1 = 1
        FROM seats JOIN games ON games.id = seats.game
        WHERE seats.moved AND games.status NOT IN ('ready', 'playing')
        """
    )
