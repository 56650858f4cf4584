from django.urls import re_path

from .lobby_socket import LobbySocket
from .match_socket import MatchSocket
from .notice_socket import NoticeSocket

urlpatterns = [
    re_path(r"^ws/m/(?P<match_id>[A-Za-z0-9]{1,16})/$", MatchSocket.as_asgi()),
    re_path(r"^ws/lobby/$", LobbySocket.as_asgi()),
    re_path(r"^ws/me/$", NoticeSocket.as_asgi()),
]
