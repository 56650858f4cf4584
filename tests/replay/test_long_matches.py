"""A long match costs its work once, in bounded memory, and holds the database only briefly."""

import gzip
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import OperationalError, connection
from django.middleware import gzip as gzip_middleware
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.guests import create_guest
from games import heavy
from games.formats.mat import read_match, reader, sheet, write_match
from games.models import Game, Match, MoveRecord, Seat, bulk
from games.services import imports, records, seeds, turns
from games.views import replay
from tavlino import players
from tests.formats.matches import SAMPLE, one_game, random_match
from tests.play import act, finished_match, start_match
from tests.replay.test_importing import ROW, another, send

pytestmark = pytest.mark.django_db

ROUTES = ["replay", "verify", "match-file", "dice-record", "review"]
SAMPLE_RECORDS = len(read_match(SAMPLE).events)


def get(client, route, match, language="en", **headers):
    address = reverse(route, args=[match.id])
    return client.get(address, headers={"accept-language": language, **headers})


def random_file(seed, length):
    return write_match(["Ada", "Bo"], random_match(seed, length))


@pytest.mark.parametrize(
    "text", [SAMPLE, one_game(ROW), one_game(ROW, "Game 2", ROW), random_file(1, 11)], ids=range(4)
)
def test_an_import_is_stored_as_a_live_match_would_be(text):
    read = read_match(text)
    imported = Match.objects.get(pk=imports.import_match(read, create_guest()).pk)
    appended = Match.objects.create(length=read.length, snapshot={})
    records.append(appended, read.events, imported.finished_at)
    appended.save()
    appended.refresh_from_db()

    def stored(match):
        rows = [*match.records.values(), *match.games.values()]
        fields = (match.status, match.seq, match.snapshot, match.winner, match.finished_at)
        return fields, [row | {"id": None, "match_id": None} for row in rows]

    assert stored(imported) == stored(appended)


def test_storing_takes_as_many_statements_for_a_long_match_as_for_a_short_one():
    def statements(text):
        seen = []

        def note(execute, sql, params, many, context):
            seen.extend([sql] * (len(params) if many else 1))
            return execute(sql, params, many, context)

        read, guest = read_match(text), create_guest()
        with connection.execute_wrapper(note):
            imports.import_match(replace(read, warnings=[]), guest)
        return len(seen)

    assert statements(random_file(2, 25)) == statements(one_game(ROW))


def test_an_import_that_fails_half_way_leaves_nothing_and_uses_no_quota(monkeypatch):
    quota = replace(imports.ADDRESS_QUOTA, count=SAMPLE_RECORDS)
    monkeypatch.setattr(imports, "ADDRESS_QUOTA", quota)
    guest = create_guest()

    def fail(*arguments):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(bulk, "insert_records", fail)
        with pytest.raises(OperationalError):
            imports.import_once(read_match(SAMPLE), guest, "192.0.2.1")
    assert not any(model.objects.exists() for model in (Match, Seat, Game, MoveRecord))
    assert imports.import_once(read_match(SAMPLE), guest, "192.0.2.1")[0].seq


def test_a_file_with_too_many_moves_is_refused_before_any_is_played(client, monkeypatch):
    read_rows, rows, played = sheet.read_rows, [], []
    monkeypatch.setattr(sheet, "read_rows", lambda *row: rows.append(row) or read_rows(*row))
    monkeypatch.setattr(reader, "PlayedGame", lambda *game: played.append(game))
    assert "This file is too long" in send(client, one_game(*[ROW] * 50_000).encode()).text
    assert len(rows) == imports.MAX_EVENTS // 4 + 1
    assert not played


def test_a_player_over_the_quota_keeps_everything_and_can_make_room(client, monkeypatch):
    for number in range(3):
        send(client, another(number))
    monkeypatch.setattr(imports, "PLAYER_QUOTA", 2 * SAMPLE_RECORDS)
    refused = send(client, SAMPLE)
    assert refused.status_code == 429
    assert "Delete some to import more" in refused.text
    assert refused.context["form"]["text"].value() == SAMPLE
    assert [get(client, "replay", each).status_code for each in Match.objects.all()] == [200] * 3

    for match in Match.objects.all()[:2]:
        client.post(reverse("import-delete", args=[match.id]))
    assert send(client, SAMPLE).status_code == 302


def test_new_guests_on_one_network_share_its_quota(monkeypatch):
    quota = replace(imports.ADDRESS_QUOTA, count=2 * SAMPLE_RECORDS, seconds=10**9)
    monkeypatch.setattr(imports, "ADDRESS_QUOTA", quota)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::ffff:3", "2001:db8:0:1::1"]
    answers = [send(Client(REMOTE_ADDR=address), SAMPLE) for address in addresses]
    assert [answer.status_code for answer in answers] == [302, 302, 429, 302]
    assert "Try again tomorrow" in answers[2].text


