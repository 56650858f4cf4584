"""The files in a zip, within limits that hold whatever the zip claims."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from .files import MAX_FILE_BYTES
from .problems import FormatError, Problem

_LONGEST_READ = 1024 * 1024
"""A zip's list of files is read in one go. This much holds thousands of names."""
_LITTER = ("__MACOSX/", "/._", "/.DS_Store", "/Thumbs.db", "/desktop.ini")
_ENCRYPTED, _NAME_IN_UTF8 = 0x1, 0x800
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks the others without a limit."""
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class Member(NamedTuple):
    number: int
    """Its place in the zip, from 1."""
    name: str
    size: int


class Archive:
    """A zip that is read a little at a time, by `fetch(start, size)`."""

    def __init__(self, fetch: Callable[[int, int], bytes], size: int) -> None:
        self._file = _Window(fetch, size)

    def members(self) -> list[Member]:
        """Without folders, and without what an operating system leaves in them."""
        with self._opened() as archive:
            return [
                Member(number, _name(info), info.file_size)
                for number, info in enumerate(archive.infolist(), 1)
                if not info.filename.endswith("/")
                if not any(mark in f"/{info.filename}" for mark in _LITTER)
            ]

    def read(self, number: int) -> bytes:
        with self._opened() as archive:
            info = archive.infolist()[number - 1]
            if info.file_size > MAX_FILE_BYTES:
                raise FormatError(Problem.FILE_TOO_LARGE, megabytes=MAX_FILE_BYTES >> 20)
            if info.flag_bits & _ENCRYPTED or info.compress_type not in _BOUNDED_METHODS:
                raise FormatError(Problem.ZIP_LOCKED)
            if info.compress_size > info.file_size * 2 + _LONGEST_READ:
                raise FormatError(Problem.DAMAGED)
            with archive.open(info) as member:
                return b"".join(iter(lambda: member.read(_LONGEST_READ // 2), b""))

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self._file) as archive:
                yield archive
        except _FAULTS as error:
            raise FormatError(Problem.DAMAGED) from error


class _Window(io.RawIOBase):
    def __init__(self, fetch: Callable[[int, int], bytes], size: int) -> None:
        self._fetch, self._size, self._position = fetch, size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            # `zipfile` looks before the start of a short file, and expects this of a real one.
            raise (ValueError if whence == io.SEEK_SET else OSError)("Before the start")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = max(self._size - self._position, 0)
        size = left if size < 0 else min(size, left)
        if size > _LONGEST_READ:
            raise FormatError(Problem.ZIP_TOO_FULL)
        data = self._fetch(self._position, size) if size else b""
        self._position += size
        return data


def _name(info: zipfile.ZipInfo) -> str:
    if not info.flag_bits & _NAME_IN_UTF8:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename
