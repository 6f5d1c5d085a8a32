import asyncio
import os
import time

import pytest

from rxgames.table import Refused
from rxgames.table.pool import Lane


async def test_a_job_that_overruns_or_crashes_is_refused_and_the_next_one_runs():
    lane = Lane(1, seconds=1, niceness=0)
    try:
        for job in (lane.run(time.sleep, 60), lane.run(os._exit, 1)):
            with pytest.raises(Refused, match="could not finish"):
                await asyncio.wait_for(job, 30)
        assert await lane.run(os.getpid) != os.getpid()
    finally:
        lane.close()
