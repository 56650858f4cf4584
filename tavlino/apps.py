from importlib import import_module

from django.apps import AppConfig


class TavlinoConfig(AppConfig):
    name = "tavlino"

    def ready(self) -> None:
        # Every process that runs a service must know where its tasks go.
        import_module("tavlino.celery")
        from games.services import outbox
        from notices import signals

        signals.changed.connect(outbox.tell_of_notices)
