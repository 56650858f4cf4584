"""Real workers serve a player with one question before most of another player's many."""

import json
from contextlib import ExitStack
from http import HTTPStatus

import pytest

from benchmarks.greedy.visitors import Browser, analysis_questions
from deploy.local.processes import Process
from deploy.local.stack import Stack
from tests.production.watch import PATIENCE, eventually

MANY = 40

# Every match waits for the AI, and the sweep will queue the modest player's last.
STAGE = f"""
from django.utils import timezone
from accounts.guests import create_guest
from games.models import Match
from tests.play import play_on, start_match
for player in [create_guest()] * {MANY} + [create_guest()]:
    match = start_match([player, 5], length=25, cube=False)
    if match.state.awaited == 0:
        play_on(match, actions=1)
    Match.objects.filter(pk=match.pk).update(due_at=timezone.now())
print(match.id)
"""
ANSWERS = f"""
import json, time
from games.models import MoveRecord
plays = MoveRecord.objects.filter(action_id__contains=":ai-").order_by("pk")
give_up = time.monotonic() + {PATIENCE}
while plays.order_by().values("match").distinct().count() <= {MANY} and time.monotonic() < give_up:
    time.sleep(0.2)
print(json.dumps(list(plays.values_list("match", flat=True))))
"""


@pytest.fixture(scope="module", params=["embedded", "two workers"])
def site(request, tmp_path_factory, static_root):
    """A running site, and the match that was queued last."""
    folder, backends = tmp_path_factory.mktemp("fairness"), {}
    if request.param != "embedded":
        database = request.getfixturevalue("postgresql").create_database()
        backends = {"DATABASE_URL": database, "REDIS_URL": request.getfixturevalue("redis").url}
    stack = Stack(folder, 1, ("timers", "play", "advice"), **backends, **static_root)
    stack.manage("migrate")
    last = stack.manage("shell", "-v0", "-c", STAGE).split()[0]
    with ExitStack() as running:
        for queue in ("play", "advice") if backends else ():
            command, log = stack._command("worker", queue), folder / f"second-{queue}.log"
            running.enter_context(Process(command, log, " is ready", env=stack.environment))
        yield running.enter_context(stack), last


def test_the_ai_answers_players_by_turns(site):
    stack, last = site
    answered = json.loads(stack.manage("shell", "-v0", "-c", ANSWERS).splitlines()[0])
    assert len(set(answered)) == MANY + 1
    assert answered.index(last) < MANY // 2


def test_the_engine_analyses_for_visitors_by_turns(site):
    url = site[0].urls[0]
    greedy, modest = Browser(url, "192.0.2.1"), Browser(url, "192.0.2.2")
    # Few enough to be answered before they expire, which would also let the last one through.
    *many, one = analysis_questions(21)

    def is_answered(visitor, question):
        status = visitor.post("/analysis/ask/", question).status
        assert status in (HTTPStatus.OK, HTTPStatus.ACCEPTED)
        return status == HTTPStatus.OK

    assert not any(is_answered(greedy, question) for question in many)
    eventually(lambda: is_answered(modest, one))
    assert sum(is_answered(greedy, question) for question in many) < 14
