from django.urls import path

from .views import club, desk, files, setup, tournament

urlpatterns = [
    path("clubs/", club.directory, name="clubs"),
    path("clubs/new/", club.found, name="club-new"),
    path("c/<slug:slug>/", club.page, name="club"),
    path("c/<slug:slug>/members/", club.members, name="club-members"),
    path("c/<slug:slug>/settings/", club.settings, name="club-settings"),
    path("c/<slug:slug>/join/<slug:invitation>/", club.invitation, name="club-invitation"),
    path("tournaments/new/", setup.create, name="tournament-new"),
    path("tournaments/estimate/", setup.estimate, name="tournament-estimate"),
    path("t/<slug:tournament_id>/", tournament.page, name="tournament"),
    path("t/<slug:tournament_id>/live/", tournament.live, name="tournament-live"),
    path("t/<slug:tournament_id>/step/", tournament.step, name="tournament-step"),
    path("t/<slug:tournament_id>/log/", tournament.log, name="tournament-log"),
    path("t/<slug:tournament_id>/screen/", tournament.screen, name="tournament-screen"),
    path("t/<slug:tournament_id>/sheet/", tournament.sheet, name="tournament-sheet"),
    path("t/<slug:tournament_id>/settings/", setup.edit, name="tournament-settings"),
    path("t/<slug:tournament_id>/desk/", desk.page, name="tournament-desk"),
    path("t/<slug:tournament_id>/p/<slug:pairing_id>/", desk.pairing, name="tournament-pairing"),
    path("t/<slug:tournament_id>/results.csv", files.results, name="tournament-results"),
    path("t/<slug:tournament_id>/event.ics", files.calendar, name="tournament-calendar"),
    path("t/<slug:tournament_id>/qr.svg", files.qr_code, name="tournament-qr"),
    path("m/<slug:match_id>/tournament/", tournament.of_match, name="match-tournament"),
]
