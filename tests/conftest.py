import gc
import os
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

from rxgames.table.workers import pool

pytest_plugins = ["tests.support.served"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--served", action="store_true", help="also test the running site")
    parser.addoption("--slow", action="store_true", help="run every case of the long tests")
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


def pytest_collection_modifyitems(items):
    """Files that use a server come first, so that no worker is left with a long one at the end."""
    served = {item.path for item in items if "site" in getattr(item, "fixturenames", ())}
    items.sort(key=lambda item: item.path not in served)


def pytest_collection_finish():
    """What is imported by now stays, so the garbage collector need not look at it again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    # The reference files are not part of the project, so a machine may well be without them.
    if (
        report.skipped
        and item.config.getoption("--no-skips")
        and "shared/data" not in report.longrepr[2]
    ):
        report.outcome, report.longrepr = "failed", report.longrepr[2]
    return report


def pytest_terminal_summary(terminalreporter):
    """One line for all the tests that were skipped. `-rs` lists them."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if reasons:
        counts = (f"{count} ({reason})" for reason, count in reasons.most_common())
        terminalreporter.write_line(f"Skipped: {', '.join(counts)}", yellow=True)


@pytest.fixture(scope="session", autouse=True)
def _own_data(tmp_path_factory):
    """No test touches the games of whoever runs it."""
    ours = ("RXGAMES_DATABASE_URL", "RXGAMES_PUBLIC_URL", "RXGAMES_PICTURES", "RXGAMES_TIME_ZONE")
    for name in (*ours, "DATABASE_URL", "REFLEX_REDIS_URL"):
        os.environ.pop(name, None)
    os.environ["RXGAMES_HOME"] = str(tmp_path_factory.mktemp("home"))
    yield
    pool.close()


@pytest.fixture(scope="session")
def shared_data():
    """Public reference files, which live beside the checkout and are not part of it."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference files in ../shared/data are missing")
    return folder
