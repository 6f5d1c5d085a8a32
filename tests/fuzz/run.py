"""`python -m tests.fuzz.run SECONDS [NAME …]` fuzzes each reader for so long, guided by coverage.

The inputs that reach new code, and any that crash, are kept in `.fuzz/NAME`.
"""

import subprocess
import sys
from pathlib import Path

SLOWEST_SECONDS = 20


def fuzz(seconds, name):
    import atheris

    with atheris.instrument_imports(include=["rxgames", "sgfmill"]):
        from tests.fuzz.targets import TARGETS

    (corpus := Path(".fuzz", name, "inputs")).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = {
        "max_total_time": seconds,
        "timeout": SLOWEST_SECONDS,
        "artifact_prefix": f"{corpus.parent}/",
        "verbosity": 0,
        "print_final_stats": 1,
    }
    flags = (f"-{option}={value}" for option, value in options.items())
    atheris.Setup([name, str(corpus), *flags], TARGETS[name].run)
    atheris.Fuzz()


def main(seconds, *names):
    """The fuzzer ends its process, so each reader gets one of its own."""
    if len(names) == 1:
        return fuzz(seconds, *names)
    from tests.fuzz.targets import TARGETS

    failed = []
    for name in names or TARGETS:
        print(f"\n# {name}", flush=True)
        if subprocess.call([sys.executable, "-m", "tests.fuzz.run", seconds, name]):
            failed.append(name)
    return f"These failed: {', '.join(failed)}" if failed else None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
