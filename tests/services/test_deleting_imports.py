"""An import can be deleted while its review is being stored."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.db.models.deletion import Collector

from accounts.guests import create_guest
from games.formats.mat import read_match
from games.models import Blunder, Game, Match
from games.services import imports
from tavlino import players
from tests.review.sample import SHORT_MATCH

pytestmark = pytest.mark.django_db(transaction=True)


def store_a_blunder(game, stored):
    """As the review does: only while the game exists, and under its lock."""
    try:
        with transaction.atomic():
            if Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first():
                Blunder.objects.create(seat=game.match.seats.first(), seq=2, loss=0.2)
    finally:
        stored.set()
        connection.close()


@pytest.mark.parametrize("delete", [imports.delete_import, lambda it: players.erase(it.uploader)])
def test_a_grade_that_arrives_during_the_deletion_does_not_break_it(delete, monkeypatch):
    match = imports.import_match(read_match(SHORT_MATCH), create_guest())
    game, stored, grading = match.games.first(), threading.Event(), []
    delete_collected = Collector.delete

    def grade_first(collector):
        if Match in collector.data:
            grading.append(threads.submit(store_a_blunder, game, stored))
            # With the right locks, the grade waits for the deletion and this runs out.
            stored.wait(1)
        return delete_collected(collector)

    monkeypatch.setattr(Collector, "delete", grade_first)
    with ThreadPoolExecutor(1) as threads:
        delete(match)
    assert [each.result() for each in grading] == [None]
    assert (Match.objects.count(), Blunder.objects.count()) == (0, 0)
