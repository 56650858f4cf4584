"""Matches that stand in a chosen position on a running site, for cases that dice would not give.

Tests load this as a plugin, and import from it too: PYTEST_DONT_REWRITE.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.guests import create_guest
from games.rules.codec import dump_state, load_state
from games.rules.events import Event, Kind
from games.rules.position import START, Position, side
from games.rules.state import MatchState, Phase
from games.services import records
from games.services.locking import locked
from tests.browser.board_driver import MatchDriver
from tests.play import start_match
from tests.programs import ROOT


def state(mine=None, theirs=None, dice=None, length=5, **fields):
    """Seat 0's turn in game 1. Each side is `{point: checkers}`, with the rest borne off."""
    position = Position(side(mine), side(theirs)) if mine else START
    phase = Phase.MOVE if dice else Phase.ROLL
    begun = MatchState(length, game=1, phase=phase, position=position, turn=0, dice=dice, rolls=9)
    return replace(begun, **fields)


@contextmanager
def stagehand(site):
    """A function that stages a match, kept in one process because starting Django is slow."""
    command = [sys.executable, "manage.py", "shell", "-v0", "-c"]
    command.append("from tests.browser.staging import serve; serve()")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=site.environment, **pipes) as process:

        def stage(match_state, **options):
            print(json.dumps([dump_state(match_state), options]), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield stage


@pytest.fixture(scope="session")
def stage(site):
    with stagehand(site) as stage_match:
        yield stage_match


@pytest.fixture
def sit(new_page, site):
    """Opens a staged match as one of its seats, or with `None` as a spectator."""

    def open_match(match, seat=0, query="", **options):
        page = new_page(**options)
        if seat is not None:
            cookie = {"name": "sessionid", "value": match["sessions"][seat], "url": site.url}
            page.context.add_cookies([cookie])
        page.goto(f"/m/{match['id']}/{query}")
        page.wait_for_selector("#match[data-phase]")
        return MatchDriver(page)

    return open_match


def serve():
    for line in sys.stdin:
        wanted, options = json.loads(line)
        print(json.dumps(_stage(load_state(wanted), **options)), flush=True)


def _stage(wanted, level=None, idle_minutes=0, **terms):
    people = [create_guest() for _ in range(1 if level else 2)]
    match = start_match([*people, level][:2], wanted.length, **terms)
    if wanted.dice:
        event = Event(Kind.ROLL, wanted.turn, wanted, wanted.dice)
    else:
        event = Event(Kind.PLAY, 1 - wanted.turn, wanted, (6, 6))
    with locked(match.id) as held:
        records.append(held, [event], timezone.now() - timedelta(minutes=idle_minutes))
        held.clock = held.clock and held.clock.after([event])
        held.save()
    return {"id": match.id, "sessions": [_session(person) for person in people]}


def _session(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key
