import html
import re

import pytest
from django.test import Client

from accounts.models import Player
from games.models import Terms
from games.services import chat, matches
from games.services.lobby import conduct
from tests.play import act, play_on, start_match


@pytest.fixture
def boss(db):
    return Player.objects.create_superuser("Boss")


@pytest.fixture
def panel(boss):
    client = Client(headers={"accept-language": "en"})
    client.force_login(boss)
    return client


@pytest.fixture
def ada(db):
    return Player.objects.create_user("Ada", "ada@example.org")


@pytest.fixture
def inaki(db):
    return Player.objects.create_user("Iñaki")


@pytest.fixture
def busy_site(ada, inaki):
    """A match in each state, with chat and a report."""
    playing = play_on(start_match([ada, inaki]), actions=3)
    chat.say(playing.id, 1, "<b>Boo</b>")
    conduct.report(playing, ada, inaki, "abuse", "<i>Rude</i>")
    return {
        "playing": playing,
        "against_ai": start_match([ada, 2]),
        "waiting": matches.create_match(Terms(3), [inaki, 5]),
        "unrevealed": act(start_match([ada, inaki]), "resign_match"),
        "revealed": play_on(
            act(start_match([ada, inaki], time_control="fast", rated=True), "resign_match")
        ),
    }


def is_worth_a_visit(path):
    """The pages of single move records are many and alike."""
    record = re.match(r"/admin/games/moverecord/(\d+)/", path)
    return not record or int(record[1]) % 5 == 0


@pytest.fixture
def crawl(panel):
    """Follows the panel's own links from its front page, and returns each page's text."""

    def follow(language="en"):
        pages, queue = {}, ["/admin/"]
        while queue:
            if (path := queue.pop()) in pages or not is_worth_a_visit(path):
                continue
            response = panel.get(path, follow=True, headers={"accept-language": language})
            assert response.status_code == 200, path
            pages[path] = response.text
            for target in map(html.unescape, re.findall(r'href="([^"]+)"', response.text)):
                if target.startswith("/admin/"):
                    queue.append(target.partition("?_changelist_filters")[0])
                elif target.startswith("?") and "?" not in path:
                    queue.append(path + target)
        return pages

    return follow
