"""A client of the public protocol, written from `docs/protocol.md`."""

import http.cookiejar
import itertools
import json
import secrets
import time
import urllib.parse
import urllib.request

from websockets.sync.client import connect

from games.fairness.dice import new_seed, seat_commitment

PATIENCE = 60


class Visitor:
    def __init__(self, url):
        self.url = url
        self.jar = http.cookiejar.CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.jar)
        )
        self.get("/")

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.jar}

    def get(self, path):
        with self.opener.open(self.url + path) as response:
            return response.read().decode()

    def post(self, path, **fields):
        """Returns the path that it was redirected to."""
        body = urllib.parse.urlencode(fields).encode()
        headers = {"X-CSRFToken": self.cookies["csrftoken"]}
        with self.opener.open(urllib.request.Request(self.url + path, body, headers)) as response:
            return urllib.parse.urlsplit(response.url).path

    def open(self, match_path, query="?lang=en", origin=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        address = f"{self.url.replace('http', 'ws', 1)}/ws{match_path}{query}"
        headers = {"Cookie": cookie}
        origin = origin or self.url
        return Table(
            connect(address, origin=origin, additional_headers=headers, proxy=None, max_queue=None)
        )


class Table:
    """One socket. `view` is the last snapshot, kept up to date; `frames` is all that arrived."""

    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.frames = []
        self._ids = (f"{secrets.token_hex(4)}-{number}" for number in itertools.count())

    def __enter__(self):
        self.socket = self.socket.__enter__()
        self.until(lambda view: True)
        return self

    def __exit__(self, *error):
        self.socket.close()

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(message)
        view = self.view
        if message["type"] == "snapshot" and (not view or message["seq"] >= view["seq"]):
            self.view = message
        elif message["type"] == "events" and view and message["first"] == view["seq"] + 1:
            news = {key: message[key] for key in ("seq", "options", "clock")}
            self.view = view | news | {"state": message["events"][-1]["state"]}
        elif message["type"] in ("events", "heartbeat") and view and _is_ahead(message, view):
            self.socket.send('{"type": "sync"}')
        return message

    def until(self, holds):
        give_up = time.monotonic() + PATIENCE
        while not (self.view and holds(self.view)):
            assert time.monotonic() < give_up, self.view
            self.read()
        return self.view

    def next(self, *types):
        give_up = time.monotonic() + PATIENCE
        while (message := self.read())["type"] not in types:
            assert time.monotonic() < give_up, self.view
        return message

    def ask(self, kind, **fields):
        """Send a message and return its `ack` or `refused`."""
        message = {"type": kind, "id": next(self._ids), "seq": self.view["seq"], **fields}
        self.socket.send(json.dumps(message))
        return self.next("ack", "refused")

    def take_turn(self):
        """Roll, take, accept, or play the first steps that the graph offers."""
        phase = self.view["state"]["phase"]
        if phase == "move":
            answer = self.ask("play", steps=first_play(self.view["options"]["graph"]))
        else:
            answer = self.ask({"roll": "roll", "doubled": "take", "resigning": "accept"}[phase])
        assert answer["type"] == "ack", answer
        return self.until(lambda view: view["seq"] >= answer["seq"])


def _is_ahead(message, view):
    return message["seq"] > view["seq"] or message.get("revision", 0) > view["revision"]


def first_play(graph):
    steps, node = [], graph["nodes"][0]
    while options := [
        (int(origin), int(die), following)
        for die, edges in node.items()
        for origin, following in edges.items()
        if isinstance(following, int)
    ]:
        origin, die, following = max(options)
        steps.append([origin, max(origin - die, 0)])
        node = graph["nodes"][following]
    return steps


def exchange_seeds(*tables):
    seeds = [new_seed() for _ in tables]
    for table in tables:
        table.ask("ready")
    for table, seed in zip(tables, seeds, strict=True):
        view = table.until(lambda view: view["status"] == "seeding")
        table.ask("commit", commitment=seat_commitment(view["match"], view["you"], seed))
    for table, seed in zip(tables, seeds, strict=True):
        table.until(lambda view: all(seat["commitment"] for seat in view["fairness"]["seats"]))
        table.ask("seed", seed=seed)
    for table in tables:
        table.until(lambda view: view["status"] != "seeding")
