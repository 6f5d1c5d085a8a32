"""The database's tables. A change here needs a migration, and a test compares the two."""

import sqlalchemy as sa

VOID = "void"
"""The stored status of a game that ended without a result."""

ALL_TIME = ""
"""The value of `day` in a row that holds an all-time best."""

UNSCORED = ""
"""The score name that marks a win from before scores were kept. Its value is the win's time."""

metadata = sa.MetaData()


# `host` is whose game it is: the only player who moved, or else the one who set it up.
# `status` is a summary's, or "void" for a game that ended without a result.
# `caveats` are a summary's, with spaces between them.
# `day` is the site's day in whose rankings a win counts.
# `timer`, `timer_offset` and `mistimed` are the fields of a `store.Timer`.
# `description` is what lists show: a `live.game_log.Description`, or empty until one is needed.
# `clearable` holds while nobody has moved in the game or put anything of their own into it.
# `revision` goes up when a game is changed other than by an action, so that it is loaded again.
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("host", sa.String, nullable=False),
    sa.Column("status", sa.String, nullable=False),
    sa.Column("level", sa.String, nullable=False),
    sa.Column("seconds", sa.Double),
    sa.Column("ranked", sa.Boolean, nullable=False),
    sa.Column("winner", sa.String, nullable=False),
    sa.Column("moved_on", sa.Boolean, nullable=False),
    sa.Column("played_at", sa.Double, nullable=False),
    sa.Column("day", sa.String, nullable=False, server_default=""),
    sa.Column("timer", sa.String, nullable=False, server_default=""),
    sa.Column("timer_offset", sa.Double, nullable=False, server_default="0"),
    sa.Column("mistimed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("clearable", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("moved_to", sa.String),
    sa.Column("description", sa.Text, nullable=False, server_default=""),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("caveats", sa.String, nullable=False, server_default=""),
)


def _index_games(name: str, *columns: str, only: sa.ColumnElement[bool]) -> None:
    sa.Index(f"ix_games_{name}", *games.c[columns], sqlite_where=only, postgresql_where=only)


_index_games("wins", "host", "kind", "level", "played_at", only=games.c.seconds.is_not(None))
_index_games("moved_to", "moved_to", only=games.c.moved_to.is_not(None))
_index_games("clearable", "played_at", "id", only=games.c.clearable == sa.true())


