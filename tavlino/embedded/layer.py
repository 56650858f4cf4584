"""The channel layer of a site that has one process."""

import time

from channels.layers import InMemoryChannelLayer

_TEN_YEARS = 10 * 365 * 24 * 3600


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    def __init__(self) -> None:
        # Sockets leave their groups themselves, and a page may stay open for days.
        super().__init__(group_expiry=_TEN_YEARS)
        self._cleaned_at = 0.0

    def _clean_expired(self) -> None:
        # The parent scans every socket on each message.
        if time.monotonic() - self._cleaned_at > 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()
