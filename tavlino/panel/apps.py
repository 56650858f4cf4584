from django.contrib import admin
from django.contrib.admin.apps import SimpleAdminConfig


class PanelConfig(SimpleAdminConfig):
    """Django's admin with no discovery: the panel holds the models named here and no other."""

    default_site = "tavlino.panel.site.PanelSite"

    def ready(self) -> None:
        super().ready()
        from . import clubs, log, matches, notices, players, records, reports

        for page in (
            players.PlayerAdmin,
            matches.MatchAdmin,
            records.RecordAdmin,
            clubs.ClubAdmin,
            clubs.TournamentAdmin,
            reports.ReportAdmin,
            notices.NoticeAdmin,
            log.LogAdmin,
        ):
            admin.site.register(page.shows, page)
