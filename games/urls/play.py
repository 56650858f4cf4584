from django.urls import path

from games.views.match import match_page, moves

urlpatterns = [
    path("m/<slug:match_id>/", match_page, name="match"),
    path("m/<slug:match_id>/moves/", moves, name="match-moves"),
]
