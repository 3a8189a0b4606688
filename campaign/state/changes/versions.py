"""A state's version, and the text in which a client keeps it."""

from dataclasses import dataclass

from django.utils.crypto import constant_time_compare
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from campaign.state.changes.checksums import COLUMN_BYTES, DIGEST_BYTES, WIDEST, digest
from campaign.state.changes.parts import DIGESTED, Path

# The digest of a part that the state lacks. An empty list's is 0.
ABSENT = 1
_DIGESTS_END = len(DIGESTED) * DIGEST_BYTES


def width_for(items: int) -> int:
    """Choose a table's columns. More of them find changes more exactly, in a longer version."""
    return 16 if items <= 500 else 64 if items <= 20_000 else WIDEST


@dataclass(frozen=True)
class Version:
    """A digest of each part in `DIGESTED`, and one table for the items of all parts."""

    digests: dict[Path, int]
    table: int
    width: int

    def text(self) -> str:
        content = b"".join(self.digests[path].to_bytes(DIGEST_BYTES) for path in DIGESTED)
        content += self.table.to_bytes(self.width * COLUMN_BYTES)
        return urlsafe_base64_encode(_signature(content) + content)

    @classmethod
    def read(cls, text: str) -> "Version | None":
        """Read a version. None, unless a server with this secret key and these parts wrote it."""
        try:
            decoded = urlsafe_base64_decode(text)
        except ValueError:
            return None
        signature, content = decoded[:DIGEST_BYTES], decoded[DIGEST_BYTES:]
        if not constant_time_compare(signature, _signature(content)):
            return None
        digests = {
            path: int.from_bytes(content[at * DIGEST_BYTES : (at + 1) * DIGEST_BYTES])
            for at, path in enumerate(DIGESTED)
        }
        table = content[_DIGESTS_END:]
        return cls(digests, int.from_bytes(table), len(table) // COLUMN_BYTES)


def _signature(content: bytes) -> bytes:
    return digest(b"version" + content)  # no JSON starts so, or a part's digest could sign it
