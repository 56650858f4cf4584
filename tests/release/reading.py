"""Reading a release's data from a running site, as its players and their programs would."""

import copy
import json
import re

from tests.client import Visitor

READERS = {
    "finished": "confirmed",
    "resigned": "unconfirmed",
    "cancelled": "guest",
    "untimed": "guest",
    "timed": "confirmed",
    "against_ai": "guest",
}
REPLAYED = ("finished", "resigned", "imported")


def returning(site, cast, role=None):
    """A browser that reads English, and still has the cookie that the release gave it."""
    visitor = Visitor(site.url)
    visitor.opener.addheaders.append(("Accept-Language", "en"))
    if role:
        [token] = (cookie for cookie in visitor.jar if cookie.name == "csrftoken")
        session = copy.copy(token)
        session.name, session.value = "sessionid", cast["sessions"][role]
        visitor.jar.set_cookie(session)
    return visitor


def path_of(cast, kind):
    return f"/m/{cast['matches'][kind]}/"


def read_everything(site, cast):
    visitors = {role: returning(site, cast, role) for role in cast["sessions"]}
    found = {
        f"data of {role}": json.loads(visitor.get("/accounts/data.json"))
        for role, visitor in visitors.items()
    }
    for kind, role in READERS.items():
        path = path_of(cast, kind)
        found[f"dice of {kind}"] = json.loads(visitors[role].get(f"{path}dice.json"))
        with visitors[role].open(path) as table:
            found[f"snapshot of {kind}"] = table.view
    for kind in REPLAYED:
        path, visitor = path_of(cast, kind), visitors["confirmed"]
        found[f"review of {kind}"] = json.loads(visitor.get(f"{path}review/"))
        found[f"file of {kind}"] = _moves(visitor.get(f"{path}match.mat"))
        page = visitor.get(f"{path}replay/")
        found[f"replay of {kind}"] = re.findall(r'"(XGID=[^"]+)"', page)
    return found


def _moves(text):
    """A match file without its tags, which may gain."""
    return [line for line in text.splitlines() if line.strip() and not line.startswith(";")]
