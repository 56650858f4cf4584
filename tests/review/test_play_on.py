"""Playing on from a position against the AI."""

import pytest
from django.urls import reverse

from accounts.guests import create_guest
from games.engine.ai import decide
from games.fairness.verify import verify_record
from games.formats.files import read_any
from games.formats.ids import read_id
from games.models import Match
from games.rules.errors import RuleError
from games.rules.events import Kind
from games.rules.state import Cube, Win
from games.selectors import files, profiles, replay
from games.selectors.dice import dice_record
from games.selectors.records import events
from games.services.rematch import request_rematch
from tests import sealed
from tests.play import act, exchange_seeds, play_on, start_match
from tests.review.sample import grade_all, words

RACE = "XGID=--BBB---------------bbb---"
ROLLED = f"{RACE}:1:-1:1:21:5:4:0:7:10"
LAST_CHECKER = "XGID=-A-----------o------------:0:0:1:21:0:0:{jacoby}:0:10"


def address(xgid, **query):
    return reverse("play-on", query={"id": xgid, **query})


def begin(client, xgid, side=0, **query):
    answer = client.post(address(xgid, **query), {"side": side, "level": 1})
    return exchange_seeds(Match.objects.get(pk=answer.url.split("/")[2]))


def test_the_match_begins_in_the_position_with_its_dice_cube_and_score(client, player):
    match = begin(client, ROLLED)
    assert match.state == read_id(ROLLED).state
    assert not match.rated
    assert "From a position, unrated" in client.get(match.get_absolute_url()).text


def test_the_dark_side_is_brought_to_the_bottom(client, player):
    state = begin(client, ROLLED, side=1).state
    assert (state.score, state.cube, state.turn) == ((4, 5), Cube(2, 0), 1)
    assert state.position == read_id(ROLLED).state.position.flipped()


def test_a_match_without_the_cube_stays_without_it(client, player):
    state = begin(client, f"{RACE}:0:0:1:00:0:0:0:3:10", cube="off").state
    assert not state.cube_in_play
    assert state.dice


@pytest.mark.parametrize(
    "xgid",
    [
        ROLLED,
        f"{RACE}:0:0:-1:00:3:3:0:4:10",
        f"{RACE}:0:0:-1:D:0:0:0:0:10",
        f"{RACE}:0:0:1:65:1:0:1:2:10",
        f"{RACE}:1:1:-1:21:0:0:1:0:10",
    ],
)
def test_it_replays_verifies_and_exports(client, player, xgid):
    match = begin(client, xgid)
    assert decide(match.state, 1)
    match = play_on(act(match, "take") if ":D:" in xgid else match)
    assert verify_record(dice_record(match)) == len(replay.shown_rolls(match))
    assert replay.moments(match)[0]["xgid"][:31] == xgid[:31]

    def plays(history):
        return [each.state.position for each in history if each.kind is Kind.PLAY]

    for text in (files.as_mat(match), files.as_sgf(match)):
        read = read_any(text.encode())
        assert plays(read.events) == plays(events(match))
        assert read.events[-1].state.score == match.state.score


@pytest.mark.parametrize("dice", ["00", "21"])
def test_a_money_game_with_sealed_dice_ends_and_verifies(client, player, monkeypatch, dice):
    answer = client.post(address(f"{RACE}:1:-1:1:{dice}:0:0:0:0:10"), {"side": 0, "level": 1})
    match = Match.objects.get(pk=answer.url.split("/")[2])
    monkeypatch.setattr(sealed, "create_match", lambda *_: match)
    list(sealed.Devices([player, 1]).decisions())
    match.refresh_from_db()
    record = dice_record(match)
    assert (record["version"], match.state.game) == (2, 1)
    assert verify_record(record) == len(replay.shown_rolls(match))


def test_its_first_play_is_graded_but_it_is_no_part_of_the_record(client, player):
    match = act(play_on(begin(client, ROLLED), 1), "resign_match", seat=0)
    grade_all()
    assert "Play (" in words(client.get(f"/m/{match.id}/review/2/").text)
    assert not profiles.finished(player).exists()
    assert match.get_absolute_url() in client.get(reverse("play-on")).text


@pytest.mark.parametrize(("jacoby", "win"), [(0, Win.GAMMON), (1, Win.SINGLE)])
def test_money_play_ends_with_the_game_and_honours_jacoby(client, player, jacoby, win):
    match = play_on(begin(client, LAST_CHECKER.format(jacoby=jacoby)), 1)
    assert (match.is_over, match.winner, match.state.game_result.win) == (True, 0, win)
    assert "Match to 0" not in client.get(match.get_absolute_url()).text


def test_a_resignation_for_money_must_be_accepted(client, player):
    match = begin(client, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
    assert act(match, "resign").state.awaited == 1


def test_a_rematch_begins_in_the_same_position(client, player):
    match = act(begin(client, ROLLED), "resign_match", seat=0)
    request_rematch(match.id, 0)
    match.refresh_from_db()
    assert exchange_seeds(match.successor).state == read_id(ROLLED).state


def test_it_is_closed_during_a_match_with_a_person(client, player):
    earlier = act(begin(client, ROLLED), "resign_match", seat=0)
    start_match([player, create_guest()])
    assert client.post(address(ROLLED), {"side": 0, "level": 5}).status_code == 403
    with pytest.raises(RuleError):
        request_rematch(earlier.id, 0)
    assert Match.objects.count() == 2


@pytest.mark.parametrize("what", ["hint", "check"])
def test_its_coach_is_closed_once_a_match_with_a_person_begins(client, player, what):
    client.post(address(ROLLED), {"side": 0, "level": 1, "coached": "on"})
    match = exchange_seeds(Match.objects.get())
    start_match([player, create_guest()])
    fields = {"seq": match.seq, "verb": "play", "steps": "2/0 2/1"}
    answer = client.post(f"/m/{match.id}/coach/{what}/", fields, headers={"accept-language": "en"})
    assert (answer.status_code, "Analysis is closed" in answer.text) == (403, True)


@pytest.mark.parametrize(
    ("xgid", "fields", "said"),
    [
        ("nonsense", {}, "This is not an XGID"),
        (f"{RACE}:0:0:1:21:0:0:0:27:10", {}, "up to 25 points"),
        (f"{RACE}:7:1:1:21:0:0:0:0:10", {}, "the cube must be at 64 or less"),
        (ROLLED, {"side": 2}, "Select a valid choice"),
    ],
)
def test_what_cannot_be_played_is_refused(client, player, xgid, fields, said):
    answer = client.post(address(xgid), {"side": 0, "level": 5} | fields)
    assert (answer.status_code, Match.objects.count()) == (400, 0)
    assert said in answer.text


@pytest.mark.parametrize(("length", "status"), [(25, 302), (9, 302), (8, 400), (27, 400)])
def test_the_ai_plays_to_any_odd_length(client, player, length, status):
    assert client.post("/play/ai/", {"length": length, "level": 1}).status_code == status
    assert [match.length for match in Match.objects.all()] == [length] * (status == 302)
