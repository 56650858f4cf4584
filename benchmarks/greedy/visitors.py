"""Greedy visitors. Each is given a site's address and how long to go on once it has set up."""

import asyncio
import io
import itertools
import random
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from benchmarks.load.player import Player
from benchmarks.load.seats import Ticket
from games.engine.levels import TOP_LEVEL
from games.engine.validation import may_double
from games.formats.links import query_for
from games.formats.mat import MAX_BYTES, write_match
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.codec import dump_position
from games.rules.events import Event
from games.rules.plays import legal_plays
from games.rules.state import MatchState, Phase

Outcomes = Counter[int]
"""How many requests had each HTTP status."""

_MULTIPART = "multipart/form-data; boundary=x"
_FORM = "application/x-www-form-urlencoded"
_UPLOAD_BYTES = 15_000_000
_IMPORT_RECORDS = 29_000
_MOST_REQUESTS = 5000
_ROLLOUTS = 5


class Browser:
    """Keeps its cookies, and comes from its own address, as a proxy would report it."""

    def __init__(self, url: str, address: str) -> None:
        self._site, self._address = urlsplit(url).netloc, address
        self.cookies = SimpleCookie()
        self.ask("GET", "/")

    def post(self, path: str, fields: Mapping[str, object]) -> HTTPResponse:
        return self.ask("POST", path, urlencode(fields).encode())

    def upload(self, content: bytes) -> HTTPResponse:
        head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.mat"\r\n\r\n'
        return self.ask("POST", "/import/", head + content + b"\r\n--x--\r\n", _MULTIPART)

    def ask(self, method: str, path: str, body: bytes = b"", kind: str = _FORM) -> HTTPResponse:
        cookies = {name: cookie.value for name, cookie in list(self.cookies.items())}
        headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": kind,
            "Cookie": "; ".join(map("=".join, cookies.items())),
            "X-CSRFToken": cookies.get("csrftoken", ""),
            "X-Forwarded-For": self._address,
        }
        connection = HTTPConnection(self._site, timeout=300)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.read()
        finally:
            connection.close()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        return response


def idle(url: str, seconds: float) -> Outcomes:
    time.sleep(seconds)
    return Counter()


