"""Where, and in which language, to reach a player who is away."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from accounts.models import Player

from .models import Recipient

SESSION_KEY = "notices.visit"

_UNSUBSCRIBING = "notices.unsubscribe"


def of(player: Player) -> Recipient:
    """Their row, or else an unsaved one with the defaults."""
    recipient = Recipient.objects.filter(player=player).first() or Recipient()
    recipient.player = player
    return recipient


def change(player: Player, **values: object) -> None:
    Recipient.objects.update_or_create(player=player, defaults=values)


def note_visit(request: HttpRequest, player: Player) -> None:
    """A worker has no request to ask, so the last visit's language and address are stored."""
    visit = {
        "language": get_language_from_request(request),
        "origin": f"{request.scheme}://{request.get_host()}"[:300],
    }
    if request.session.get(SESSION_KEY) != visit:
        change(player, **visit)
        request.session[SESSION_KEY] = visit


def language(recipient: Recipient) -> str:
    wanted = (recipient.player.preferences.get("language"), recipient.language)
    return next(
        (code for code in wanted if code in dict(settings.LANGUAGES)), settings.LANGUAGE_CODE
    )


def site_address(recipient: Recipient) -> str:
    """What this player's links begin with. It has no slash at its end."""
    host = next((host.lstrip(".") for host in settings.ALLOWED_HOSTS if host != "*"), "localhost")
    scheme = "https" if settings.HTTPS else "http"
    return settings.SITE_URL or recipient.origin or f"{scheme}://{host}"


def confirmed_address(player: Player) -> str | None:
    confirmed = EmailAddress.objects.filter(user=player, verified=True).order_by("-primary")
    address: str | None = confirmed.values_list("email", flat=True).first()
    return address


def unsubscribe_key(player: Player) -> str:
    """It never expires, and can do nothing but turn this player's mail off or on."""
    return signing.Signer(salt=_UNSUBSCRIBING, sep=".").sign(str(player.pk))


def owner_of_key(key: str) -> Player | None:
    try:
        player_id = signing.Signer(salt=_UNSUBSCRIBING, sep=".").unsign(key)
    except signing.BadSignature:
        return None
    return Player.objects.filter(pk=player_id).first()
