"""From a file's bytes to plain lines, however it was saved."""

import codecs
import re
import unicodedata

from ..problems import FormatError, Problem

MAX_BYTES = 2 * 1024 * 1024

_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_END = re.compile("\r\r?\n|[\n\r\x85\u2028\u2029]")
_OTHER_SPACE = re.compile(r"[^\S\t ]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


def decode(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise FormatError(Problem.TOO_LARGE)
    if isinstance(data, str):
        return data
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    # Line by line, since editors add lines in their own encoding.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def plain_lines(text: str) -> list[str]:
    lines = _LINE_END.split(unicodedata.normalize("NFC", _TERMINAL_COLOUR.sub("", text)))
    return [_OTHER_SPACE.sub(" ", _INVISIBLE.sub("", line)).rstrip() for line in lines]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKED.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) * 4 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
