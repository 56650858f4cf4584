from django.urls import path

from . import views

urlpatterns = [
    path("", views.learn, name="learn"),
    path("rules/", views.rules, name="rules"),
    path("glossary/", views.glossary, name="glossary"),
    path("strategy-course/", views.strategy_course, name="strategy-course"),
    path("strategy-course/<slug:slug>/", views.strategy_lesson, name="strategy-lesson"),
    path("<slug:slug>/", views.lesson, name="lesson"),
    path("<slug:slug>/<slug:name>/answer/", views.answer, name="lesson-answer"),
]
