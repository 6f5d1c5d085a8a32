"""The site's pages."""

from rxgames.site.games import PAGES
from rxgames.site.history.page import HISTORY
from rxgames.site.lobby import LOBBY, MISSING
from rxgames.site.records.page import RECORDS

INNER_PAGES = [*PAGES, HISTORY, RECORDS]
MENU = [page for page in INNER_PAGES if not page.under]
EVERY_PAGE = [LOBBY, *INNER_PAGES, MISSING]
