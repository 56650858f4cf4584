"""One of everything that an operation can name, all of it the owner's."""

from unittest.mock import patch

from django.utils import timezone

from accounts.models import Player
from clubs.models import Admission, Membership
from clubs.services import clubs
from games.formats.mat import write_match
from games.models import Terms
from games.selectors import records
from games.services import outbox
from games.services.batches import receiving
from games.services.lobby import challenges
from tests.clubs.night import Night
from tests.play import act, play_on, start_match
from tests.site_wide.world import _grade_here

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"


class Scene:
    def __init__(self):
        self.owner, self.rival, self.other = map(
            Player.objects.create_user, ("Owner", "Rival", "Other")
        )
        match = act(play_on(start_match([self.owner, self.rival]), 4), "resign_match", seat=1)
        _grade_here()
        self.file = write_match(["A", "B"], records.events(match)).encode()
        with patch.object(outbox, "queue"):
            batch = receiving.receive([("a.mat", self.file)], self.owner, "192.0.2.1")
        club = clubs.found(self.owner, name="Ours", private=True, admission=Admission.INVITATION)
        Membership.objects.create(club=club, player=self.rival)
        self.night = Night(names=["Ane", "Beñat"], club=club, director=self.owner, rounds=3)
        self.keys = {
            "name": "Owner",
            "match_id": match.id,
            "code": challenges.invite(self.rival, Terms(1), self.owner).code,
            "import_id": batch.id,
            "slug": club.slug,
            "season_id": timezone.localdate().year,
            "tournament_id": self.night.id,
            "number": 1,
            "pairing_id": self.night.open[0].pk,
        }
