from django.urls import path

from .practice import views

urlpatterns = [
    path("", views.practice, name="practice"),
    path("<int:blunder_id>/answer/", views.answer, name="practice-answer"),
    path("adopt/<slug:match_id>/<int:number>/", views.adopt, name="practice-adopt"),
]
