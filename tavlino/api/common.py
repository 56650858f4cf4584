"""Paging, and the kinds of value that several operations take."""

from collections.abc import Callable
from typing import Annotated, Any

from django.core import exceptions
from django.db import DataError
from ninja import Path
from ninja.errors import ValidationError
from ninja.pagination import CursorPagination, paginate

Key = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]+$", max_length=64)]
"""An ID, a code or a slug. It has no NUL, which PostgreSQL would refuse."""


class _Cursor(CursorPagination):
    def paginate_queryset(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().paginate_queryset(*args, **kwargs)
        except (ValueError, OverflowError, DataError, exceptions.ValidationError) as error:
            raise ValidationError([{"cursor": "Not one of this list"}]) from error


def paged(*ordering: str, most: int = 100) -> Callable[..., Any]:
    return paginate(_Cursor, ordering=ordering, page_size=most // 2, max_page_size=most)
