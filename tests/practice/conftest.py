from tests.review.conftest import _engine_in_process, ask, player, questions  # noqa: F401
