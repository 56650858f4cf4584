from datetime import date

from django.urls import path, register_converter

from . import views


class _DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return value.isoformat()


register_converter(_DayConverter, "day")

urlpatterns = [
    path("", views.puzzle, name="puzzle"),
    path("days/", views.past_days, name="puzzle-days"),
    path("<day:day>/", views.puzzle, name="puzzle-day"),
    path("<day:day>/answer/", views.answer, name="puzzle-answer"),
]
