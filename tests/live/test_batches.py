"""Sharing work between sockets: the batches themselves, and the Redis layer that uses them."""

import asyncio
from unittest.mock import Mock

import pytest
from redis import RedisError

from deploy.local.backends import Redis
from games.live import pulse
from games.live.batches import Batcher
from tavlino.operations.layer import PipelinedLayer
from tests.programs import require


def test_a_question_is_never_given_the_answer_of_a_batch_that_had_already_begun():
    batches = []

    async def scenario():
        begun, go_on = asyncio.Event(), asyncio.Event()

        async def answer(questions):
            batches.append(questions)
            number = len(batches)
            begun.set()
            await go_on.wait()
            return dict.fromkeys(questions, number)

        batcher = Batcher(answer)
        early = batcher.ask("a")
        await begun.wait()
        late = [batcher.ask(question) for question in "aba"]
        go_on.set()
        return await asyncio.gather(early, *late)

    assert asyncio.run(scenario()) == [1, 2, 2, 2]
    assert batches == [["a"], ["a", "b"]]


def test_a_stuck_batch_or_an_asker_who_has_left_holds_up_nobody():
    async def scenario():
        begun, free = asyncio.Event(), asyncio.Event()

        async def answer(questions):
            if "stuck" in questions:
                begun.set()
                await free.wait()
            return {question: question.upper() for question in questions}

        batcher = Batcher(answer)
        stuck = batcher.ask("stuck")
        await begun.wait()
        batcher.ask("a").cancel()
        behind = await batcher.ask("a")
        free.set()
        return behind, await stuck

    assert asyncio.run(scenario()) == ("A", "STUCK")


def test_the_layer_keeps_order_and_repeats_and_reports_a_failure(tmp_path):
    require("redis-server")
    sent = [{"type": "forward", "number": number // 2} for number in range(500)]

    async def scenario(redis):
        layer = PipelinedLayer(hosts=[redis.url])
        channel = await layer.new_channel()
        await layer.group_add("left", channel)
        await layer.group_add("kept", channel)
        await asyncio.gather(
            layer.group_discard("kept", channel),
            layer.group_add("kept", channel),
            layer.group_discard("left", channel),
        )
        # Redis has taken those commands once it has taken the one that follows them.
        await layer.group_add("last", channel)
        arrival = asyncio.create_task(layer.receive(channel))
        while not arrival.done():
            await layer.group_send("last", {"type": "probe"})
            await asyncio.wait([arrival], timeout=0.1)

        await layer.group_send("left", {"type": "unwanted"})
        await asyncio.gather(*(layer.group_send("kept", message) for message in sent))
        heard = []
        while len(heard) < len(sent):
            if (message := await layer.receive(channel))["type"] != "probe":
                heard.append(message)
        redis.stop()
        with pytest.raises(RedisError):
            await layer.group_send("kept", {"type": "lost"})
        return heard

    with Redis(tmp_path) as redis:
        assert asyncio.run(scenario(redis)) == sent


def test_a_slow_server_makes_up_every_heartbeat_that_came_due(monkeypatch):
    sockets = [Mock(match_id=str(number)) for number in range(500)]
    monkeypatch.setattr(pulse, "_slices", [{} for _ in range(pulse.SLICES)])
    monkeypatch.setattr(pulse, "PERIOD_SECONDS", 0.01)
    for socket in sockets:
        pulse.add(socket)
    rounds = []

    async def beat_for_a_whole_period(due):
        rounds.append(due)
        if len(rounds) == 2:
            raise StopAsyncIteration
        await asyncio.sleep(2 * pulse.PERIOD_SECONDS)

    monkeypatch.setattr(pulse, "_beat", beat_for_a_whole_period)
    with pytest.raises(StopAsyncIteration):
        asyncio.run(pulse.run())
    assert sorted(map(id, rounds[1])) == sorted(map(id, sockets))
