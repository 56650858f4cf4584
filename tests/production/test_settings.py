"""What the environment may say, and what start-up says back."""

import os
import subprocess
import sys

import pytest

from tests.programs import ROOT
from tests.server import Site

PRODUCTION = {
    "DATABASE_URL": "postgresql://tavlino:hunter2@127.0.0.1:1/tavlino",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "SECRET_KEY": "abcdefghij" * 5,
    "ALLOWED_HOSTS": "play.example.org",
}


def python(*arguments, **settings):
    environment = (
        os.environ | PRODUCTION | {"DJANGO_SETTINGS_MODULE": "tavlino.settings"} | settings
    )
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def assert_stops_naming(name, done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert name in line
    assert "hunter2" not in line


def test_the_deployment_check_is_clean():
    done = python("manage.py", "check", "--deploy", "--fail-level", "DEBUG")
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", ""),
        ("DATABASE_URL", "mysql://tavlino:hunter2@db/tavlino"),
        ("DATABASE_URL", "postgresql://tavlino:hunter2@db:port/tavlino"),
        ("DATABASE_URL", "postgresql://tavlino:hunter2@db"),
        ("REDIS_URL", "localhost:6379"),
        ("SECRET_KEY", ""),
        ("SECRET_KEY", "hunter2"),
        ("ALLOWED_HOSTS", ""),
        ("ALLOWED_HOSTS", "https://play.example.org"),
        ("ALLOWED_HOSTS", "play.example.org:443"),
        ("TAVLINO_HTTPS", "maybe"),
        ("TAVLINO_PROXIES", "nginx"),
        ("TAVLINO_LOG_LEVEL", "loud"),
        ("TAVLINO_ENGINE_PROCESSES", "0"),
        ("TAVLINO_GAME_PAUSE", "nan"),
        ("TAVLINO_DATABASE_CONNECTIONS", "2"),
        ("TAVLINO_TIME_ZONE", "Europe/Atlantis"),
        ("EMAIL_PORT", "smtp"),
    ],
)
def test_a_wrong_setting_stops_start_up_by_name(name, value):
    assert_stops_naming(name, python("manage.py", "serve", **{name: value}))


def test_a_worker_needs_a_broker():
    done = python("manage.py", "worker", "play", DATABASE_URL="", REDIS_URL="")
    assert_stops_naming("REDIS_URL", done)


def test_a_service_that_is_not_ready_stops_start_up_by_name(postgresql, redis):
    database = postgresql.create_database()
    wrong_password = database.replace("tavlino:", "tavlino:hunter2")
    for name, database_url, redis_url in [
        ("DATABASE_URL: connection failed", wrong_password, redis.url),
        ("REDIS_URL", database, redis.url.replace("//:", "//:hunter2")),
        ("tavlino migrate", database, redis.url),
    ]:
        done = python(
            "manage.py", "serve", "--port=0", DATABASE_URL=database_url, REDIS_URL=redis_url
        )
        assert_stops_naming(name, done)


def test_a_second_server_on_one_data_folder_is_refused(tmp_path):
    with Site(tmp_path) as site:
        embedded = site.environment | {"DATABASE_URL": "", "REDIS_URL": ""}
        assert_stops_naming(str(tmp_path), python("manage.py", "serve", "--port=0", **embedded))
        assert site.run("result = 'other commands still work'")
        # A killed server leaves no lock behind.
        site.kill()
        site.start()
