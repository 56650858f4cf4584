import pytest
from django.urls import reverse

from accounts.guests import create_guest
from games.fairness.verify import verify_record
from games.formats.ids import read_id
from games.formats.mat import read_match
from games.models import Terms
from games.rules.codec import dump_position
from games.selectors.records import events
from games.services import matches
from games.services.imports import import_match
from tests.formats.matches import SAMPLE, as_a_file_holds
from tests.play import act, finished_match, start_match

pytestmark = pytest.mark.django_db


def get(client, route, match):
    return client.get(reverse(route, args=[match.id]), headers={"accept-language": "en"})


def test_a_finished_match_gives_its_records_to_anyone(client):
    match = finished_match([create_guest(), 2])
    download = get(client, "match-file", match)
    assert download["Content-Disposition"] == f'attachment; filename="tavlino-{match.id}.mat"'
    read = read_match(download.content)
    assert read.names == (match.seats.first().name, "Tavlino AI 2")
    assert as_a_file_holds(read.events) == as_a_file_holds(events(match))

    record = get(client, "dice-record", match).json()
    shown = get(client, "verify", match).context["verify"]["shown"]
    assert verify_record(record) == len(shown)
    assert [list(roll["dice"]) for roll in shown] == record["games"][0]
    assert reverse("verify", args=[match.id]) in get(client, "replay", match).text


def test_a_match_in_play_has_no_replay_no_file_and_no_server_seed(client):
    match = start_match()
    assert get(client, "replay", match).url == match.get_absolute_url()
    assert get(client, "match-file", match).status_code == 404
    assert get(client, "dice-record", match).json()["server"]["seed"] is None
    assert get(client, "verify", match).status_code == 200


def test_a_roll_that_was_never_played_is_still_shown(client):
    match = act(start_match(), "resign_match", seat=0)
    moments = get(client, "replay", match).context["replay"]["moments"]
    assert [moment["kind"] for moment in moments][-2:] == ["opening", "game_end"]
    assert moments[-1]["result"]["ending"] == "forfeit"
    assert read_match(get(client, "match-file", match).content).score == [0, 3]


def test_a_stopped_match_replays_up_to_where_it_stopped(client):
    match = start_match()
    matches.stop(match.id)
    assert get(client, "replay", match).context["replay"]["moments"][-1]["kind"] == "match_end"
    assert read_match(get(client, "match-file", match).content).score == [0, 0]


def test_a_cancelled_match_has_only_its_verify_page(client):
    match = matches.create_match(Terms(1), [create_guest(), 1])
    matches.cancel(match.id)
    assert get(client, "replay", match).status_code == 302
    assert get(client, "verify", match).context["verify"]["cancelled"]


def test_players_see_themselves_at_the_bottom(client):
    second = create_guest()
    match = act(start_match([create_guest(), second]), "resign_match", seat=0)
    assert get(client, "replay", match).context["replay"]["seat"] == 0
    client.force_login(second)
    assert get(client, "replay", match).context["replay"]["seat"] == 1


def test_a_play_is_shown_from_the_position_before_it(client, django_assert_max_num_queries):
    match = import_match(read_match(SAMPLE), create_guest())
    # The last of them finds the position for a shared link's picture.
    with django_assert_max_num_queries(5):
        first, second, double, *_ = get(client, "replay", match).context["replay"]["moments"]
    assert (first["seq"], first["rollSeq"], first["play"]) == (3, 2, "8/4 6/4")
    assert first["xgid"] == "XGID=-b----E-C---eE---c-e----B-:0:0:-1:42:0:0:0:5:10"
    assert dump_position(read_id(second["gnubg"]).state.position) == second["position"]
    assert double["offered"]


@pytest.mark.parametrize("route", ["replay", "verify", "match-file", "dice-record"])
def test_an_unknown_match_is_not_found(client, route):
    assert client.get(reverse(route, args=["nothing"])).status_code == 404
