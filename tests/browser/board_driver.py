"""Playing in a browser as a visitor does: through the board and the buttons beside it."""

import re
import time

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS

OFF, BAR = 0, 25

_WHAT_IS_WANTED = """() => {
  const part = (id) => document.getElementById(id);
  const shown = (id) => !part(id).hidden;
  const enabled = (id) => part(id).ariaDisabled === "false";
  const { phase, asked } = part("match").dataset;
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  if (phase === "match_over") return { step: "over" };
  if (asked !== "true") return null;
  if (shown("offer")) {
    return enabled("offer-yes") && { step: "yes", at: centre(part("offer-yes")) };
  }
  if (enabled("primary")) {
    const step = phase === "roll" ? "roll" : "confirm";
    return { step, at: centre(part("primary")) };
  }
  const rearmost = [...document.querySelectorAll(".is-movable")]
    .sort((first, second) => second.dataset.place - first.dataset.place)[0];
  return rearmost ? { step: "move", at: centre(rearmost) } : null;
}"""


class BoardDriver:
    """Any live board. Places are numbered as its bottom player sees them."""

    def __init__(self, page, selector=".board"):
        self.page = page
        self.board = page.locator(selector)

    def place(self, point):
        return self.board.locator(f'.board-place[data-point="{point}"]').first

    def tap(self, *points):
        for point in points:
            self.place(point).click()

    def tap_piece(self, name):
        """The `die` or the `cube`."""
        self.page.mouse.click(*centre(self.board.locator(f".{name}").first))

    def lift(self, origin, target):
        self.place(origin).scroll_into_view_if_needed()
        self.page.mouse.move(*centre(self.place(origin)))
        self.page.mouse.down()
        self.page.mouse.move(*centre(self.place(target)), steps=3)

    def drag(self, origin, target):
        self.lift(origin, target)
        self.page.mouse.up()

    def checkers(self, seat):
        """`{place: count}` in that seat's own numbering, as drawn."""
        drawn = self.board.locator(f'.checker[data-seat="{seat}"]')
        places = drawn.evaluate_all("all => all.map(checker => Number(checker.dataset.place))")
        return {place: places.count(place) for place in places}

    def dice(self, selector=".die"):
        drawn = self.board.locator(selector)
        return drawn.evaluate_all("all => all.map(die => Number(die.dataset.face))")

    @property
    def announcements(self):
        return self.page.locator("#board-announcements")


class MatchDriver(BoardDriver):
    """The match page."""

    def __init__(self, page):
        super().__init__(page, "#board")
        self.match = page.locator("#match")
        self.status, self.note = page.locator("#status"), page.locator("#note")
        self.card, self.offer = page.locator("#card"), page.locator("#offer-text")
        self.near, self.far = page.locator("#near"), page.locator("#far")

    @property
    def match_id(self):
        return re.search(r"/m/(\w+)/", self.page.url)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def wait_until_asked(self):
        expect(self.match).to_have_attribute("data-asked", "true")

    def wait_for_phase(self, phase):
        expect(self.match).to_have_attribute("data-phase", phase)

    def double(self):
        self.page.locator("#secondary").click()
        self.page.locator("#offer-yes").click()

    def resign(self, what="The whole match"):
        self.page.locator("#open-resign").click()
        self.page.get_by_role("radio", name=re.compile(f"^{what}", re.IGNORECASE)).check()
        self.page.locator("#resign .danger").click()

    def wanted(self):
        """The step that the page waits for (roll, move, confirm, yes, over), or None."""
        return self.page.evaluate(_WHAT_IS_WANTED) or None


def play(*players, until=lambda player, step: False):
    """Play on, rearmost checker first and taking every cube, until the match is over.

    Stops before a step for which `until` holds, and returns the player who is to make it.
    """
    deadline = time.monotonic() + PATIENCE_MS / 1000
    playing = list(players)
    while playing:
        assert time.monotonic() < deadline, [player.status.inner_text() for player in playing]
        for player in list(playing):
            while wanted := player.wanted():
                if wanted["step"] == "over":
                    playing.remove(player)
                    break
                if until(player, wanted["step"]):
                    return player
                player.page.mouse.click(*wanted["at"])
                deadline = time.monotonic() + PATIENCE_MS / 1000
        time.sleep(0.02)
    return None


def for_turns(count):
    """For `play`: stop before confirming the play after so many."""
    confirmed = []
    return lambda player, step: (
        step == "confirm" and (confirmed.append(step) or len(confirmed) > count)
    )


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _post(page, path, form):
    """Sent by the page itself, since only the browser knows the test's host names."""
    page.goto("/play/ai/")
    return page.evaluate(
        """async ([path, form]) => {
          const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
          const body = new URLSearchParams({ ...form, csrfmiddlewaretoken: token });
          const answer = await fetch(path, { method: "POST", body });
          if (!answer.ok) throw new Error(await answer.text());
          return answer.url;
        }""",
        [path, form],
    )


def start_against_ai(page, level=1, length=1, **fields):
    """Further fields are those of docs/protocol.md, such as `cube="on"`."""
    page.goto(_post(page, "/play/ai/", {"level": level, "length": length, **fields}))
    return MatchDriver(page)


def start_between(inviter, friend, length=1, **fields):
    invitation = _post(inviter, "/play/friend/", {"length": length, **fields})
    address = _post(friend, f"{invitation}accept/", {})
    for page in (inviter, friend):
        page.goto(address)
    return MatchDriver(inviter), MatchDriver(friend)
