from notices.models import Notice
from notices.services import Sighting, Wanted, note_seen, set_topic


def tell(player, about, kind="your_turn", match="a", version="", **values):
    wanted = Wanted(player.pk, kind, f"/m/{match}/", values, version, about.pk)
    set_topic(f"match:{match}", [wanted])


def see(player):
    note_seen([Sighting(player.pk, notice.pk) for notice in Notice.objects.all()])
