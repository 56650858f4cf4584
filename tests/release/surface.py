"""The routes, commands and tasks that this checkout offers."""

import inspect

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver
from django.utils import translation

from games.live import routing
from tavlino.celery import app

__all__ = ["surface"]


def surface():
    routes = {}
    for language in ("es", "eu", "en"):
        with translation.override(language):
            for route, name in _routes([*get_resolver().url_patterns, *routing.urlpatterns]):
                routes.setdefault(route, {})[name or ""] = True
    app.loader.import_default_modules()
    return {
        "routes": routes,
        "commands": {name: _command(owner, name) for name, owner in get_commands().items()},
        "tasks": {
            name: _task(task) for name, task in app.tasks.items() if not name.startswith("celery.")
        },
    }


def _routes(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}", each.name


def _command(owner, name):
    """Django answers for the flags of its own commands."""
    if owner.startswith(("django.", "allauth.")):
        return {}
    actions = load_command_class(owner, name).create_parser("tavlino", name)._actions
    places = [action for action in actions if not action.option_strings]
    return {
        "flags": {flag: _argument(action) for action in actions for flag in action.option_strings},
        "places": dict(enumerate(map(_argument, places))),
        "required": sum(action.required for action in actions),
    }


def _argument(action):
    return {
        "name": action.dest,
        "takes_a_value": action.nargs != 0,
        "choices": dict.fromkeys(map(str, action.choices or ()), True),
    }


def _task(task):
    parameters = inspect.signature(task.run).parameters.values()
    return {
        "queue": app.amqp.router.route({}, task.name)["queue"].name,
        "places": {
            place: each.name
            for place, each in enumerate(parameters)
            if each.kind is each.POSITIONAL_OR_KEYWORD
        },
        "required": sum(each.default is each.empty for each in parameters),
    }