def _log(name: str, owner: str, owners: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column(owner, sa.ForeignKey(f"{owners}.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("version", sa.SmallInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )


actions = _log("actions", "game", "games")

# A row for everyone who has had a seat in a game. `offered` puts the game under Continue.
# The kind and the time are repeated here so that a page of a player's games is one index scan.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    sa.Column("kind", sa.String, nullable=False, server_default=""),
    sa.Column("seated", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("moved", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("offered", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("played_at", sa.Double, nullable=False, server_default="0"),
    sa.Index("ix_seats_moved", "player", "moved", "played_at", "game"),
    sa.Index("ix_seats_kind", "player", "kind", "moved", "played_at", "game"),
    sa.Index("ix_seats_offered", "player", "offered", "played_at", "game"),
)

# `game` is the room's current game. When that is pruned, the room goes with it.
# A room that has no game, or whose game was deleted, is pruned by the time `idle_since`.
rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), index=True),
    sa.Column("idle_since", sa.Double),
)

# The room that each player entered last. Its log says whether they are still a member.
members = sa.Table(
    "members",
    metadata,
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
)

room_actions = _log("room_actions", "room", "rooms")

# Each player's fastest ranked win at a level: one row for all time, and one for each day.
bests = sa.Table(
    "bests",
    metadata,
    *(sa.Column(name, sa.String, primary_key=True) for name in ("player", "kind", "level", "day")),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("played_at", sa.Double, nullable=False),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Index("ix_bests_ranking", "kind", "level", "day", "seconds", "played_at"),
    sqlite_with_rowid=False,
)

# The figures of ranked wins beside their time: see `Kind.scores`.
scores = sa.Table(
    "scores",
    metadata,
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    *(sa.Column(name, sa.String, nullable=False) for name in ("player", "kind", "level")),
    sa.Column("value", sa.Double, nullable=False),
    sa.Index("ix_scores_best", "player", "name", "kind", "level", "value"),
    sqlite_with_rowid=False,
)

# Each player's results at a level. The counts of a `stale` row are not to be trusted.
# `revision` goes up whenever a result comes or goes.
tallies = sa.Table(
    "tallies",
    metadata,
    *(sa.Column(name, sa.String, primary_key=True) for name in ("player", "kind", "level")),
    *(
        sa.Column(name, sa.Integer, nullable=False)
        for name in ("played", "won", "drawn", "streak", "longest_streak", "revision")
    ),
    sa.Column("played_at", sa.Double, nullable=False),
    sa.Column("stale", sa.Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# In these two tables, `day` is the prefix of a game's `Daily` followed by a date.
daily_setups = sa.Table(
    "daily_boards",
    metadata,
    sa.Column("day", sa.String, primary_key=True),
    sa.Column("setup", sa.Text, nullable=False),
)

daily_attempts = sa.Table(
    "daily_attempts",
    metadata,
    sa.Column("day", sa.String, primary_key=True),
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
)

# One row, which the health check writes to learn whether the database takes writes.
probes = sa.Table(
    "probes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("filler", sa.LargeBinary, nullable=False),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("nickname", sa.String, nullable=False),
    sa.Column("colour", sa.String, nullable=False),
)

# The hashes of secrets: see `logins`. A retired one has no `player`. Its row must never be deleted,
# or a player's first secret would stand for them again.
logins = sa.Table(
    "logins",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("player", sa.String, index=True),
    sa.Column("pending", sa.Boolean, nullable=False),
)

# The players who are looking for an opponent: see `tickets`.
tickets = sa.Table(
    "tickets",
    metadata,
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)

# A game that is still being prepared. `revision` is 0 while nothing has been put in it.
drafts = sa.Table(
    "drafts",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("owner", sa.String, nullable=False, index=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# Pictures and other large data: see `files`.
folders = sa.Table(
    "folders",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("owner", sa.String, index=True),
    sa.Column("source", sa.String, sa.ForeignKey("folders.id", ondelete="CASCADE"), index=True),
    sa.Column("bytes", sa.Integer, nullable=False),
    sa.Column("stored_at", sa.Double, nullable=False),
    sa.Column("drafted", sa.Boolean, nullable=False, server_default=sa.false()),
)

files = sa.Table(
    "files",
    metadata,
    sa.Column("folder", sa.ForeignKey("folders.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# `folder` is not a foreign key: a game names a derived folder before the folder is made, and still
# names it after the folder is deleted.
uses = sa.Table(
    "folder_uses",
    metadata,
    sa.Column("folder", sa.String, primary_key=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
)

draft_uses = sa.Table(
    "draft_uses",
    metadata,
    sa.Column("folder", sa.ForeignKey("folders.id", ondelete="CASCADE"), primary_key=True),
    sa.Column(
        "draft", sa.ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

# A rehearsal is deleted with its draft. One that has several rows goes with the last of its drafts.
rehearsals = sa.Table(
    "rehearsals",
    metadata,
    sa.Column("draft", sa.ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# A sign-up belongs to a `draft`, and once that is sealed to its `game`. `id` is in the QR code.
# `holds` is whether the host checks new names. `arrivals` counts everyone who has ever signed up.
signups = sa.Table(
    "signups",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("draft", sa.ForeignKey("drafts.id", ondelete="CASCADE"), index=True),
    sa.Column("game", sa.ForeignKey("games.id", ondelete="CASCADE"), index=True),
    sa.Column("host", sa.String, nullable=False),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("holds", sa.Boolean, nullable=False),
    sa.Column("arrivals", sa.Integer, nullable=False),
)

guests = sa.Table(
    "guests",
    metadata,
    sa.Column("signup", sa.ForeignKey("signups.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player", sa.String, primary_key=True, index=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("held", sa.Boolean, nullable=False),
)
