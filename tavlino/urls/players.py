from django.urls import path

from ..views import personal_data, programs
from ..views.profile import profile

urlpatterns = [
    path("players/<name>/", profile, name="profile"),
    path("accounts/data.json", personal_data.download, name="export-data"),
    path("accounts/delete/", personal_data.delete, name="delete-account"),
    path("accounts/tokens/", programs.token_page, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", programs.revoke, name="token-revoke"),
    path("accounts/bot/", programs.become_bot, name="become-bot"),
]
