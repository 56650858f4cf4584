from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from ..views.home import home

urlpatterns = [
    path("", include("tavlino.urls.pages")),
    path("", include("tavlino.urls.players")),
    path("", include("tavlino.urls.operations")),
    path("", include("accounts.urls")),
    path("", include("games.urls.play")),
    path("", include("games.urls.lobby")),
    path("", include("games.urls.replay")),
    path("", include("games.urls.review")),
    path("notices/", include("notices.urls")),
    path("", include("clubs.urls")),
    path("practice/", include("tutorial.practice_urls")),
    path("api/v1/", include("tavlino.api.urls")),
    path("admin/", admin.site.urls),
    *i18n_patterns(
        path("", home, name="home-in-language"),
        path("learn/", include("tutorial.urls")),
        path("puzzle/", include("tutorial.daily.urls")),
        path("texts.js", JavaScriptCatalog.as_view(packages=["games"]), name="browser-texts"),
    ),
]