def huge_uploads(url: str, seconds: float) -> Outcomes:
    browser = Browser(url, "198.51.100.1")
    escapes = b"text=" + b"%41" * 800_000
    sends: Iterator[Callable[[], HTTPResponse]] = itertools.cycle(
        [
            lambda: browser.upload(b"a\n" * (_UPLOAD_BYTES // 2)),
            lambda: browser.ask("POST", "/import/", b"a=&" * (_UPLOAD_BYTES // 3)),
            lambda: browser.ask("POST", "/import/", b"--x\r\n" * (_UPLOAD_BYTES // 5), _MULTIPART),
            lambda: browser.ask("POST", "/play/ai/", escapes),
        ]
    )
    return _repeat(lambda: next(sends)(), seconds, threads=4)


def long_imports(url: str, seconds: float) -> Outcomes:
    browser, file = Browser(url, "198.51.100.2"), long_match_file()
    return _repeat(lambda: browser.upload(file), seconds, threads=4)


def large_batches(url: str, seconds: float) -> Outcomes:
    """Zips of the longest match, each time between other players so that it is stored again."""
    browser, packed = Browser(url, "198.51.100.8"), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(20):
            archive.writestr(f"{number}.mat", long_match_file().replace(b"Ada", b"%03d" % number))
    return _repeat(lambda: browser.upload(packed.getvalue()), seconds, threads=4)


def overlong_imports(url: str, seconds: float) -> Outcomes:
    browser = Browser(url, "198.51.100.3")
    head, _, rows = long_match_file().partition(b"  1)")
    # In one game, so that the limit on games does not stop it.
    moves = [row for row in rows.splitlines() if b")" in row[:5] and b"  1)" not in row]
    file = (head + b"\n".join(moves * 10))[:MAX_BYTES].rpartition(b"\n")[0]
    return _repeat(lambda: browser.upload(file), seconds, threads=4)


def long_replays(url: str, seconds: float) -> Outcomes:
    browser = Browser(url, "198.51.100.4")
    match = browser.upload(long_match_file()).headers["Location"].removesuffix("replay/")
    paths = itertools.cycle(match + page for page in ("replay/", "match.mat", "review/"))
    return _repeat(lambda: browser.ask("GET", next(paths)), seconds, threads=12)


def lobby_pages(url: str, seconds: float) -> Outcomes:
    for number in range(30):
        seeker = Browser(url, f"203.0.113.{number}")
        clock = ("fast", "normal", "tournament", "relaxed")[number % 4]
        seeker.post("/play/", {"length": 2 * (number // 4) + 1, "clock": clock})
    browser = Browser(url, "198.51.100.5")
    return _repeat(lambda: browser.ask("GET", "/play/lists/"), seconds, threads=8)


def many_analyses(url: str, seconds: float) -> Outcomes:
    """120 different positions, each asked again until it is answered."""
    browser, outcomes = Browser(url, "198.51.100.6"), Outcomes()
    waiting = analysis_questions(120)
    until = time.time() + seconds
    while waiting and time.time() < until:
        statuses = [browser.post("/analysis/ask/", question).status for question in waiting]
        waiting = [each for each, status in zip(waiting, statuses, strict=True) if status == 202]
        outcomes.update(statuses)
        time.sleep(0.5)
    return outcomes


def many_rollouts(url: str, seconds: float) -> Outcomes:
    """As many long ones as one visitor may have, each followed as its page would."""
    browser, outcomes = Browser(url, "198.51.100.9"), Outcomes()
    states = (event.state for event in _random_session(seed=2))
    doubles = (each for each in states if each.phase is Phase.ROLL and may_double(each))
    paths = [
        f"/analysis/rollout/?{urlencode(query_for(replace(each, length=7)))}"
        for each in itertools.islice(doubles, 4, 4 + _ROLLOUTS)
    ]
    verb, until = "lengthen", time.time() + seconds
    while time.time() < until:
        outcomes.update(browser.post(path, {"do": verb}).status for path in paths)
        verb = "follow"
        time.sleep(1)
    return outcomes + Counter(browser.post(path, {"do": "stop"}).status for path in paths)


def many_ai_matches(url: str, seconds: float) -> Outcomes:
    """All 60 that the limit allows, each answered as soon as the AI has moved."""
    browser = Browser(url, "198.51.100.7")
    made = [browser.post("/play/ai/", {"level": TOP_LEVEL, "length": 7}) for _ in range(60)]
    session = browser.cookies["sessionid"].value
    tickets = [Ticket(each.headers["Location"].split("/")[2], session) for each in made]

    async def play() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(Player([url], ticket).play() for ticket in tickets))

    asyncio.run(play())
    return Counter(each.status for each in made)


@cache
def long_match_file() -> bytes:
    """A money session of legal plays, just short of the most that may be imported."""
    events: list[Event] = []
    for event in _random_session(seed=0):
        events.append(event)
        if len(events) > _IMPORT_RECORDS and event.state.phase is Phase.GAME_OVER:
            break
    session = [replace(each, state=replace(each.state, length=0)) for each in events]
    return write_match(["Ada", "Bo"], session).encode()


def analysis_questions(count: int, seed: int = 0) -> list[dict[str, object]]:
    """The analysis board's form, for different positions from early in a game."""
    states = (event.state for event in _random_session(seed))
    early = (each for each in states if each.phase is Phase.MOVE and 4 < each.rolls < 20)
    questions = []
    for state in itertools.islice(early, count):
        names = ("bottom", "top", "first_die", "second_die", "turn")
        values = (*dump_position(state.position), *(state.dice or ()), state.turn)
        score = {"bottom_score": 0, "top_score": 0, "length": 7}
        form: dict[str, object] = {"phase": "move", "cube": 1, "owner": "centred", **score}
        questions.append(form | dict(zip(names, values, strict=True)))
    return questions


def _random_session(seed: int) -> Iterator[Event]:
    rng, state = random.Random(seed), MatchState(999)

    def dice(game: int, number: int) -> tuple[int, int]:
        return rng.randint(1, 6), rng.randint(1, 6)

    while not state.result:
        if (seat := state.awaited) is None:
            events = begin_game(state, dice)
        elif state.dice and state.phase is Phase.MOVE:
            plays = list(legal_plays(state.position.seen_by(seat), state.dice).values())
            events = apply(state, seat, Action(Verb.PLAY, rng.choice(plays)), dice)
        else:
            events = apply(state, seat, Action(Verb.ROLL), dice)
        yield from events
        state = events[-1].state


def _repeat(request: Callable[[], HTTPResponse], seconds: float, threads: int) -> Outcomes:
    until = time.time() + seconds

    def keep_asking(_thread: int) -> list[int]:
        in_time = itertools.takewhile(lambda _: time.time() < until, range(_MOST_REQUESTS))
        return [request().status for _ in in_time]

    with ThreadPoolExecutor(threads) as pool:
        return Counter(itertools.chain.from_iterable(pool.map(keep_asking, range(threads))))
