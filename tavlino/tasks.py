"""Celery tasks that span the apps."""

from celery import shared_task

from . import purge as purging

purge = shared_task(name="purge")(purging.purge)
