from django.urls import path

from games.views import analysis, coach, final_card, picture, play_on, report, review, rollouts

urlpatterns = [
    path("analysis/", analysis.analysis_page, name="analysis"),
    path("analysis/ask/", analysis.analyse, name="analysis-ask"),
    path("analysis/position/", analysis.position, name="analysis-position"),
    path("analysis/rollout/", rollouts.look_deeper, name="rollout"),
    path("play/on/", play_on.play_on, name="play-on"),
    path("my-game/", report.my_game, name="my-game"),
    path("my-game/names/", report.names, name="my-names"),
    path("position.png", picture.position_picture, name="position-picture"),
    path("m/<slug:match_id>/review/", review.overview, name="review"),
    path("m/<slug:match_id>/review/card/", final_card.review_in_brief, name="review-card"),
    path("m/<slug:match_id>/review/<int:seq>/", review.decision, name="review-decision"),
    path("m/<slug:match_id>/review/verdicts/<int:page>/", review.verdicts, name="review-verdicts"),
    path("m/<slug:match_id>/coach/hint/", coach.hint, name="coach-hint"),
    path("m/<slug:match_id>/coach/check/", coach.check, name="coach-check"),
]
