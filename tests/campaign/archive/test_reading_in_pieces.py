"""An export that is read in pieces gives what it would if it were read whole."""

import gzip
import io
import json

import pytest

from accounts.json_text import read_json
from campaign.archive.document import json_reading, unpacking
from campaign.archive.document.unpacking import NO_LIMITS, Limits
from campaign.archive.progress import Progress
from rulebook.refusal import Malformed, TooLarge

DOCUMENT = {
    "format": 1234567,
    "none": [],
    "rows": [{"name": 'Grün "Ω" 🎲 ' * n, "at": [n / 7, -1e-7, True, None]} for n in range(12)],
    "deep": {"a": [{"b": "\\" * 99}]},
}
TEXT = json.dumps(DOCUMENT, indent=1, ensure_ascii=False)


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(unpacking, "_CHUNK", 7)
    monkeypatch.setattr(json_reading, "_LOOK_AHEAD", 64)


def unpack(raw, limits=NO_LIMITS):
    return unpacking.unpack(io.BytesIO(raw), io.BytesIO(), limits, Progress())


def outcome(read, raw):
    try:
        return read(raw)
    except Malformed as refusal:
        return refusal.code, refusal.detail


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_any_encoding_is_read_plain_or_gzipped(encoding, pack):
    assert unpack(pack(TEXT.encode(encoding))).document == DOCUMENT


def test_a_file_that_is_cut_or_lacks_a_byte_anywhere_is_refused_at_the_same_place():
    raw = json.dumps(DOCUMENT | {"rows": DOCUMENT["rows"][:4]}, indent=1).encode()
    for at in range(len(raw)):
        for damaged in (raw[:at], raw[:at] + raw[at + 1 :]):
            assert outcome(lambda it: unpack(it).document, damaged) == outcome(read_json, damaged)


@pytest.mark.parametrize(
    "raw",
    [
        b"[1]",
        b"{} {}",
        b'{"a": 1, "a": 2}',
        b'{"a": [{"b": 1, "b": 2}]}',
        b'{"a": [1, NaN]}',
        b'{"a": [[], ["\\u0000"]]}',
        b'{"a": "long enough to be in a later piece \xff"}',
        b'{"a": ' + b"[" * 60 + b"]" * 60 + b"}",
        b'{"a": ' + b"[" * 5000,
    ],
    ids=lambda raw: raw[:24].decode(),
)
def test_what_cannot_be_stored_is_refused_in_the_same_words(raw):
    with pytest.raises(Malformed) as refused:
        unpack(raw)
    assert (refused.value.code, refused.value.detail) == outcome(read_json, raw)


def test_the_fingerprint_follows_the_content_and_not_the_spelling():
    respelt = gzip.compress(json.dumps(DOCUMENT, sort_keys=True).encode())
    assert unpack(respelt).fingerprint == unpack(TEXT.encode()).fingerprint
    assert unpack(TEXT.replace("true", "false").encode()).fingerprint != unpack(respelt).fingerprint


def test_only_reports_and_photos_may_pass_the_smaller_limit():
    limits, bulk = Limits(whole=9000, besides_bulk=2000), "x" * 300

    def send(count, key="report"):
        raw = json.dumps({"battles": [{key: bulk}] * count, "photos": [{"webp": bulk}] * 9})
        return unpack(gzip.compress(raw.encode()), limits).document

    assert [battle["report"].json() for battle in send(9)["battles"]] == [bulk] * 9
    with pytest.raises(TooLarge, match="besides its battle reports and photos"):
        send(9, "input")
    with pytest.raises(TooLarge, match=r"MB unpacked\. Whoever"):
        send(30)
