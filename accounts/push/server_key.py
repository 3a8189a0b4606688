"""The server's VAPID key (RFC 8292). It is in the database, so that a backup keeps it."""

from base64 import urlsafe_b64encode

from accounts.models import PushKey


def server_key() -> PushKey:
    """Return the key, which is made when it is first wanted."""
    if key := PushKey.objects.first():
        return key
    from cryptography.hazmat.primitives import serialization as formats  # Large, and needed once.
    from cryptography.hazmat.primitives.asymmetric import ec

    made = ec.generate_private_key(ec.SECP256R1())
    private = made.private_numbers().private_value.to_bytes(32)
    public = made.public_key().public_bytes(
        formats.Encoding.X962, formats.PublicFormat.UncompressedPoint
    )
    pair = {"private": _as_text(private), "public": _as_text(public)}
    return PushKey.objects.get_or_create(pk=1, defaults=pair)[0]


def _as_text(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")
