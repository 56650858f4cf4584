from importlib import import_module

from django.apps import AppConfig


class DishonestConfig(AppConfig):
    name = "tests.browser.dishonest"

    def ready(self):
        import_module(f"{self.name}.tricks")
