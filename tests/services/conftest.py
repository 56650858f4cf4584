import pytest
from celery import current_app

from accounts.models import Player


@pytest.fixture
def queued(monkeypatch):
    """The tasks sent to the broker, as `(name, *arguments)`."""
    tasks = []
    send = current_app.send_task

    def record(name, args=(), **options):
        tasks.append((name, *args))
        return send(name, args, **options)

    monkeypatch.setattr(current_app._get_current_object(), "send_task", record)
    return tasks


@pytest.fixture
def rivals(db):
    return [
        Player.objects.create(username=name, email=f"{name}@example.org")
        for name in ("Ada", "Beñat")
    ]
