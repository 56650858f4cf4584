from django.urls import path

from . import views

urlpatterns = [
    path("", views.learn, name="learn"),
    path("rules/", views.rules, name="rules"),
    path("glossary/", views.glossary, name="glossary"),
    path("<slug:slug>/", views.lesson, name="lesson"),
    path("<slug:slug>/<slug:name>/answer/", views.answer, name="lesson-answer"),
]