@pytest.mark.parametrize("route", ROUTES)
def test_a_finished_match_is_read_once_and_then_revalidated(client, time, route):
    match = finished_match()
    time.passes(minutes=6)
    first = get(Client(), route, match)
    with CaptureQueriesContext(connection) as queries:
        second = get(client, route, match)
    assert not [query for query in queries if "games_moverecord" in query["sql"]]
    assert len(second.content) == len(first.content)
    assert "no-cache" in second["Cache-Control"]
    assert get(client, route, match, **{"if-none-match": second["ETag"]}).status_code == 304


def test_a_long_replay_is_rendered_and_compressed_within_its_turn(client, monkeypatch):
    match, accepts_gzip = finished_match(), {"accept-encoding": "gzip"}
    plain = get(client, "replay", match)
    monkeypatch.setattr(heavy, "LONG_MATCH_RECORDS", 0)
    in_turn, compress = [], gzip_middleware.compress_string

    def noted(*args, **kwargs):
        in_turn.append(turns._long_jobs._is_taken)
        return compress(*args, **kwargs)

    monkeypatch.setattr(gzip_middleware, "compress_string", noted)
    page = get(client, "replay", match, **accepts_gzip)
    assert len(gzip.decompress(page.content)) == len(plain.content)
    again = get(client, "replay", match, **accepts_gzip, **{"if-none-match": page["ETag"]})
    assert (again.status_code, in_turn) == (304, [True])


def test_a_page_that_would_differ_is_never_called_unchanged(client):
    second = create_guest()
    match = finished_match([create_guest(), second])
    tags = [get(client, "replay", match)["ETag"], get(client, "replay", match, "eu")["ETag"]]
    # Another browser has another CSRF secret, so the first one's forms would not work in it.
    tags.append(get(Client(), "replay", match)["ETag"])
    client.force_login(second)
    tags.append(get(client, "replay", match)["ETag"])
    assert len(set(tags)) == 4


@pytest.mark.parametrize("route", ["replay", "verify", "match-file"])
def test_a_deleted_players_name_disappears(client, route):
    leaver = create_guest()
    match = finished_match([leaver, create_guest()])
    before = get(client, route, match)
    assert leaver.username in before.text
    players.erase(leaver)
    after = get(client, route, match, **{"if-none-match": before["ETag"]})
    assert after.status_code == 200
    assert leaver.username not in after.text


@pytest.mark.parametrize("route", ["replay", "match-file", "review"])
def test_a_deleted_import_is_gone(client, route):
    match = imports.import_match(read_match(SAMPLE), create_guest())
    tag = get(client, route, match)["ETag"]
    imports.delete_import(Match.objects.get())
    assert get(client, route, match, **{"if-none-match": tag}).status_code == 404


def test_the_dice_record_gains_the_seed_that_is_revealed_after_the_end(client):
    match = act(start_match(), "resign_match", seat=0)
    assert get(client, "dice-record", match).json()["server"]["seed"] is None
    seeds.reveal(match.id)
    assert get(client, "dice-record", match).json()["server"]["seed"]


def test_the_page_carries_the_whole_replay_as_json(client):
    name = "</script><!--&"
    match = imports.import_match(read_match(SAMPLE.replace("Iñaki", name)), create_guest())
    page = get(client, "replay", match).text
    carried = json.loads(re.search('id="replay" type="application/json">([^<]*)</', page)[1])
    assert carried["names"][0] == name
    assert carried["moments"] == json.loads(json.dumps(list(replay.each_moment(match))))


@pytest.fixture
def builds(monkeypatch):
    """The match of each replay that is built."""
    built, each_moment = [], replay.each_moment
    monkeypatch.setattr(replay, "each_moment", lambda one: built.append(one) or each_moment(one))
    return built


@pytest.mark.django_db(transaction=True)
def test_first_requests_that_come_together_share_one_build(builds):
    match = imports.import_match(read_match(random_file(3, 11)), create_guest())
    start = threading.Barrier(8)

    def fetch(number):
        start.wait()
        try:
            return get(Client(REMOTE_ADDR=f"192.0.2.{number}"), "replay", match).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(fetch, range(8))) == [200] * 8
    assert builds == [match]


def test_what_was_used_longest_ago_makes_room(client, builds, monkeypatch):
    monkeypatch.setattr(heavy, "_shelf", heavy._Shelf())
    old, used, new = (imports.import_match(read_match(SAMPLE), create_guest()) for _ in range(3))
    get(client, "replay", used)
    monkeypatch.setattr(heavy, "KEPT_BYTES", 2 * heavy._shelf._size)
    for match in (old, used, new, used, old):
        get(client, "replay", match)
    assert builds == [used, old, new, old]
