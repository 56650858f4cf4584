"""Why a club or a tournament refuses a request."""

from enum import StrEnum
from http import HTTPStatus

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from accounts.refusals import RefusalError

from .draws.event import Objection


class Reason(StrEnum):
    NEEDS_ACCOUNT = "needs_account"
    MEMBERS_ONLY = "members_only"
    NOT_A_DIRECTOR = "not_a_director"
    NOT_THE_OWNER = "not_the_owner"
    NOT_YOUR_PAIRING = "not_your_pairing"
    NEEDS_INVITATION = "needs_invitation"
    CLOSED = "closed"
    INVALID = "invalid"
    STALE = "stale"
    REDRAWN = "redrawn"
    TOO_MANY_CLUBS = "too_many_clubs"
    TOO_MANY_EVENTS = "too_many_events"
    TOO_MANY_SEASONS = "too_many_seasons"
    CLUB_FULL = "club_full"
    OWNER_STAYS = "owner_stays"
    OUTSIDERS_ENTERED = "outsiders_entered"
    ENDED = "ended"
    TOO_FEW = "too_few"
    ENTRIES_CLOSED = "entries_closed"
    NO_BOTS = "no_bots"
    BOT_KEEPS_NAME = "bot_keeps_name"
    ALREADY_ENTERED = "already_entered"
    BAD_NAME = "bad_name"
    NAME_TAKEN = "name_taken"
    ALREADY_CLAIMED = "already_claimed"
    BAD_SCORE = "bad_score"
    ALREADY_REPORTED = "already_reported"
    ALREADY_DECIDED = "already_decided"
    UNSETTLED_SCORE = "unsettled_score"
    HAS_WITHDRAWN = "has_withdrawn"
    IS_ONLINE = "is_online"
    CANNOT_BE_ONLINE = "cannot_be_online"
    PAUSED = "paused"
    BAD_MESSAGE = "bad_message"


SENTENCES = {
    Reason.NEEDS_ACCOUNT: _("You need an account for that."),
    Reason.MEMBERS_ONLY: _("This belongs to a private club, and only its members can see it."),
    Reason.NOT_A_DIRECTOR: _("Only a director can do that."),
    Reason.NOT_THE_OWNER: _("Only the club's owner can do that."),
    Reason.NOT_YOUR_PAIRING: _("Only the two players of that match can do that."),
    Reason.NEEDS_INVITATION: _("You need a current invitation link. Ask a director for one."),
    Reason.CLOSED: _("This has been closed."),
    Reason.INVALID: _("The form could not be read. Look at the page again."),
    Reason.STALE: _("That has changed since you opened the page, so nothing was done."),
    Reason.REDRAWN: _("That pairing no longer exists, because it was drawn again."),
    Reason.TOO_MANY_CLUBS: _("An account can own at most %(most)s clubs."),
    Reason.TOO_MANY_EVENTS: _("An account can have at most %(most)s unfinished tournaments."),
    Reason.TOO_MANY_SEASONS: _("A club can have at most %(most)s seasons."),
    Reason.CLUB_FULL: _("This club is full: it can have at most %(most)s members."),
    Reason.OWNER_STAYS: _("The owner must hand the club over before leaving it."),
    Reason.OUTSIDERS_ENTERED: _(
        "The club cannot become private while people who are not members are in one of its "
        "tournaments. Wait until it ends, or withdraw them."
    ),
    Reason.ENDED: _("This tournament has ended."),
    Reason.TOO_FEW: _("A tournament needs at least two players."),
    Reason.ENTRIES_CLOSED: _("Entries are closed. Ask the director."),
    Reason.NO_BOTS: _("The director has not opened this tournament to bots."),
    Reason.BOT_KEEPS_NAME: _("A bot can play only under its own name."),
    Reason.ALREADY_ENTERED: _("That player is already in this tournament."),
    Reason.BAD_NAME: _("Write a name of at most %(most)s characters."),
    Reason.NAME_TAKEN: _(
        "This name is already on the list: %(name)s. Add a surname or an initial."
    ),
    Reason.ALREADY_CLAIMED: _("Someone else has already claimed that name. Ask the director."),
    Reason.BAD_SCORE: _(
        "That score cannot end this match. The winner must have %(length)s, and the loser fewer."
    ),
    Reason.ALREADY_REPORTED: _("A score has already been reported for this match."),
    Reason.ALREADY_DECIDED: _("This match already has a result. Only a director can change it."),
    Reason.UNSETTLED_SCORE: _(
        "The score of %(match)s has been reported, and would be lost. The opponent or a director "
        "must confirm it first."
    ),
    Reason.HAS_WITHDRAWN: _("This match cannot be played again, because a player has withdrawn."),
    Reason.IS_ONLINE: _("This match is played online, so its result arrives by itself."),
    Reason.CANNOT_BE_ONLINE: _("Both players must have joined from a device to play online."),
    Reason.PAUSED: _("The tournament is paused."),
    Reason.BAD_MESSAGE: _("Write a message of at most %(most)s characters."),
    Objection.FULL: _("There is no room: a tournament takes 256 players, and a round robin 40."),
    Objection.TOO_LATE: _("It is too late to enter this tournament."),
    Objection.NO_BYE_LEFT: _("It is too late to enter: the bracket has no free place left."),
    Objection.IS_A_BYE: _("A bye has no result to change."),
    Objection.NEEDS_A_WINNER: _("In a knockout, one of the two must go through."),
    Objection.UNDER_WAY: _(
        "That would take a player out of a later match, which has already started or finished."
    ),
    Objection.CONSOLATION_UNDER_WAY: _(
        "That would take a player out of the consolation, which is already under way."
    ),
    Objection.ROUND_IS_PAST: _("A match of an earlier round cannot be played again."),
    Objection.CANNOT_PAIR: _("Those two players cannot be paired now."),
    Objection.ALREADY_STARTED: _("That cannot be changed, because the match has already started."),
}

_STATUSES: dict[str, HTTPStatus] = {
    Reason.NEEDS_ACCOUNT: HTTPStatus.FORBIDDEN,
    Reason.MEMBERS_ONLY: HTTPStatus.FORBIDDEN,
    Reason.NOT_A_DIRECTOR: HTTPStatus.FORBIDDEN,
    Reason.NOT_THE_OWNER: HTTPStatus.FORBIDDEN,
    Reason.NOT_YOUR_PAIRING: HTTPStatus.FORBIDDEN,
    Reason.NEEDS_INVITATION: HTTPStatus.FORBIDDEN,
    Reason.CLOSED: HTTPStatus.GONE,
    Reason.INVALID: HTTPStatus.BAD_REQUEST,
    Reason.BAD_NAME: HTTPStatus.BAD_REQUEST,
    Reason.BAD_SCORE: HTTPStatus.BAD_REQUEST,
    Reason.BAD_MESSAGE: HTTPStatus.BAD_REQUEST,
}


class ClubError(RefusalError):
    def __init__(self, reason: Reason | Objection, **values: object) -> None:
        status = _STATUSES.get(reason, HTTPStatus.CONFLICT)
        super().__init__(reason, str(SENTENCES[reason]) % values, status)


def require_valid(row: Model) -> None:
    """A form says the same beside each field. This enforces it for every caller."""
    try:
        row.full_clean(validate_unique=False, validate_constraints=False, exclude=["slug"])
    except ValidationError as error:
        refusal = ClubError(Reason.INVALID)
        refusal.sentence = " ".join(error.messages)
        raise refusal from error
