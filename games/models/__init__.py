from .chat import ChatMessage
from .imports import ImportNote
from .lobby import Answer, Audience, Block, Challenge, Complaint, Report
from .match import NOT_STARTED, UNFINISHED, Match, Seat, Source, Status, Terms
from .records import Game, MoveRecord
from .review import Blunder, GameReview, GradingUse
from .secret import SecretSeed
from .uptime import Heartbeat, Outage, SeatOutage, Server

__all__ = [
    "NOT_STARTED",
    "UNFINISHED",
    "Answer",
    "Audience",
    "Block",
    "Blunder",
    "Challenge",
    "ChatMessage",
    "Complaint",
    "Game",
    "GameReview",
    "GradingUse",
    "Heartbeat",
    "ImportNote",
    "Match",
    "MoveRecord",
    "Outage",
    "Report",
    "Seat",
    "SeatOutage",
    "SecretSeed",
    "Server",
    "Source",
    "Status",
    "Terms",
]
