"""Logs go to standard error, one line an entry."""

import os

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": os.environ.get("TAVLINO_LOG_LEVEL", "WARNING")},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
