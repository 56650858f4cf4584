from django.urls import path

from ..views import personal_data
from ..views.profile import profile

urlpatterns = [
    path("players/<name>/", profile, name="profile"),
    path("accounts/data.json", personal_data.download, name="export-data"),
    path("accounts/delete/", personal_data.delete, name="delete-account"),
]
