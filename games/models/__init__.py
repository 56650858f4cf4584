from . import rows
from .batches import BatchEntry, BatchPiece, ImportBatch, Outcome
from .chat import ChatMessage
from .follows import Follow
from .holidays import Holiday
from .imports import ImportNote, ImportOrigin
from .lobby import Answer, Audience, Block, Challenge, Complaint, Report
from .match import NOT_STARTED, UNFINISHED, Match, Seat, Source, Status, Terms
from .records import Game, MoveRecord
from .regime import BY_DAYS, Purpose, Regime
from .review import Blunder, GameReview, GradingUse
from .rollouts import Rollout
from .secret import SecretSeed
from .sums import ClaimedName, SeatSums
from .uptime import Heartbeat, Outage, SeatOutage, Server

__all__ = [
    "BY_DAYS",
    "NOT_STARTED",
    "UNFINISHED",
    "Answer",
    "Audience",
    "BatchEntry",
    "BatchPiece",
    "Block",
    "Blunder",
    "Challenge",
    "ChatMessage",
    "ClaimedName",
    "Complaint",
    "Follow",
    "Game",
    "GameReview",
    "GradingUse",
    "Heartbeat",
    "Holiday",
    "ImportBatch",
    "ImportNote",
    "ImportOrigin",
    "Match",
    "MoveRecord",
    "Outage",
    "Outcome",
    "Purpose",
    "Regime",
    "Report",
    "Rollout",
    "Seat",
    "SeatOutage",
    "SeatSums",
    "SecretSeed",
    "Server",
    "Source",
    "Status",
    "Terms",
    "rows",
]
