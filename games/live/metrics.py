"""What this server's sockets tell Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("tavlino_sockets", "Open WebSockets")
HUNG_UP = Counter("tavlino_hang_ups", "Sockets that the server closed", ["reason"])
RESYNCS = Counter("tavlino_resyncs", "Snapshots that clients asked for after missing something")
REFUSALS = Counter("tavlino_refusals", "Messages that were refused", ["code"])
ACTION_SECONDS = Histogram(
    "tavlino_action_seconds",
    "Time from reading an action to having stored it",
    buckets=(0.0025, 0.005, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5),
)
