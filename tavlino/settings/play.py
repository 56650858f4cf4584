"""The pace of play, and the engine's share of the machine."""

import os

GAME_PAUSE_SECONDS = float(os.environ.get("TAVLINO_GAME_PAUSE", "4"))
ENGINE_PROCESSES = int(os.environ.get("TAVLINO_ENGINE_PROCESSES", "1"))
