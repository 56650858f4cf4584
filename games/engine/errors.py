"""How the engine fails."""


class EngineError(Exception):
    """The engine gave no answer: it crashed, ran out of time or was asked the impossible."""
