"""Asking a running site's engine, as the browser does."""

import json
import time
import urllib.error
import urllib.parse
import urllib.request
from http import HTTPStatus

from tests.client import PATIENCE


def ask_engine(visitor, path, **fields):
    """Post until the engine has stopped thinking, and return the status and the JSON."""
    body = urllib.parse.urlencode(fields).encode()
    headers = {"X-CSRFToken": visitor.cookies["csrftoken"]}
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            response = visitor.opener.open(
                urllib.request.Request(visitor.url + path, body, headers)
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            if response.status != HTTPStatus.ACCEPTED:
                return response.status, json.load(response)
        assert time.monotonic() < give_up
        time.sleep(0.2)
