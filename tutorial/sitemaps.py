from typing import TYPE_CHECKING

from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from .course.lesson import Lesson, lessons_of_both_courses

if TYPE_CHECKING:
    _Sitemap = Sitemap[str | Lesson]
else:
    _Sitemap = Sitemap


class CourseSitemap(_Sitemap):
    i18n = True
    alternates = True

    def items(self) -> list[str | Lesson]:
        return [
            "learn",
            "strategy-course",
            *lessons_of_both_courses().values(),
            "rules",
            "glossary",
        ]

    def location(self, item: str | Lesson) -> str:
        return reverse(item) if isinstance(item, str) else item.get_absolute_url()


SITEMAPS = {"course": CourseSitemap}
