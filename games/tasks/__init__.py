"""Celery tasks. The prefix of a task's name picks its queue."""

from . import play, review

__all__ = ["play", "review"]
