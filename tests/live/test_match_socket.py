"""The socket protocol, against the real embedded server."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.fairness.verify import verify_record
from tests.client import Table, Visitor, exchange_seeds, first_play
from tests.server import Site


@pytest.fixture
def friends(site):
    host, guest = Visitor(site.url), Visitor(site.url)
    path = guest.post(host.post("/play/friend/", length=5) + "accept/")
    return host, guest, path


@pytest.fixture
def tables(friends):
    """Two seated sockets after the opening roll, the starter's first."""
    host, guest, path = friends
    with host.open(path) as first, guest.open(path) as second:
        exchange_seeds(first, second)
        yield sorted((first, second), key=lambda t: t.view["you"] != t.view["state"]["turn"])


def close_code(table):
    with pytest.raises(ConnectionClosed) as closed:
        table.next("never")
    return closed.value.rcvd and closed.value.rcvd.code


def play_to_the_end(table):
    def is_revealed(view):
        return view["fairness"]["server"]["seed"]

    while not is_revealed(
        table.until(lambda view: view["options"]["awaited"] == view["you"] or is_revealed(view))
    ):
        table.take_turn()


def test_a_move_reaches_the_opponent_and_a_spectator(site, friends, tables):
    mover, waiter = tables
    with Visitor(site.url).open(friends[2]) as spectator:
        assert spectator.view["you"] is None
        after = mover.take_turn()
        for table in (waiter, spectator):
            assert table.until(lambda view: view["seq"] == after["seq"])["state"] == after["state"]
        for kind in ("roll", "resign_match", "cancel"):
            assert spectator.ask(kind)["code"] == "not_seated"


def test_bad_messages_get_a_coded_refusal_and_change_nothing(tables):
    mover, waiter = tables
    before, steps = mover.view, first_play(mover.view["options"]["graph"])
    assert waiter.ask("play", steps=steps)["code"] == "not_your_turn"
    for kind, fields, code in [
        ("play", {"steps": steps, "seq": 0}, "stale"),
        ("play", {"steps": [*steps, [6, 5]]}, "too_many_steps"),
        ("play", {"steps": [[1, 0]]}, "no_checker"),
        ("play", {"steps": [[-1, 99]]}, "malformed"),
        ("play", {"steps": [[True, 1.5]]}, "malformed"),
        ("play", {"steps": "24/18"}, "malformed"),
        ("play", {"steps": steps, "seq": "3"}, "malformed"),
        ("play", {"steps": steps, "id": None}, "malformed"),
        ("play", {"steps": steps, "id": "x" * 41}, "malformed"),
        ("double", {}, "already_rolled"),
        ("take", {}, "not_now"),
        ("cancel", {}, "not_now"),
        ("rematch", {}, "not_now"),
        ("claim", {}, "cannot_claim"),
        ("resign", {"win": 0}, "malformed"),
        ("resign", {"win": 4}, "malformed"),
        ("commit", {"commitment": "abc"}, "malformed"),
        ("share", {"index": 1, "share": "abc"}, "malformed"),
        ("share", {"index": 10**9, "share": "a" * 64}, "malformed"),
        ("share", {"index": 1, "share": "a" * 64}, "not_now"),
        ("unseal", {}, "not_now"),
        ("chat", {"text": "x" * 301}, "malformed"),
        ("cheat", {}, "malformed"),
        (["play"], {}, "malformed"),
    ]:
        assert mover.ask(kind, **fields)["code"] == code, (kind, fields)
    for text in ("", "null", "[1]", "{", "[" * 3000, '{"type": "chat", "text": "\\ud800"}', b"\0"):
        mover.socket.send(text)
        assert mover.next("refused")["code"] == "malformed"
    mover.ask("sync")
    assert (mover.view["seq"], mover.view["state"]) == (before["seq"], before["state"])


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("?lang=en", "That cannot be done now."),
        ("?lang=eu", "Orain ezin da hori egin."),
        ("", "Ahora no se puede hacer eso."),
    ],
)
def test_refusals_are_translated(friends, query, sentence):
    host, _, path = friends
    with host.open(path, query) as table:
        assert table.ask("roll")["message"] == sentence


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_refused(friends, origin):
    host, _, path = friends
    with pytest.raises(InvalidStatus):
        host.open(path, origin=origin)


@pytest.mark.parametrize("path", ["/m/nothing/", "/nowhere/"])
def test_a_socket_to_nothing_is_closed(site, path):
    with Visitor(site.url).open(path).socket as socket:
        assert close_code(Table(socket)) == 4404


def test_an_oversized_message_closes_the_socket(tables):
    tables[0].socket.send(json.dumps({"type": "chat", "text": "x" * 5000}))
    assert close_code(tables[0]) == 4413


def test_the_opponent_sees_a_disconnection(tables):
    leaver, stayer = tables
    leaver.socket.close()
    while stayer.next("presence")["present"]:
        pass
    beat = stayer.next("heartbeat")
    assert beat["seq"] == stayer.view["seq"]
    assert beat["present"][stayer.view["you"]]


def test_chat_is_for_the_two_players_and_survives_a_reload(site, friends, tables):
    speaker, listener = tables
    with Visitor(site.url).open(friends[2]) as spectator:
        speaker.ask("chat", text=" <b>kaixo</b>\n\0 ")
        assert listener.next("chat")["text"] == "<b>kaixo</b>"
        listener.ask("sync")
        assert [line["text"] for line in listener.view["chat"]] == ["<b>kaixo</b>"]
        spectator.ask("sync")
        assert "kaixo" not in str(spectator.frames)


def test_a_chat_line_sent_again_with_its_id_is_stored_once(tables):
    speaker, listener = tables
    for line in [{"id": "a"}, {"id": "a"}, {"id": "a", "text": "agur"}, {"id": "b"}]:
        assert speaker.ask("chat", **({"text": "kaixo"} | line))["type"] == "ack"
    for _ in range(2):
        speaker.socket.send(json.dumps({"type": "chat", "text": "no ID"}))
    said = ["kaixo", "agur", "kaixo", "no ID", "no ID"]
    assert [listener.next("chat")["text"] for _ in said] == said
    listener.ask("sync")
    assert [line["text"] for line in listener.view["chat"]] == said


@pytest.mark.slow
def test_a_killed_server_loses_nothing_and_the_ai_goes_on_by_itself(tmp_path):
    with Site(tmp_path) as site:
        visitor = Visitor(site.url)
        path = visitor.post("/play/ai/", level=1, length=1)
        with visitor.open(path) as table:
            exchange_seeds(table)
            table.until(lambda view: view["options"]["awaited"] == view["you"])
            steps = first_play(table.view["options"]["graph"])
            action = {"id": "last", "seq": table.view["seq"], "steps": steps}
            acknowledged = table.ask("play", **action)["seq"]
            site.kill()
        site.start()
        with visitor.open(path) as table:
            assert table.view["seq"] >= acknowledged
            assert table.ask("play", **action)["type"] == "ack"
            play_to_the_end(table)
        seed = table.view["fairness"]["server"]["seed"]
        assert verify_record(json.loads(visitor.get(path + "dice.json"))) > 0
        in_play = [frame for frame in table.frames if frame.get("status") != "finished"]
        assert seed not in f"{in_play} {site.log.read_text()}"
        assert "ERROR" not in site.log.read_text()
