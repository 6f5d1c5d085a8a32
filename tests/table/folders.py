from unittest.mock import patch

from rxgames.table.storage import pruning


async def sweep():
    """What the site does every hour, as if every folder were older than that."""
    with patch.object(pruning, "_GRACE_SECONDS", 0):
        await pruning.delete_unused_folders()
