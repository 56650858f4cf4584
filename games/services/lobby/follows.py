"""Following other players."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.refusals import RefusalError
from games.models import Follow

from . import news

MOST_FOLLOWED = 200


@transaction.atomic
def follow(follower: Player, followed: Player) -> None:
    if followed.is_guest or followed == follower:
        raise RefusalError("cannot_follow", _("You can follow only other players with an account."))
    Player.objects.select_for_update(no_key=True).get(pk=follower.pk)
    if follower.follows.exclude(followed=followed).count() >= MOST_FOLLOWED:
        sentence = _("You can follow up to %(most)s players. Stop following one first.")
        raise RefusalError("too_many_followed", sentence % {"most": MOST_FOLLOWED})
    Follow.objects.get_or_create(follower=follower, followed=followed)
    news.tell(follower.pk)


def unfollow(follower: Player, followed: Player) -> None:
    follower.follows.filter(followed=followed).delete()
    news.tell(follower.pk)
