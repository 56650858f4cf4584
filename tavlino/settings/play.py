"""The pace of play, and the engine's share of the machine."""

from .environment import number

GAME_PAUSE_SECONDS = number("TAVLINO_GAME_PAUSE", 4.0, least=0)
ENGINE_PROCESSES = number("TAVLINO_ENGINE_PROCESSES", 1, least=1)
