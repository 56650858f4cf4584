from . import lobby, review
from .chat import ChatMessage
from .imports import ImportNote
from .match import Match, Seat, Source, Status, Terms
from .records import Game, MoveRecord
from .secret import SecretSeed
from .uptime import Heartbeat, Outage

__all__ = [
    "ChatMessage",
    "Game",
    "Heartbeat",
    "ImportNote",
    "Match",
    "MoveRecord",
    "Outage",
    "Seat",
    "SecretSeed",
    "Source",
    "Status",
    "Terms",
    "lobby",
    "review",
]
