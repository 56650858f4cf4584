from django.urls import path

from games.views.lobby import conduct, days, hall, invitation, ranking, start

urlpatterns = [
    path("play/", hall.lobby, name="lobby"),
    path("play/lists/", hall.lists, name="lobby-lists"),
    path("play/ai/", start.play_ai, name="play-ai"),
    path("play/friend/", start.play_friend, name="play-friend"),
    path("play/challenge/", start.challenge_player, name="challenge"),
    path("play/here/", start.play_here, name="play-here"),
    path("play/next/", days.next_match, name="next-match"),
    path("play/holiday/", days.holiday, name="holiday"),
    path("i/<slug:code>/", invitation.invitation, name="invitation"),
    path("i/<slug:code>/status/", invitation.status, name="invitation-status"),
    path("i/<slug:code>/accept/", invitation.accept, name="invitation-accept"),
    path("i/<slug:code>/dismiss/", invitation.dismiss, name="invitation-dismiss"),
    path("m/<slug:match_id>/report/", conduct.report, name="report"),
    path("blocks/", conduct.blocks, name="blocks"),
    path("blocks/add/", conduct.block, name="block"),
    path("blocks/remove/", conduct.unblock, name="unblock"),
    path("following/", conduct.following, name="following"),
    path("following/add/", conduct.follow, name="follow"),
    path("following/remove/", conduct.unfollow, name="unfollow"),
    path("leaderboard/", ranking.leaderboard, name="leaderboard"),
    path("ratings/", ranking.ratings, name="ratings"),
]
