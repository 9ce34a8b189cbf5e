"""Web Push: a message encrypted for one browser (RFC 8291), and signed by this server (RFC 8292).

pywebpush would do this, but two of its requirements lack wheels on systems that hosts use.
"""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from secrets import token_bytes
from urllib.parse import urlsplit

import msgspec
from Cryptodome.Cipher import AES
from Cryptodome.Hash import SHA256
from Cryptodome.Protocol.DH import key_agreement
from Cryptodome.Protocol.KDF import HKDF
from Cryptodome.PublicKey import ECC
from Cryptodome.Signature import DSS

from eldertable.tables.errors import Invalid

_CURVE = "P-256"
_POINT_BYTES, _SECRET_BYTES, _RECORD_BYTES = 65, 16, 4096
_SIGNATURE_SECONDS = 12 * 3600


def new_signing_key() -> str:
    return ECC.generate(curve=_CURVE).export_key(format="PEM")


def public_key(signing_key: str) -> str:
    """As a browser wants it when it subscribes."""
    return _encode(_point(ECC.import_key(signing_key)))


def browser_keys(p256dh: str, auth: str) -> bytes:
    """A subscription's public key followed by its secret."""
    try:
        point, secret = _decode(p256dh), _decode(auth)
        if (len(point), point[:1], len(secret)) == (_POINT_BYTES, b"\4", _SECRET_BYTES):
            ECC.import_key(point, curve_name=_CURVE)
            return point + secret
    except ValueError:
        pass
    raise Invalid("Those are not the keys of a push subscription.")


def encrypt(plain: bytes, keys: bytes) -> bytes:
    theirs, secret = keys[:_POINT_BYTES], keys[_POINT_BYTES:]
    ours, salt = ECC.generate(curve=_CURVE), token_bytes(16)
    shared = key_agreement(
        eph_priv=ours, static_pub=ECC.import_key(theirs, curve_name=_CURVE), kdf=bytes
    )
    material = _derive(shared, secret, b"WebPush: info\0" + theirs + _point(ours), 32)
    key = _derive(material, salt, b"Content-Encoding: aes128gcm\0", 16)
    nonce = _derive(material, salt, b"Content-Encoding: nonce\0", 12)
    # The 2 marks the last record.
    sealed, tag = AES.new(key, AES.MODE_GCM, nonce=nonce).encrypt_and_digest(plain + b"\2")
    return salt + _RECORD_BYTES.to_bytes(4) + bytes([_POINT_BYTES]) + _point(ours) + sealed + tag


def authorization(endpoint: str, signing_key: str, contact: str) -> str:
    service = urlsplit(endpoint)
    claims = {
        "aud": f"{service.scheme}://{service.netloc}",
        "exp": int(time.time()) + _SIGNATURE_SECONDS,
        "sub": contact,
    }
    parts = {"typ": "JWT", "alg": "ES256"}, claims
    token = ".".join(_encode(msgspec.json.encode(part)) for part in parts)
    signature = DSS.new(ECC.import_key(signing_key), "fips-186-3").sign(SHA256.new(token.encode()))
    return f"vapid t={token}.{_encode(signature)}, k={public_key(signing_key)}"


def _derive(secret: bytes, salt: bytes, purpose: bytes, length: int) -> bytes:
    key = HKDF(secret, length, salt, SHA256, context=purpose)
    assert isinstance(key, bytes)
    return key


def _point(key: ECC.EccKey) -> bytes:
    return key.public_key().export_key(format="SEC1")


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
