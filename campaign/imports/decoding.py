"""From bytes to text, however it was saved, or to the name of what the file is instead."""

import codecs
import re
import unicodedata
from contextlib import suppress

from campaign.imports.uploads import broken, too_large, wrong_kind

_FOREIGN = [
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp",
        "This is a picture, which cannot be read as a map or a list. "
        "Trace a drawn map in the map editor; paste a list as text.",
    ),
    (rb"%PDF-", "This is a PDF. Copy its text and paste that, or send the file it was made from."),
    (
        rb"\xd0\xcf\x11\xe0",
        "This is an Excel workbook or a Word document. Save it as CSV or text, or copy and paste.",
    ),
    (rb"\{\\rtf", "This is rich text (RTF). Save it as plain text, or copy and paste it."),
    (
        rb"PK\x03\x04|\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd",
        "This is an archive of another kind, or one inside another. Unpack it, and send its files.",
    ),
]
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_SAMPLE = 4096
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_MOST_CONTROLS = 0.05
# What comes along when text is copied from a chat or a terminal.
_CODE_FENCE = re.compile(r"```(\w{0,12}(?=\n))?")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_REPLACEMENTS = [
    ("\r\r\n", "\n"),
    ("\r\n", "\n"),
    *((end, "\n") for end in "\r\f\x85\u2028\u2029"),
    *((space, " ") for space in "\xa0\u2007\u2009\u202f"),
    *((unseen, "") for unseen in "\ufeff\u200b\u200e\u200f\u2060\x1a\0"),
]
# Normalising sorts each run of combining marks, in time that grows as the square of its length.
_ACCENTED = re.compile(r"[A-Za-z][\u0300-\u036f]{1,3}")
_MOST_TO_NORMALISE = 1_000_000


def decode(content: bytes) -> str:
    """With plain spaces, and every line ended by a line feed."""
    for mark, problem in _FOREIGN:
        if re.match(mark, content, re.DOTALL):
            raise wrong_kind(problem)
    text = _as_text(content).rstrip("\0")
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > _MOST_CONTROLS * min(len(text), _SAMPLE):
        raise wrong_kind("This is a binary file of an unknown kind, not a map or an army list.")
    for old, new in _REPLACEMENTS:
        text = text.replace(old, new)
    text = _COLOUR_CODE.sub("", _CODE_FENCE.sub("", text, count=2), count=_SAMPLE)
    if not text.strip():
        raise broken("The file is empty.")
    if len(text) > _MOST_TO_NORMALISE:
        return text
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def lines_of(text: str, most: int) -> list[str]:
    if text.count("\n") > most:
        raise too_large(f"This has over {most:,} lines, which is more than can be read.")
    return text.split("\n")


def _as_text(content: bytes) -> str:
    if wide := _wide_encoding(content):
        try:
            return content.decode(wide)
        except UnicodeDecodeError:
            raise broken(f"This {wide.upper()} text is damaged. Save it again as UTF-8.") from None
    try:
        text = content.decode()
    except UnicodeDecodeError:
        return content.decode(_narrow_encoding(content), "replace")
    # UTF-8 that was once opened as Windows text, and saved again.
    with suppress(UnicodeError):
        return text.encode("cp1252").decode()
    return text


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) * 3 > len(sample):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow_encoding(content: bytes) -> str:
    """The encoding that gives the most small letters and usual punctuation; Windows on a tie."""

    def likelihood(encoding: str) -> int:
        sample = content[: _SAMPLE * 16].decode(encoding, "replace")
        return sum(map(sample.count, "äöüßéèêàâçîôûñáíóúåø•◦’“”"))  # noqa: RUF001

    return max(("cp1252", "mac-roman", "utf-8"), key=likelihood)
