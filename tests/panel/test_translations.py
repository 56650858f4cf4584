import re

import pytest
from django.utils.translation.trans_real import DjangoTranslation

from games.models import Report


@pytest.mark.parametrize("language", ["es", "eu"])
def test_every_text_that_the_panel_shows_is_translated(
    panel, crawl, busy_site, monkeypatch, language
):
    missing = set()

    def noting(translate):
        def wrapper(catalogue, message, *plural):
            text = translate(catalogue, message, *plural)
            known = message in catalogue._catalog or (message, 0) in catalogue._catalog
            if not known and re.search("[a-z]{2}", message):
                missing.add(message)
            return text

        return wrapper

    for name in ("gettext", "ngettext"):
        monkeypatch.setattr(DjangoTranslation, name, noting(getattr(DjangoTranslation, name)))
    headers = {"accept-language": language}
    for fields in (
        {"action": "close"},
        {},
        {"action": "close", "_selected_action": Report.objects.get().pk},
    ):
        panel.post("/admin/games/report/", {"index": 0, **fields}, headers=headers, follow=True)
    for path in ("/admin/games/match/?q=nobody", "/admin/games/match/unknown/change/"):
        panel.get(path, headers=headers, follow=True)
    crawl(language)
    assert not missing, sorted(missing)
