from typing import TYPE_CHECKING

from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from tutorial import sitemaps as course

if TYPE_CHECKING:
    _Sitemap = Sitemap[str]
else:
    _Sitemap = Sitemap


class PagesSitemap(_Sitemap):
    def items(self) -> list[str]:
        return ["home", "lobby", "clubs", "study", "import", "leaderboard", "ratings"]

    def location(self, item: str) -> str:
        return reverse(item)


class _PuzzleSitemap(PagesSitemap):
    i18n = True
    alternates = True
    changefreq = "daily"

    def items(self) -> list[str]:
        return ["puzzle"]


SITEMAPS = {"pages": PagesSitemap, "puzzle": _PuzzleSitemap, **course.SITEMAPS}
