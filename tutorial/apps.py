from django.apps import AppConfig


class TutorialConfig(AppConfig):
    name = "tutorial"

    def ready(self) -> None:
        from games.services.claims import name_disclaimed

        from .practice.services import disown

        name_disclaimed.connect(disown)
