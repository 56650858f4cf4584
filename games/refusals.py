"""Why the site refuses a message that the rules never got to judge."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from accounts.refusals import RefusalError


class Reason(StrEnum):
    STALE = "stale"
    CANNOT_CLAIM = "cannot_claim"
    ALREADY_COMMITTED = "already_committed"
    WRONG_SEED = "wrong_seed"
    WRONG_SHARE = "wrong_share"
    MALFORMED = "malformed"
    NOT_SEATED = "not_seated"
    RATE_LIMITED = "rate_limited"
    CHAT_CLOSED = "chat_closed"
    UNAVAILABLE = "unavailable"
    TOO_MANY_MATCHES = "too_many_matches"


SENTENCES = {
    Reason.STALE: _("The match has moved on since then. Look at the board again."),
    Reason.CANNOT_CLAIM: _(
        "You can claim the win only after waiting ten minutes for an absent opponent."
    ),
    Reason.ALREADY_COMMITTED: _("Another of your devices is already preparing the dice."),
    Reason.WRONG_SEED: _("That seed does not match your commitment."),
    Reason.WRONG_SHARE: _("That is not the share that this roll needs."),
    Reason.MALFORMED: _("The server did not understand that message."),
    Reason.NOT_SEATED: _("You are watching this match, so you cannot act in it."),
    Reason.RATE_LIMITED: _("That was too much at once. Wait a moment."),
    Reason.CHAT_CLOSED: _("The chat is closed in this match."),
    Reason.TOO_MANY_MATCHES: _("One of you has too many matches by days. One must finish first."),
    Reason.UNAVAILABLE: _("The site cannot take that right now. Try again in a moment."),
}


class RefusedError(RefusalError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason, SENTENCES[reason])
        self.reason = reason
