"""What every refusal has in common, so that a page, a socket and the API can each report it."""

from http import HTTPStatus
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class RefusalError(Exception):
    """A request that changed nothing. `code` is for programs and `sentence` is for people."""

    def __init__(
        self, code: str, sentence: "StrOrPromise", status: int = HTTPStatus.CONFLICT
    ) -> None:
        super().__init__(code)
        self.code = code
        self.sentence = sentence
        self.status = status
