"""What the tests of sealed matches ask of a page."""

import json

from playwright.sync_api import expect


def sent_by(page):
    """A list that grows with each message that the page sends on a socket."""
    sent = []
    page.on("websocket", lambda ws: ws.on("framesent", lambda text: sent.append(json.loads(text))))
    return sent


def shares_in(sent):
    return sorted({message["index"] for message in sent if message["type"] == "share"})


def verdict_of(player, title):
    """The text of the verdict on the player's match, which must have this title."""
    page = player.page.context.new_page()
    page.goto(f"/m/{player.match_id}/verify/")
    expect(page.locator("#verdict h2")).to_have_text(title)
    return page.locator("#verdict p")
