from django.contrib.sitemaps.views import sitemap
from django.urls import path
from django.views.generic import TemplateView

from ..sitemaps import SITEMAPS
from ..views import install
from ..views.home import home

urlpatterns = [
    path("", home, name="home"),
    path("study/", TemplateView.as_view(template_name="pages/study.html"), name="study"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("service-worker.js", install.service_worker),
    path("sitemap.xml", sitemap, {"sitemaps": SITEMAPS}, name="sitemap"),
    path(
        "robots.txt",
        TemplateView.as_view(template_name="pages/robots.txt", content_type="text/plain"),
    ),
]
