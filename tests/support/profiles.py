"""Chromium's profiles, used again by later tests.

A page opens sooner where its scripts are cached and its process is running. So a profile is kept
after a test, with one small page that keeps its process alive, and is emptied before the next.
"""

from collections import defaultdict

from tests.support.browser import KEEP_SOCKET


class Profiles:
    def __init__(self, browser, origin):
        self._browser, self._origin = browser, origin
        self._spare = defaultdict(list)
        self._in_use = []
        self._to_close = set()

    def new(self, options):
        """A profile that has never been to the site."""
        self._to_close.add(context := self._make(options))
        return context

    def empty(self, options):
        """A profile in which the site has stored nothing, although its files may be cached."""
        if spare := self._spare[repr(options)]:
            context = spare.pop()
            context.pages[0].evaluate("localStorage.clear()")
            context.clear_cookies()
        else:
            context = self._make(options)
            context.new_page().goto(f"{self._origin}/manifest.json")
            context.on("page", lambda page: page.on("framenavigated", self._note_address))
        self._in_use.append((context, spare))
        return context

    def take_back(self):
        while self._in_use:
            context, spare = self._in_use.pop()
            if context not in self._to_close:
                for page in context.pages[1:]:
                    page.close()
                spare.append(context)
        while self._to_close:
            self._to_close.pop().close()

    def _make(self, options):
        context = self._browser.new_context(**options)
        context.add_init_script(KEEP_SOCKET)
        return context

    def _note_address(self, frame):
        """Only the site's storage is emptied, so a profile that has been elsewhere is closed."""
        if not frame.url.startswith(self._origin):
            self._to_close.add(frame.page.context)
