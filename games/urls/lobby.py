from django.urls import path

from games.views.lobby import hall, invitation, start

urlpatterns = [
    path("play/", hall.lobby, name="lobby"),
    path("play/ai/", start.play_ai, name="play-ai"),
    path("play/friend/", start.play_friend, name="play-friend"),
    path("play/challenge/", start.challenge_player, name="challenge"),
    path("i/<slug:code>/", invitation.invitation, name="invitation"),
    path("i/<slug:code>/status/", invitation.status, name="invitation-status"),
    path("i/<slug:code>/accept/", invitation.accept, name="invitation-accept"),
    path("i/<slug:code>/dismiss/", invitation.dismiss, name="invitation-dismiss"),
]
