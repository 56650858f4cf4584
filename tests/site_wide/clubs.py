"""The world's clubs and tournaments. Every name has a digit, so that none is taken for a word."""

from datetime import timedelta

from django.utils import timezone

from clubs.services import clubs, entries, scores, tournaments
from tests.clubs.night import Night

TITLE = "W" * 59 + "1"
BARE = [f"{'W' * 39}{number}" for number in range(7)]


def build_clubs(owner, member, claimant, applicant):
    club = clubs.found(owner, name=TITLE, description=TITLE * 2, admission="approval")
    private = clubs.found(owner, name="P2", admission="approval", private=True)
    clubs.join(member, club.pk, club.invitation)
    clubs.join(applicant, club.pk)
    common = {"names": BARE, "club": club, "director": owner, "name": TITLE, "listed": True}
    knockout = Night(format="knockout", consolation=True, **common).play_out()
    tomorrow = timezone.now() + timedelta(days=1)
    coming = Night(venue="mixed", starts_at=tomorrow, starts_itself=True, start=False, **common)

    swiss = Night(lives=3, length=7, start=False, **common)
    entries.join(member, swiss.id)
    tournaments.start(owner, swiss.id)
    swiss.attend()
    swiss.play_round()
    entries.claim(claimant, swiss.id, 1)
    tournaments.announce(owner, swiss.id, TITLE)
    scores.report(member, swiss.id, swiss.step_of(member).card.id, (7, 2))
    return {
        "club": club.slug,
        "club_invitation": club.invitation,
        "private_club": private.slug,
        "coming_event": coming.id,
        "swiss": swiss.id,
        "knockout": knockout.id,
        "pairing": str(swiss.overview.cards[0].id),
    }
