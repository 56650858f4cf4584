"""Getting guests their seats over HTTP, as `docs/protocol.md` describes it."""

import random
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit


class Ticket(NamedTuple):
    match_id: str
    session: str
    sealed: bool = False
    """Whether its player offers to seal the dice."""


class Door:
    """Every request is a new visitor's first, so each one makes a guest."""

    def __init__(self, url: str) -> None:
        self._address = urlsplit(url).netloc
        _, cookies = self._ask("GET", "/", "", {})
        self._token = cookies["csrftoken"].value

    def against_ai(self, level: int, length: int, sealed: bool = False) -> Ticket:
        return self._seat("/play/ai/", level=level, length=length)._replace(sealed=sealed)

    def between_friends(
        self, length: int, clock: str, sealed: bool = False
    ) -> tuple[Ticket, Ticket]:
        asked = "on" if sealed else ""
        invitation, host = self._post("/play/friend/", length=length, clock=clock, sealed=asked)
        friend = self._seat(f"{invitation}accept/")._replace(sealed=sealed)
        return friend._replace(session=host), friend

    def look(self, path: str) -> None:
        self._ask("GET", path, "", {})

    def _seat(self, path: str, **fields: object) -> Ticket:
        match_path, session = self._post(path, **fields)
        return Ticket(match_path.split("/")[2], session)

    def _post(self, path: str, **fields: object) -> tuple[str, str]:
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"csrftoken={self._token}",
            "X-CSRFToken": self._token,
            # As a proxy would report them: a crowd has many addresses, and each has its limits.
            "X-Forwarded-For": f"192.0.2.{random.randrange(1, 255)}",
        }
        location, cookies = self._ask("POST", path, urlencode(fields), headers)
        return location, cookies["sessionid"].value

    def _ask(
        self, method: str, path: str, body: str, headers: dict[str, str]
    ) -> tuple[str, SimpleCookie]:
        connection = HTTPConnection(self._address)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.read()
        finally:
            connection.close()
        if response.status >= 400:
            raise ConnectionError(f"{method} {path} gave {response.status}")
        cookies = SimpleCookie()
        for line in response.headers.get_all("Set-Cookie", []):
            cookies.load(line)
        return response.getheader("Location", ""), cookies
