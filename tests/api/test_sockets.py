"""Tokens on a real server's sockets, and the example bot."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.fairness.verify import verify_record
from tests.client import PATIENCE, Visitor, exchange_seeds
from tests.programs import ROOT, require

PASSWORD = "zuhaitz-berde-7"
BOTS = ("Gnubot", "Randbot")


@pytest.fixture(scope="module")
def accounts(site):
    return site.run(f"""
        from accounts import tokens
        from accounts.models import Player
        from games.models import Terms
        from games.services.matches import create_match
        from notices.services import Wanted, set_topic
        result = {{}}
        for name in ("Revoker", "Changer", "Scoped", *{BOTS}):
            player = Player.objects.create_user(name, password="{PASSWORD}", is_bot="bot" in name)
            made = [tokens.create(player, "t", s) for s in (["read", "play"], ["read"], ["play"])]
            result[name] = dict(zip(("both", "read", "play"), map(tokens.issue, made)))
            result[name]["id"] = made[0].pk
            if player.is_bot:
                # A bot that asked the API again for each of these would be refused as too fast.
                for n in range(350):
                    result_of_old = Wanted(player.pk, "match_over", "/", {{"result": "won"}})
                    set_topic(f"{{name}}:{{n}}", [result_of_old])
            else:
                result[name]["match"] = create_match(Terms(1), [player, 1]).id
    """)


def opened(site, path, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    return connect(site.url.replace("http", "ws") + path, additional_headers=headers, proxy=None)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


def test_each_socket_needs_its_scope_and_no_origin(site, accounts):
    own = accounts["Scoped"]
    board = f"/ws/m/{own['match']}/"
    with opened(site, board, own["play"]) as socket:
        assert next(m for m in map(json.loads, socket) if m["type"] == "snapshot")["you"] == 0
    for path, secret in ((board, own["read"]), ("/ws/me/", own["play"]), (board, "tav_wrong")):
        with opened(site, path, secret) as socket:
            assert close_code(socket) == 4403


@pytest.mark.parametrize("name", ["Revoker", "Changer"])
def test_revoking_or_a_new_password_closes_its_sockets(site, accounts, name):
    own, owner = accounts[name], Visitor(site.url)
    owner.post("/accounts/login/", login=name, password=PASSWORD)
    paths = (f"/ws/m/{own['match']}/", "/ws/me/")
    with opened(site, paths[0], own["both"]) as board, opened(site, paths[1], own["both"]) as me:
        for socket in (board, me):
            socket.send('{"type": "ping", "id": "1"}')
            socket.recv(PATIENCE)
        if name == "Revoker":
            owner.post(f"/accounts/tokens/{own['id']}/revoke/")
        else:
            new = dict.fromkeys(("password1", "password2"), "beste-pasahitz-9")
            owner.post("/accounts/password/change/", oldpassword=PASSWORD, **new)
        assert (close_code(board), close_code(me)) == (4401, 4401)
    with opened(site, paths[0], own["both"]) as socket:
        assert close_code(socket) == 4403


@contextmanager
def example_bot(site, secret, gnubg):
    environment = os.environ | {"TAVLINO_TOKEN": secret, "GNUBG": gnubg, "no_proxy": "*"}
    command = [sys.executable, ROOT / "examples/bot.py", site.url]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("Playing as")
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(("name", "clock"), [("Gnubot", "relaxed"), ("Randbot", "daily")])
def test_the_example_bot_accepts_a_challenge_and_plays_it_out(site, accounts, name, clock):
    gnubg, person = require("gnubg") if name == "Gnubot" else "none", Visitor(site.url)
    with example_bot(site, accounts[name]["both"], gnubg) as bot:
        link = person.post("/play/challenge/", opponent=name, length=1, clock=clock)
        path = bot.stdout.readline().split()[-1].removeprefix(site.url)
        assert f"{name} (bot)" in person.get(link)
        assert f"{name} (bot)" in Visitor(site.url).get("/play/")
        with person.open(path) as table:
            exchange_seeds(table)
            while not table.until(_is_over_or_mine)["state"]["result"]:
                table.take_turn()
            assert table.view["state"]["result"]["ending"] == "played"
            table.until(lambda view: view["fairness"]["server"]["seed"])
        assert bot.stdout.readline().split()[-1] == "finished"
    assert verify_record(json.loads(person.get(f"{path}dice.json")))


def test_example_bots_play_a_tournament_that_asks_for_sealed_dice(site, accounts):
    one, other = (example_bot(site, accounts[name]["both"], "none") for name in BOTS)
    with one as bot, other:
        site.run("""
            from accounts.models import Player
            from clubs.services import entries, tournaments
            director = Player.objects.create_user("Director")
            terms = dict(format="knockout", venue="online", length=1, sealed=True, allows_bots=True)
            event = tournaments.create(director, None, name="Bots", **terms).pk
            for bot in Player.objects.filter(is_bot=True):
                entries.join(bot, event, remote=True)
            tournaments.start(director, event)
        """)
        path = bot.stdout.readline().split()[-1].removeprefix(site.url)
        assert bot.stdout.readline().split()[-1] == "finished"
    match = json.loads(Visitor(site.url).get(f"/api/v1/matches/{path.split('/')[2]}"))
    assert match["state"]["result"]["ending"] == "played"


def _is_over_or_mine(view):
    return view["state"]["result"] or view["options"]["awaited"] == view["you"]
