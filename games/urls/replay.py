from django.urls import path

from games.views import batches, downloads
from games.views.imports import import_page, remove_import
from games.views.replay import match_file, replay_page
from games.views.verify import dice_file, verify_page

urlpatterns = [
    path("m/<slug:match_id>/replay/", replay_page, name="replay"),
    path("m/<slug:match_id>/match.mat", match_file, name="match-file"),
    path("m/<slug:match_id>/match.sgf", downloads.sgf_file, name="match-sgf"),
    path("matches.zip", downloads.archive, name="match-archive"),
    path("m/<slug:match_id>/verify/", verify_page, name="verify"),
    path("m/<slug:match_id>/dice.json", dice_file, name="dice-record"),
    path("import/", import_page, name="import"),
    path("import/batches/", batches.begin, name="import-begin"),
    path("import/batches/<slug:batch_id>/", batches.report, name="import-batch"),
    path("import/batches/<slug:batch_id>/<int:number>/", batches.add_piece, name="import-piece"),
    path("import/<slug:match_id>/delete/", remove_import, name="import-delete"),
]
