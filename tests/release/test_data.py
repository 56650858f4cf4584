"""A release's data opens, replays, verifies and plays on, and its clients are still understood."""

import json
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from deploy.local.backends import PostgreSQL
from games.fairness.verify import verify_record
from tests.asking import ask_engine
from tests.client import exchange_seeds
from tests.programs import require
from tests.release.conversation import converse
from tests.release.losses import losses
from tests.release.reading import REPLAYED, path_of, read_everything, returning
from tests.release.releases import RELEASES

# These depend on the moment, on chance or on the server's address, or are sentences for people.
VARYING = (
    r"\.(revision|present|successor|url|moves_url|message|label|progress|chart|summary)$"
    r"|\.clock\.(delay|reserve)\.|^\.(heartbeat|presence|lobby)\."
)


@pytest.fixture(scope="module", params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def cast(release):
    return release.read("cast")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, release, cast, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with ExitStack() as stack:
        postgresql = None
        if request.param == "postgresql":
            require("initdb")
            postgresql = stack.enter_context(PostgreSQL(folder))
        site = stack.enter_context(release.site(folder / "data", postgresql))
        # Read before any test plays on.
        site.documents = read_everything(site, cast)
        yield site


# This comes first, because the timed match's clock runs from the moment that the site starts.
@pytest.mark.parametrize(
    ("kind", "roles"),
    [
        ("timed", ["confirmed", "unconfirmed"]),
        ("untimed", ["guest", "unconfirmed"]),
        ("against_ai", ["guest"]),
    ],
)
def test_its_matches_in_play_are_played_out_and_verify(site, cast, kind, roles):
    path = path_of(cast, kind)
    with ExitStack() as stack:
        tables = [stack.enter_context(returning(site, cast, role).open(path)) for role in roles]
        view = tables[0].view
        while not view["state"]["result"]:
            table = tables[view["options"]["awaited"]]
            table.until(lambda latest, seq=view["seq"]: latest["seq"] >= seq)
            table.take_turn()
            view = table.until(
                lambda latest: (
                    latest["options"]["awaited"] in range(len(roles)) or latest["state"]["result"]
                )
            )
        assert view["state"]["result"]["ending"] == "played"
        tables[0].until(lambda latest: latest["fairness"]["server"]["seed"])
    record = json.loads(returning(site, cast).get(f"{path}dice.json"))
    before = site.documents[f"dice of {kind}"]
    assert record["server"]["commitment"] == before["server"]["commitment"]
    assert verify_record(record) > len(before["games"][0])


def test_it_reads_as_the_release_read_it(site, release):
    # An address that was never confirmed must stay among `addresses`, but need not be in use.
    varying = VARYING + r"|^\.data of unconfirmed\.player\.email$"
    assert losses(release.read("documents"), site.documents, varying) == []


def test_its_pages_open(site, cast):
    for role in cast["sessions"]:
        visitor = returning(site, cast, role)
        profile = f"/players/{quote(site.documents[f'data of {role}']['player']['name'])}/"
        for path in ("/", "/play/", "/practice/", "/en/learn/", "/accounts/preferences/", profile):
            assert profile in visitor.get(path), (role, path)
    visitor = returning(site, cast, "confirmed")
    for kind in cast["matches"]:
        assert "</html>" in visitor.get(path_of(cast, kind))
    for kind in REPLAYED:
        for mistake in site.documents[f"review of {kind}"]["mistakes"][:3]:
            assert mistake["label"] in visitor.get(f"{path_of(cast, kind)}review/{mistake['seq']}/")


def test_its_finished_matches_verify(site, cast):
    for kind in ("finished", "resigned"):
        record = site.documents[f"dice of {kind}"]
        assert verify_record(record) > 0
        assert f"{path_of(cast, kind)}dice.json" in returning(site, cast).get(
            f"{path_of(cast, kind)}verify/"
        )


@pytest.mark.parametrize("login", ["Iñaki", "inaki@club.test", "Maite", "maite@club.test"])
def test_its_accounts_sign_in(site, cast, login):
    visitor = returning(site, cast)
    visitor.post("/accounts/login/", login=login, password=cast["password"])
    name = _export(visitor)["player"]["name"]
    assert name == ("Maite" if "aite" in login else "Iñaki")


def test_a_link_that_it_mailed_confirms_the_address(site, cast):
    visitor = returning(site, cast, "unconfirmed")
    visitor.post(cast["confirmation"])
    player = _export(visitor)["player"]
    assert [(each["email"], each["verified"]) for each in player["addresses"]] == [
        ("maite@club.test", True)
    ]


def test_its_report_and_its_log_reach_the_moderator(site, cast):
    moderator = returning(site, cast, "moderator")
    report = moderator.get(f"/admin/games/report/{cast['report']}/change/")
    assert all(words in report for words in ("Maite", "Unai", "He never moves", "Zorte on!"))
    log = moderator.get("/admin/admin/logentry/")
    assert all(words in log for words in ("Itziar", "Suspended the player", "Unai"))


def test_its_practice_goes_on(site, cast):
    visitor = returning(site, cast, "confirmed")

    status, _ = ask_engine(
        visitor, f"/practice/{cast['blunder']}/answer/", verb="play", steps="8/5 6/5"
    )
    assert status == 200
    assert max(card["streak"] for card in _export(visitor)["practice"]) == 2


def test_its_reviews_are_added_up_in_the_background(site):
    sums = site.run("""
        import time
        from games.models import Blunder, GameReview, SeatSums
        from games.selectors.grading import owing_sums

        while owing_sums().exists():
            time.sleep(0.2)
        result = [
            [
                [sums.decisions, sums.lost],
                [
                    sum(review.totals[sums.seat.number][part] for review in reviews)
                    for part in ("decisions", "equity_lost")
                ],
                list(sums.seat.blunders.values_list("topic", flat=True)),
            ]
            for sums in SeatSums.objects.all()
            for reviews in [GameReview.objects.filter(game__match=sums.seat.match_id)]
        ]
    """)
    assert any(topics for *_, topics in sums)
    for added, stored, topics in sums:
        assert added == pytest.approx(stored)
        assert all(topics)


def test_its_invitation_is_accepted(site, cast):
    friend = returning(site, cast)
    path = friend.post(f"{cast['invitation']}accept/")
    with returning(site, cast, "confirmed").open(path) as host, friend.open(path) as guest:
        exchange_seeds(host, guest)
        assert (host.view["status"], host.view["state"]["length"]) == ("playing", 5)
        host.ask("resign_match")


def test_its_frames_get_the_answers_that_they_got(site, cast, release):
    then = release.read("frames")
    now = json.loads(json.dumps(converse(site, cast, lambda tables: then["sent"])))
    # The other tests may have changed the ratings, and the seed is revealed a moment later.
    varying = VARYING + r"|\.rating$|\.fairness\.server\.seed$"
    assert losses(then, now, varying) == []


def _export(visitor):
    return json.loads(visitor.get("/accounts/data.json"))
