"""The archive around an eXtreme Gammon file's records.

bgsage has a reader for it too, but that one unpacks without a limit, and a site may lack bgsage.
"""

import struct
import zlib

from ..problems import FormatError, Problem

_MAGIC = b"RGMH"
_RECORDS = b"temp.xg"
_TRAILER = struct.Struct("<Ii4xiiI12x")
_ENTRY = struct.Struct("<256p256xiiiIB3x")
_MOST_MEMBERS = 100


def is_xg(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def unpack_records(data: bytes, limit: int) -> bytes | None:
    """The member that holds the match, or None if it has more bytes than the limit."""
    end = len(data) - _TRAILER.size
    _require(end > 0)
    checksum, count, directory_size, members_size, is_packed = _TRAILER.unpack_from(data, end)
    directory_start = end - directory_size
    start = directory_start - members_size
    _require(0 < start <= directory_start < end and 0 < count <= _MOST_MEMBERS)
    _require(zlib.crc32(data[start:end]) == checksum)
    directory = data[directory_start:end]
    if is_packed & 0xFF:
        directory = _inflate(directory, count * _ENTRY.size)
    _require(len(directory) == count * _ENTRY.size)

    for name, size, stored_size, offset, checksum, is_plain in _ENTRY.iter_unpack(directory):
        if name != _RECORDS:
            continue
        if size > limit:
            return None
        _require(size > 0 and 0 <= offset <= offset + stored_size <= members_size)
        stored = data[start + offset : start + offset + stored_size]
        records = stored if is_plain else _inflate(stored, size)
        _require(len(records) == size and zlib.crc32(records) == checksum)
        return records
    raise FormatError(Problem.DAMAGED)


def _inflate(packed: bytes, size: int) -> bytes:
    """Stops one byte past the size that was promised."""
    try:
        return zlib.decompressobj().decompress(packed, size + 1)
    except zlib.error as error:
        raise FormatError(Problem.DAMAGED) from error


def _require(condition: bool) -> None:
    if not condition:
        raise FormatError(Problem.DAMAGED)
