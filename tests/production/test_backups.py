"""A site's data goes round: embedded, embedded again, PostgreSQL, PostgreSQL again."""

import json
from pathlib import Path

import pytest

from deploy.local.processes import StackError
from deploy.local.stack import Stack
from tests.programs import require

FILL = """
from django.contrib.auth.models import Permission
from django.contrib.sessions.backends.db import SessionStore
from accounts.models import Player
from games.services import chat
from tests.play import finished_match, play_on, start_match

emails = {"Ada": "ada@example.org", "Beñat": "b@example.org"}
rivals = [Player.objects.create(username=name, email=email) for name, email in emails.items()]
rivals[0].user_permissions.add(Permission.objects.last())
finished_match(rivals, rated=True, time_control="relaxed")
chat.say(play_on(start_match(), 5).id, 0, "Zorte on \\\\ 🎲")
SessionStore().create()
"""
EVERY_ROW = """
import json
from django.apps import apps

models = apps.get_models(include_auto_created=True)
rows = {model._meta.label: list(model._base_manager.values()) for model in models}
write = lambda row: json.dumps(row, default=str, sort_keys=True)
print(json.dumps({label: sorted(map(write, found)) for label, found in rows.items()}))
"""
PLAY_ON = """
from games.fairness.verify import verify_record
from games.models import Match
from games.selectors.dice import dice_record
from tests.play import play_on, start_match

start_match()
assert verify_record(dice_record(play_on(Match.objects.get(chat__isnull=False))))
"""


def run(site, code):
    return site.manage("shell", "-v0", "-c", code)


@pytest.fixture(scope="module")
def new_site(tmp_path_factory):
    return lambda **settings: Stack(
        tmp_path_factory.mktemp("site"), **{"SECRET_KEY": "the same key", **settings}
    )


@pytest.fixture(scope="module")
def original(new_site):
    """Its backup, and every row that it held."""
    site = new_site()
    site.manage("migrate")
    rows = json.loads(run(site, FILL + EVERY_ROW))
    assert len(rows["games.MoveRecord"]) > 30
    site.manage("backup", str(backup := site.folder / "backup"))
    assert backup.stat().st_mode & 0o077 == 0
    return str(backup), rows


def test_an_embedded_site_is_restored_once(new_site, original):
    backup, rows = original
    site = new_site()
    site.manage("restore", backup)
    assert json.loads(run(site, EVERY_ROW + PLAY_ON)) == rows
    with pytest.raises(StackError, match="restore into a new one"):
        site.manage("restore", backup)


def test_it_moves_to_postgresql_and_is_restored_there(new_site, original, postgresql):
    require("pg_dump")
    backup, rows = original
    moved, restored = (new_site(DATABASE_URL=postgresql.create_database()) for _ in range(2))
    moved.manage("restore", backup)
    moved.manage("backup", second := str(moved.folder / "backup"))
    run(moved, PLAY_ON)
    restored.manage("migrate")
    restored.manage("restore", second)
    assert json.loads(run(restored, EVERY_ROW + PLAY_ON)) == rows


def test_matches_whose_dice_may_be_known_can_be_stopped(new_site, original):
    site = new_site(SECRET_KEY="another key")
    assert "SECRET_KEY" in site.manage("restore", original[0], "--stop-matches")
    matches = json.loads(run(site, EVERY_ROW))["games.Match"]
    endings = {json.loads(match)["snapshot"]["result"]["ending"] for match in matches}
    assert endings == {"played", "stopped"}


def test_a_file_that_is_no_whole_backup_is_refused(new_site, original):
    site = new_site()
    for content in (b"notes", Path(original[0]).read_bytes()[:20_000]):
        (site.folder / "bad").write_bytes(content)
        with pytest.raises(StackError, match=r"^CommandError: .*bad.*$"):
            site.manage("restore", str(site.folder / "bad"))
