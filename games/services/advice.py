"""Questions for the engine while someone waits: hints, warnings, practice and analysis.

The answer travels through the cache, under a key made from the question. Asking again is therefore
how to wait for it, on any server, and how a lost task is replaced.
"""

import hashlib
import json
import logging
from functools import cache as once
from typing import Any, cast

from celery import current_app
from django.conf import settings
from django.core.cache import cache
from kombu.exceptions import OperationalError
from redis import RedisError

from accounts.limits import Limit
from games.engine import analysis, results
from games.engine.pool import EngineError, EnginePool
from games.engine.results import Analysis, CubeGrade, PlayGrade
from games.rules.actions import Action, Verb
from games.rules.codec import Json, dump_state, load_state
from games.rules.position import Step
from games.rules.state import MatchState

logger = logging.getLogger(__name__)

THINKING_SECONDS = 30
KEPT_SECONDS = 600
FAILURE_KEPT_SECONDS = 5
ASKER_HEADER = "asker"
"""Names whose question a task carries, so that a worker can answer each asker in turn."""
ANALYSES = Limit("analysis", 300, 600)
COACHING = Limit("coaching", 600, 600)
"""A player's hints, checks and practice answers."""

_ASKED, _FAILED = "asked", "failed"


class NotYetError(Exception):
    """The engine has the question. Ask again in a moment."""


@once
def advice_engine() -> EnginePool:
    return EnginePool(size=settings.ENGINE_PROCESSES, nice=8)


def analyse(state: MatchState, limit: Limit, who: str | int) -> Analysis:
    """`state` must be sound. Only a new question counts against the limit."""
    return cast(Analysis, _ask({"state": dump_state(state)}, limit, who))


def assess(
    state: MatchState, action: Action, limit: Limit, who: str | int
) -> PlayGrade | CubeGrade:
    """Grade a legal play or cube action of the awaited seat."""
    question = {"state": dump_state(state), "verb": action.verb.value, "steps": action.steps}
    return cast(PlayGrade | CubeGrade, _ask(question, limit, who))


def answer(question: Json) -> None:
    """The worker's side."""
    try:
        cache.set(_key(question), _think(question), KEPT_SECONDS)
    except EngineError as error:
        logger.warning("The engine did not answer %s: %s", question, error)
        cache.set(_key(question), _FAILED, FAILURE_KEPT_SECONDS)


def _think(question: Json) -> Analysis | PlayGrade | CubeGrade:
    state, engine = load_state(question["state"]), advice_engine()
    if "verb" not in question:
        return engine.call(analysis.analyse, state, timeout=THINKING_SECONDS)
    if (verb := Verb(question["verb"])) is not Verb.PLAY:
        return engine.call(analysis.assess_cube, state, verb, timeout=THINKING_SECONDS)
    steps = tuple(Step(*step) for step in question["steps"])
    return engine.call(analysis.assess_play, state, steps, timeout=THINKING_SECONDS)


def _ask(question: Json, limit: Limit, who: str | int) -> Any:
    key = _key(question)
    try:
        if (found := cache.get(key)) is None:
            limit.spend(who)
            if cache.add(key, _ASKED, THINKING_SECONDS):
                current_app.send_task(
                    "advice.answer",
                    [question],
                    retry=False,
                    expires=THINKING_SECONDS,
                    headers={ASKER_HEADER: str(who)},
                )
    except (RedisError, OperationalError) as error:
        raise EngineError("The question could not be queued") from error
    if found == _FAILED:
        raise EngineError("The engine gave no answer")
    if found in (None, _ASKED):
        raise NotYetError
    return found


def _key(question: Json) -> str:
    digest = hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
    return f"advice:{results.VERSION}:{digest}"
