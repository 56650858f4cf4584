"""Channels' Redis pub/sub layer, with the commands that are waiting sent together.

Its own connection sends one command at a time and takes several turns of the event loop for each,
so a busy server's broadcasts, and a crowd's subscriptions, would fall further and further behind.
"""

import asyncio
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from channels_redis.pubsub import RedisPubSubChannelLayer, RedisSingleShardConnection

from games.live.batches import Batcher


class PipelinedLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    def _get_layer(self) -> Any:
        if (layer := self._layers.get(asyncio.get_running_loop())) is None:
            layer = super()._get_layer()
            layer._shards = [_Connection(shard.host, layer) for shard in layer._shards]
        return layer


class _Publication(NamedTuple):
    number: int
    channel: str
    message: bytes


class _Subscription(NamedTuple):
    number: int
    channel: str
    is_wanted: bool


class _Connection(RedisSingleShardConnection):  # type: ignore[misc]
    def __init__(self, host: Any, layer: Any) -> None:
        super().__init__(host, layer)
        # Numbered, because a batch would take two equal commands for one.
        self._numbers = count()
        self._publications: Batcher[_Publication, None] = Batcher(self._publish_all)
        self._subscriptions: Batcher[_Subscription, None] = Batcher(self._subscribe_all)

    async def publish(self, channel: str, message: bytes) -> None:
        await self._publications.ask(_Publication(next(self._numbers), channel, message))

    async def subscribe(self, channel: str) -> None:
        await self._subscriptions.ask(_Subscription(next(self._numbers), channel, True))

    async def unsubscribe(self, channel: str) -> None:
        await self._subscriptions.ask(_Subscription(next(self._numbers), channel, False))

    async def _publish_all(self, publications: Sequence[_Publication]) -> dict[_Publication, None]:
        self._ensure_redis()
        pipeline = self._redis.pipeline(transaction=False)
        for _, channel, message in publications:
            pipeline.publish(channel, message)
        await pipeline.execute()
        return {}

    async def _subscribe_all(self, changes: Sequence[_Subscription]) -> dict[_Subscription, None]:
        async with self._lock:
            self._ensure_redis()
            self._ensure_receiver()
            # Each channel's last change stands, so two commands do for a batch of any size.
            is_wanted = {change.channel: change.is_wanted for change in changes}
            if joined := [channel for channel in is_wanted if is_wanted[channel]]:
                await self._pubsub.subscribe(*joined)
            if left := [channel for channel in is_wanted if not is_wanted[channel]]:
                await self._pubsub.unsubscribe(*left)
        return {}
