"""Every kind of socket message, in one match whose dice the stored seeds fix."""

import json

from games.fairness.dice import seat_commitment
from tests.client import PATIENCE, first_play
from tests.release.reading import path_of, returning

SEEDS = ("0" * 64, "1" * 64)


def converse(site, cast, script):
    """Send each `(table, frame)` that `script(tables)` gives, and return what was said."""
    inaki, maite = (returning(site, cast, role) for role in ("confirmed", "unconfirmed"))
    path = path_of(cast, "waiting")
    with (
        inaki.open(path) as first,
        maite.open(path) as second,
        returning(site, cast).open(path) as spectator,
        inaki.open(path_of(cast, "unwanted")) as elsewhere,
    ):
        tables, sent, heard = (first, second, spectator, elsewhere), [], []
        for number, frame in script(tables):
            sent.append((number, frame))
            heard.append(_exchange(tables[number], frame))
        while not any(frame["type"] == "heartbeat" for frame in first.frames):
            first.read()
    told = {kind: [f for f in first.frames if f["type"] == kind] for kind in ("events", "chat")}
    # How many of these arrive, and when, is left to chance.
    samples = {
        kind: next(frame for frame in first.frames if frame["type"] == kind)
        for kind in ("heartbeat", "presence")
    }
    return {"sent": sent, "answers": heard, **told, **samples, "lobby": _lobby(inaki)}


def _exchange(table, frame):
    """The frame's answer, which for `sync` is a snapshot."""
    table.until(lambda view: view["seq"] >= frame.get("seq", 0))
    table.socket.send(json.dumps(frame))
    answer = table.next("ack", "refused")
    table.until(lambda view: view["seq"] >= (answer.get("seq") or 0))
    return table.view if frame["type"] == "sync" else answer


def _lobby(visitor):
    with visitor.open("/lobby/", query="").socket as socket:
        frames = {}
        socket.send('{"challenge": "NoSuchCode"}')
        while not {"changed", "heartbeat"} <= frames.keys():
            frame = json.loads(socket.recv(PATIENCE))
            frames.setdefault(frame["type"], frame)
    return frames


def improvise(tables):
    """The script as it is first made up, from what the release answers."""
    for count, (number, kind, fields) in enumerate(_messages(tables)):
        yield number, {"type": kind, "id": f"frame-{count}", **fields}


def _messages(tables):
    match = tables[0].view["match"]
    yield 3, "cancel", {}
    yield from ((seat, "ready", {}) for seat in (0, 1))
    for seat, seed in enumerate(SEEDS):
        yield seat, "commit", {"commitment": seat_commitment(match, seat, seed)}
    yield from ((seat, "seed", {"seed": seed}) for seat, seed in enumerate(SEEDS))
    yield 1, "chat", {"text": "Kaixo"}
    yield 2, "chat", {"text": "May I?"}
    yield 0, "claim", {"seq": 0}
    yield 0, "roll", {"seq": 0}
    yield 0, "nonsense", {}
    yield from ((number, "sync", {}) for number in (0, 2))
    turns = "play roll play double take play resign reject play resign accept play double drop"
    for verb in turns.split():
        view = _awaiting(tables)
        if verb == "play" and view["state"]["phase"] == "roll":
            yield view["options"]["awaited"], "roll", {"seq": view["seq"]}
            view = _awaiting(tables)
        fields = {"seq": view["seq"]} | ({"win": 1} if verb == "resign" else {})
        if verb == "play":
            fields["steps"] = first_play(view["options"]["graph"])
        yield view["options"]["awaited"], verb, fields
    yield 1, "resign_match", {"seq": _awaiting(tables)["seq"]}
    yield from ((seat, "rematch", {}) for seat in (0, 1))
    yield 0, "sync", {}


def _awaiting(tables):
    latest = max(table.view["seq"] for table in tables[:2])
    return tables[0].until(
        lambda view: view["seq"] >= latest and view["options"]["awaited"] is not None
    )
