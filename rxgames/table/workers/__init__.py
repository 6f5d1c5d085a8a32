"""What keeps a server process responsive: the process pool, limits, retries and a bounded cache."""

from typing import TYPE_CHECKING

from rxgames.table.workers.cache import Cache

if TYPE_CHECKING:  # imported lazily, or every process of the pool would load it and asyncio
    from rxgames.table.workers import limits

__all__ = ["Cache", "limits"]
