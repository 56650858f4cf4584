"""How the engine fails."""


class EngineError(Exception):
    """The engine gave no answer: it crashed, ran out of time or was asked the impossible."""


class EngineTimeoutError(EngineError):
    """The engine was stopped at its time limit, which a busy machine is enough to cause."""
