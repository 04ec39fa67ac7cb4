"""Web Push's cryptography: the server's signature (RFC 8292), and a message's encryption (RFC 8291).

http-ece has no wheel, which every dependency must. The tests decrypt with it.
"""

import os
import re
import time
from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from py_vapid import Vapid

_CURVE = ec.SECP256R1()
_RECORD_BYTES = 4096
_LAST_RECORD = b"\2"
# Padded to this, a message's length tells the service nothing.
_PADDED_BYTES = 1024
_SIGNATURE_SECONDS = 12 * 60 * 60
_PUBLIC_DOMAIN = re.compile(
    r"\.(?!(?:local|localhost|internal|lan|invalid|test)\b)[a-z][a-z0-9-]+(?::\d+)?$", re.I
)
# A domain that is reserved for examples, and so names nobody.
_NO_CONTACT = "https://example.org"
_signatures: dict[tuple[str, str, str], tuple[int, str]] = {}


def server_key() -> str:
    """What a browser subscribes with."""
    return urlsafe_b64encode(_point(_private_key())).rstrip(b"=").decode()


def authorization(service: str) -> str:
    """Apple asks for a new signature once an hour at most, so each is used for half of its life."""
    now, contact = int(time.time()), _contact()
    signed_at, header = _signatures.get(key := (service, contact, settings.SECRET_KEY), (0, ""))
    if not 0 <= now - signed_at < _SIGNATURE_SECONDS // 2:
        claims = {"aud": service, "sub": contact, "exp": now + _SIGNATURE_SECONDS}
        header = Vapid(_private_key(), {"no-strict": True}).sign(claims)["Authorization"]
        _signatures[key] = now, header
    return header


def _contact() -> str:
    """Apple refuses a contact whose domain cannot exist on the internet, such as localhost."""
    config = settings.CONFIG
    contacts = (f"mailto:{config.contact_email}", str(config.public_url) if config.secure else "")
    return next(filter(_PUBLIC_DOMAIN.search, contacts), _NO_CONTACT)


def are_browser_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(p256dh))
        return (len(_decoded(p256dh)), len(_decoded(auth))) == (65, 16)
    except ValueError:
        return False


def encrypt(text: bytes, p256dh: str, auth: str) -> bytes:
    theirs, ours, salt = _decoded(p256dh), ec.generate_private_key(_CURVE), os.urandom(16)
    shared = ours.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, theirs))
    secret = HKDF(SHA256(), 32, _decoded(auth), b"WebPush: info\0" + theirs + _point(ours)).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + _RECORD_BYTES.to_bytes(4) + bytes([len(_point(ours))]) + _point(ours)
    return header + AESGCM(key).encrypt(nonce, (text + _LAST_RECORD).ljust(_PADDED_BYTES, b"\0"), None)


def _private_key() -> ec.EllipticCurvePrivateKey:
    """It follows from the database's signing key, so every server and every restored backup has the same."""
    digest = salted_hmac("push", "", algorithm="sha256").digest()
    # Any 31 bytes are below the curve's order.
    return ec.derive_private_key(1 + int.from_bytes(digest[:31]), _CURVE)


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _decoded(text: str) -> bytes:
    bare = text.rstrip("=")
    return b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True)
