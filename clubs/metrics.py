"""What this server's tournament pages tell Prometheus."""

from prometheus_client import Counter

RENDERINGS = Counter(
    "tavlino_tournament_renderings",
    "Renderings of what a tournament's pages share",
    ["part"],
)
