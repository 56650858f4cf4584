from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = "Tavlino"

    def ready(self) -> None:
        from .services import schedule  # noqa: F401 (it listens for the end of a match)
