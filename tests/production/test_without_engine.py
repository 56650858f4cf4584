"""Whether the site offers the AI depends on the worker that plays for it."""

import itertools
import urllib.error

import pytest

from deploy.local.stack import Stack
from games.engine import pool
from tavlino.operations import engine_watch
from tests.client import Visitor, exchange_seeds
from tests.engine import child
from tests.engine.absent import without_engine
from tests.production.watch import eventually, fetch

ABSENT = "its engine is not installed"


def offers_the_ai(url):
    return ABSENT not in fetch(f"{url}/play/ai/", {"Accept-Language": "en"}).text


def test_the_servers_ask_the_worker(folder, postgresql, redis, static_root):
    backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    hidden = without_engine(folder / "hidden")
    with Stack(folder, 1, ["play"], **backends, **static_root, **hidden) as stack:
        [url], worker = stack.urls, stack.workers["play"]
        eventually(lambda: not offers_the_ai(url))
        visitor = Visitor(url)
        with pytest.raises(urllib.error.HTTPError, match="400"):
            visitor.post("/play/ai/", level=1, length=1)
        assert "The engine does not run here" in worker.log.read_text()

        worker.stop()
        del stack.environment["PYTHONPATH"]
        worker.start()
        eventually(lambda: offers_the_ai(url))
        with visitor.open(visitor.post("/play/ai/", level=1, length=1)) as table:
            exchange_seeds(table)
            for _ in range(2):
                table.until(lambda view: view["options"]["awaited"] == view["you"])
                table.take_turn()


def test_a_probe_that_times_out_disables_nothing(monkeypatch):
    monkeypatch.setattr(pool.native, "works", child.hang)
    monkeypatch.setattr(pool, "PROBE_SECONDS", 0.1)
    assert next(engine_watch.findings()) is True


def test_an_absent_engine_is_looked_for_again_until_it_is_found(monkeypatch):
    def next_probe():
        return set(itertools.islice(findings, engine_watch.NOTES_A_PROBE))

    findings = engine_watch.findings()
    with monkeypatch.context() as broken:
        broken.setattr(pool.native, "works", child.illegal_instruction)
        assert next_probe() == {False}
        broken.setattr(pool.native, "works", child.hang)
        broken.setattr(pool, "PROBE_SECONDS", 0.1)
        assert next_probe() == {False}
    assert next_probe() == {True}
    monkeypatch.setattr(pool.native, "works", child.illegal_instruction)
    assert next_probe() == {True}
