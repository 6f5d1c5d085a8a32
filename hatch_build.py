"""Gives the wheel the first block of requirements.txt, so that each version is written once."""

from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Requirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        block = Path(self.root, "requirements.txt").read_text().split("\n\n")[0]
        metadata["dependencies"] = [line for line in block.splitlines() if line[0] != "#"]
