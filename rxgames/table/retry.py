"""Retrying background work. Nobody awaits such work, so nobody would otherwise see it fail."""

import logging
from collections.abc import Awaitable, Callable

import tenacity

from rxgames.table.rules.actions import Refused

_FIRST_PAUSE = 2
_LONGEST_PAUSE = 30
_PROMPT_ATTEMPTS = 5

log = logging.getLogger(__name__)


async def retry_forever(
    work: Callable[[], Awaitable[None]],
    *,
    on_failure: Callable[[BaseException | None], None] = lambda _error: None,
    slow_down: bool = False,
) -> None:
    """Call `work` again after every failure, until it returns or this is cancelled.

    A refusal means that the database or the pool is in trouble, which may end at any moment. So it
    is followed by short pauses: for ever, or with `slow_down` only for the first few attempts.
    """

    def pause(state: tenacity.RetryCallState) -> float:
        is_prompt = not slow_down or state.attempt_number <= _PROMPT_ATTEMPTS
        if isinstance(_error(state), Refused) and is_prompt:
            return _FIRST_PAUSE
        return tenacity.wait_exponential(_FIRST_PAUSE, max=_LONGEST_PAUSE)(state)

    def report(state: tenacity.RetryCallState) -> None:
        if isinstance(error := _error(state), Refused):
            log.warning("A background task has to wait: %s", error)
        else:
            log.error("A background task failed, and will be tried again", exc_info=error)
        on_failure(error)

    async for attempt in tenacity.AsyncRetrying(wait=pause, before_sleep=report):
        with attempt:
            await work()


def _error(state: tenacity.RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None
