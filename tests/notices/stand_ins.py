"""A stand-in on loopback for ntfy, Discord and a push service, and a browser's keys."""

import hmac
import json
import os
import sys
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from Cryptodome.Cipher import AES
from Cryptodome.PublicKey import ECC

from tests.server.running import serving

TOPIC = "a-topic-nobody-guesses"
WEBHOOK_PATH = "123456789012345678/a-token_that-nobody-guesses"
WEBHOOK = f"https://discord.com/api/webhooks/{WEBHOOK_PATH}"


class Call(NamedTuple):
    path: str
    headers: Any
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Service(ThreadingHTTPServer):
    """It answers with `status`, but never to a call whose path or body holds `hangs_on`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.status, self.hangs_on = [], 200, None
        self.released = threading.Event()

    def wait_for(self, count):
        """The latest call, once there have been exactly so many."""
        deadline = time.monotonic() + 30
        while len(self.calls) < count:
            assert time.monotonic() < deadline, f"Only {len(self.calls)} calls came."
            time.sleep(0.01)
        assert len(self.calls) == count
        return self.calls[-1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"] or 0))
        status, hangs_on = service.status, service.hangs_on
        service.calls.append(Call(self.path, self.headers, body))
        if hangs_on and hangs_on.encode() in self.path.encode() + body:
            service.released.wait()
            return
        self.send_response(status)
        self.send_header("Location", f"{service.url}/redirected")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def standing_in():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.released.set()
            service.shutdown()


def decode(text):
    return urlsafe_b64decode(text + "==")


def _encode(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Subscriber:
    """A browser's side of Web Push, with the keys of the example in RFC 8291."""

    _PRIVATE = int.from_bytes(decode("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))

    def __init__(self):
        self._point = (
            ECC.construct(curve="P-256", d=self._PRIVATE).public_key().export_key(format="SEC1")
        )
        self.keys = {"p256dh": _encode(self._point), "auth": "BTBZMqHH6r4Tts7J_aSIgg"}

    def decrypt(self, body):
        def derive(salt, secret, purpose):
            return hmac.digest(hmac.digest(salt, secret, "sha256"), purpose + b"\1", "sha256")

        salt, sender, sealed = body[:16], body[21:86], body[86:]
        assert (int.from_bytes(body[16:20]), body[20]) == (4096, 65)
        shared = (ECC.import_key(sender, curve_name="P-256").pointQ * self._PRIVATE).x.to_bytes(32)
        secret = derive(
            decode(self.keys["auth"]), shared, b"WebPush: info\0" + self._point + sender
        )
        key = derive(salt, secret, b"Content-Encoding: aes128gcm\0")[:16]
        nonce = derive(salt, secret, b"Content-Encoding: nonce\0")[:12]
        cipher = AES.new(key, AES.MODE_GCM, nonce=nonce)
        plain = cipher.decrypt_and_verify(sealed[:-16], sealed[-16:])
        assert plain.endswith(b"\2")
        return plain[:-1]


def serving_with(service, data, *flags, patience=60, **more):
    """A server that can call nothing but the stand-in, and gives up on it after `patience`."""
    command = (sys.executable, Path(__file__).with_name("redirected.py"), "serve")
    facts = {"STAND_IN": service.url, "STAND_IN_PATIENCE": str(patience), "no_proxy": "127.0.0.1"}
    return serving(data, *flags, command=command, env=os.environ | facts, **more)
