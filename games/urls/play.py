from django.urls import path

from games.views.match import match_page

urlpatterns = [
    path("m/<slug:match_id>/", match_page, name="match"),
]
