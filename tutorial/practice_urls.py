from django.urls import path

from .practice import deck_views, drill_views, saved_views, views

urlpatterns = [
    path("", views.practice, name="practice"),
    path("<int:blunder_id>/answer/", views.answer, name="practice-answer"),
    path("adopt/<slug:match_id>/<int:number>/", views.adopt, name="practice-adopt"),
    path("decks/", deck_views.decks, name="practice-decks"),
    path("decks/<slug:name>/", deck_views.deck, name="practice-deck"),
    path("decks/<slug:name>/answer/", deck_views.answer, name="practice-deck-answer"),
    path("drill/<slug:name>/", drill_views.drill, name="practice-drill"),
    path("save/", saved_views.save, name="practice-save"),
    path("saved/", saved_views.practise, name="practice-saved"),
    path("saved/all/", saved_views.listing, name="practice-saved-list"),
    path("saved/<int:card_id>/answer/", saved_views.answer, name="practice-saved-answer"),
    path("saved/<int:card_id>/remove/", saved_views.remove, name="practice-saved-remove"),
]
