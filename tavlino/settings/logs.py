"""Logs go to standard error, one line an entry."""

import logging

from .environment import EMBEDDED, parsed

_level = parsed(
    "TAVLINO_LOG_LEVEL",
    "WARNING" if EMBEDDED else "INFO",
    lambda name: logging.getLevelNamesMapping()[name.upper()],
    "DEBUG, INFO, WARNING or ERROR",
)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%S%z",
        }
    },
    "filters": {"outages": {"()": "tavlino.operations.logs.BriefOutages"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outages"]}
    },
    # Libraries narrate every task and connection at INFO.
    "root": {"handlers": ["stderr"], "level": max(_level, logging.WARNING)},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        **{
            app: {"level": _level}
            for app in ("tavlino", "clubs", "tutorial", "games", "notices", "accounts")
        },
    },
}
