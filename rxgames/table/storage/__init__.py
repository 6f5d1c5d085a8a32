"""The database: its schema and migrations, and the games, players, drafts and files in it.

Games use the names below, and `drafts`, `files`, `history`, `players`, `signups` and `tickets`.
"""

from rxgames.table.storage.database import query, slow_query
from rxgames.table.storage.schema import ALL_TIME, bests, games, scores

__all__ = ["ALL_TIME", "bests", "games", "query", "scores", "slow_query"]
