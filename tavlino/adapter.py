"""What signing in and out means beyond the accounts app."""

from django.http import HttpRequest

from accounts.adapter import AccountAdapter
from accounts.models import Player
from games.services.outbox import disconnect_player
from notices import subscriptions

from . import players


class SiteAdapter(AccountAdapter):
    def login(self, request: HttpRequest, user: Player) -> None:
        before = request.user
        if isinstance(before, Player) and before.is_guest:
            # First, so that a failure leaves the guest signed in, with everything.
            players.merge(before, user)
        subscriptions.end_here(request, unless_for=user)
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        before = request.user
        subscriptions.end_here(request)
        super().logout(request)
        if isinstance(before, Player):
            disconnect_player(before.pk)

    def set_password(self, user: Player, password: str) -> None:
        super().set_password(user, password)
        # The new password ends every other session, and their sockets and pushes must follow.
        disconnect_player(user.pk)
        subscriptions.end_elsewhere(self.request, user)
