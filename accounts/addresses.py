"""E-mail addresses. Anyone can type any address, so only a confirmed one belongs to its account."""

from allauth.account.models import EmailAddress

from .models import Player

# Each costs a password check at every sign-in.
_MOST_HOLDERS = 5


def owner(address: str) -> Player | None:
    return Player.objects.filter(
        emailaddress__email=address.lower(), emailaddress__verified=True
    ).first()


def holders(address: str) -> list[Player]:
    """The accounts that have given this address: its owner, and then the earliest."""
    given = EmailAddress.objects.filter(email=address.lower()).order_by("-verified", "pk")
    found = [each.user for each in given.select_related("user")[:_MOST_HOLDERS]]
    # `createsuperuser` stores the address on the player alone.
    found += Player.objects.filter(email=address.lower()).order_by("pk")[:_MOST_HOLDERS]
    return list(dict.fromkeys(found))[:_MOST_HOLDERS]


def unconfirmed(player: Player) -> str:
    """The address that this player has yet to confirm, if any."""
    known = dict(EmailAddress.objects.filter(user=player).values_list("email", "verified"))
    waiting = (address for address in [*known, player.email] if not known.get(address))
    return next(waiting, "")
