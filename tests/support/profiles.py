"""Chromium's profiles, used again by later tests.

A page opens sooner where its scripts are cached and its process is running. So a profile is kept
after a test, with one small page that keeps its process alive, and is emptied before the next.
"""

from collections import defaultdict
from functools import partial

from tests.support.browser import KEEP_SOCKET, LAPTOP, PHONE


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._spare = defaultdict(list)
        self._in_use = []
        self._to_close = set()

    def new_page(self, options):
        """In a profile that has never been to the site."""
        self._to_close.add(context := self._make(options))
        return context.new_page()

    def empty_page(self, origin, options):
        """In a profile in which the site has stored nothing, although its files may be cached.

        Only this page gets the viewport, so that one profile serves every size.
        """
        usual = options | {"viewport": (PHONE if options.get("is_mobile") else LAPTOP)["viewport"]}
        if spare := self._spare[repr((origin, sorted(usual.items())))]:
            context = spare.pop()
            context.pages[0].evaluate("localStorage.clear()")
            context.clear_cookies()
        else:
            context = self._make(usual)
            context.new_page().goto(f"{origin}/manifest.json")
            note = partial(self._note_address, origin)
            context.on("page", lambda page: page.on("framenavigated", note))
        self._in_use.append((context, spare))
        page = context.new_page()
        if usual != options:
            page.set_viewport_size(options["viewport"])
        return page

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

    def _note_address(self, origin, frame):
        """Only the site's storage is emptied, so a profile that has been elsewhere is closed."""
        if not frame.url.startswith(origin):
            self._to_close.add(frame.page.context)
