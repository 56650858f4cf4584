"""The lobby's socket, on the real server."""

import json
import time
from contextlib import ExitStack

from tests.client import PATIENCE, Visitor


def pace_of(socket):
    socket.send("{}")
    while (message := json.loads(socket.recv(PATIENCE)))["type"] != "heartbeat":
        pass
    return message["pace"]


def test_a_crowd_is_asked_to_look_less_often_until_it_leaves(site):
    visitor = Visitor(site.url)
    with visitor.open("/lobby/").socket as first:
        with ExitStack() as crowd:
            for _ in range(29):
                pace_of(crowd.enter_context(visitor.open("/lobby/").socket))
            assert pace_of(first) >= 5000

        deadline = time.monotonic() + PATIENCE
        while pace_of(first) > 1000:
            assert time.monotonic() < deadline
            time.sleep(0.1)
