from django.urls import path

from . import views

urlpatterns = [
    path("", views.notice_list, name="notices"),
    path("settings/", views.notice_settings, name="notices-settings"),
    path("unsubscribe/<key>/", views.unsubscribe, name="notices-unsubscribe"),
    path("push/", views.push_state, name="push-state"),
    path("push/on/", views.push_on, name="push-on"),
    path("push/off/", views.push_off, name="push-off"),
]
