"""`python -m benchmarks [NAME …]` runs the benchmarks, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

_ALL = sorted(
    file.stem
    for file in Path(__file__).parent.glob("[a-z]*.py")
    if '__name__ == "__main__"' in file.read_text(encoding="utf-8")
)

failed = False
for name in sys.argv[1:] or _ALL:
    print(f"\n# {name}", flush=True)
    failed |= subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]) != 0
sys.exit(failed)
