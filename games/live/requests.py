"""Reading a client's message into the service call that it asks for."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from games.fairness.dice import CHAIN_LENGTH, is_hex_256
from games.fairness.seal import Share
from games.models import Purpose, Seat
from games.models.chat import MAX_CHAT_LENGTH
from games.refusals import Reason, RefusedError
from games.rules.actions import Action, Verb
from games.rules.codec import Json
from games.rules.position import BAR, Step, Steps
from games.rules.state import Win
from games.services import chat, matches, play, rematch, sealing, seeding

Call = Callable[[], int | None]
"""Returns the match's sequence number, if it is an action."""

_ID = re.compile(r"[!-~]{1,40}")
_VERBS = frozenset(Verb)


def decode(text: str) -> Json:
    try:
        message = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        message = None
    _require(isinstance(message, dict))
    given = message.get("id")
    _require(given is None or (isinstance(given, str) and _ID.fullmatch(given)))
    return dict(message)


def acting_seat(message: Json, own: Seat) -> int:
    """At one device, a message names the seat that it speaks for."""
    is_at_one_device = getattr(own, "purpose", None) == Purpose.ONE_DEVICE
    return _number(message.get("seat", 0), 1) if is_at_one_device else own.number


def attempt_in(message: Json, match_id: str, seat: int) -> play.Attempt | None:
    """The action that a message holds, if it is one."""
    match message:
        case {"type": str(verb), "id": str(action_id), "seq": seq} if verb in _VERBS:
            action = _action(Verb(verb), message)
            return play.Attempt(match_id, seat, action, _number(seq, 2**31), action_id)
        case {"type": "share", "index": index, "share": value} if is_hex_256(value):
            return play.Attempt(match_id, seat, Share(_number(index, CHAIN_LENGTH), value))
        case {"type": "unseal"}:
            return play.Attempt(match_id, seat, sealing.Unseal())
    return None


def call_for(message: Json, match_id: str, seat: int) -> Call:
    if attempt := attempt_in(message, match_id, seat):
        return partial(play.act, *attempt)
    match message:
        case {"type": "claim", "id": str(action_id)}:
            return partial(play.claim_win, match_id, seat, action_id)
        case {"type": "ready"}:
            return partial(seeding.mark_ready, match_id, seat)
        case {"type": "commit", "commitment": commitment} if is_hex_256(commitment):
            sealed = message.get("sealed") is True
            return partial(seeding.commit, match_id, seat, commitment, sealed)
        case {"type": "seed", "seed": seed} if is_hex_256(seed):
            return partial(seeding.release, match_id, seat, seed)
        case {"type": "restart"}:
            return partial(seeding.restart, match_id, seat)
        case {"type": "cancel"}:
            return partial(matches.cancel, match_id)
        case {"type": "rematch"}:
            return partial(rematch.request_rematch, match_id, seat)
        case {"type": "withdraw_rematch"}:
            return partial(rematch.withdraw_rematch, match_id, seat)
        case {"type": "chat", "text": str(text)}:
            return partial(chat.say, match_id, seat, _chat_line(text), message.get("id") or "")
    raise RefusedError(Reason.MALFORMED)


def _action(verb: Verb, message: Json) -> Action:
    if verb is Verb.PLAY:
        return Action(verb, steps=_steps(message.get("steps")))
    if verb is Verb.RESIGN:
        win = _number(message.get("win"), max(Win))
        _require(win)
        return Action(verb, win=Win(win))
    return Action(verb)


def _steps(pairs: Any) -> Steps:
    _require(isinstance(pairs, list))
    _require(all(isinstance(pair, list) and len(pair) == 2 for pair in pairs))
    return tuple(Step(_number(origin, BAR), _number(target, BAR)) for origin, target in pairs)


def _number(value: Any, most: int) -> int:
    _require(type(value) is int and 0 <= value <= most)
    return int(value)


def _chat_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
    line = " ".join(spaced.split())
    _require(0 < len(line) <= MAX_CHAT_LENGTH)
    return line


def _require(condition: object) -> None:
    if not condition:
        raise RefusedError(Reason.MALFORMED)
