"""A second tap makes the browser hang up on the first request, at any point of its work."""

import http.client
import json
import re
import time
from urllib.parse import urlencode

import pytest

from tests.client import Visitor


@pytest.mark.parametrize("patience", [0.005, 0.03, 0.1])
def test_a_sign_up_that_was_hung_up_on_is_finished_and_not_done_again(site, patience):
    visitor, name = Visitor(site.url), f"Hasty {patience}"
    visitor.post("/play/ai/", level=1, length=1)
    hidden = r'name="(csrfmiddlewaretoken|once)" value="([^"]+)"'
    fields = dict(re.findall(hidden, visitor.get("/accounts/signup/")))
    fields |= {"username": name, "password1": "zuhaitz-berde-7"}
    headers = {
        "Cookie": "; ".join(map("=".join, visitor.cookies.items())),
        "Content-Type": "application/x-www-form-urlencoded",
    }
    first = http.client.HTTPConnection("127.0.0.1", site.port)
    first.request("POST", "/accounts/signup/", urlencode(fields), headers)
    time.sleep(patience)
    first.close()

    assert visitor.post("/accounts/signup/", **fields) == "/"

    data = json.loads(visitor.get("/accounts/data.json"))
    assert (data["player"]["name"], len(data["matches"])) == (name, 1)


def test_ping_answers_without_a_cookie_or_a_body(site):
    connection = http.client.HTTPConnection("127.0.0.1", site.port)
    connection.request("GET", "/ping")
    answer = connection.getresponse()
    assert (answer.status, answer.getheader("Set-Cookie"), answer.read()) == (204, None, b"")
    connection.close()
