"""What a worker does for the site's operator when it starts."""

import logging

from rxgames.site import hosting
from rxgames.table.workers.child import end_with_parent

log = logging.getLogger(__name__)


def start_worker() -> None:
    if warning := hosting.database_warning():
        log.error("%s", warning)
    end_with_parent()  # otherwise the worker would hold the port after its main process is killed
