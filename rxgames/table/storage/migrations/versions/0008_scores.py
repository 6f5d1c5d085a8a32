"""The figures of ranked wins beside their time.

Computing them needs a replay. So the wins that are already stored only get a row that marks them as
unscored. Each is replayed when its player next looks at the records.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "scores",
        sa.Column("game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE")),
        *(
            sa.Column(name, sa.String, nullable=False)
            for name in ("name", "player", "kind", "level")
        ),
        sa.Column("value", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("game", "name"),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO scores SELECT id, '', host, kind, level, seconds FROM games
        WHERE kind = 'minesweeper' AND ranked AND seconds > 0
        """
    )
    op.create_index("ix_scores_best", "scores", ["player", "name", "kind", "level", "value"])
