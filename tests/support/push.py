"""A stand-in for a browser's push service, on loopback, and the devices that it serves."""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "==")


class Device:
    """`answers` are the service's to the next messages: a status, with headers or not, or "hang"."""

    def __init__(self, endpoint, server_key=None):
        self.endpoint, self.server_key = endpoint, server_key
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.answers, self.messages, self.requests = [], [], []

    @property
    def subscription(self):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.endpoint, "keys": {"p256dh": encoded(point), "auth": encoded(self.secret)}}

    def subscribe(self, player, **wishes):
        response = player.request("PUT", "/me/push", self.subscription | wishes)
        assert response.status_code == 204, response.content
        return self

    def take(self, *names):
        """The messages since the last call: their titles, or these fields."""
        messages, self.messages = self.messages, []
        return [tuple(each[name] for name in names) if names else each["title"] for each in messages]


# For tests of the routes alone, in which nothing is sent.
A_SUBSCRIPTION = Device("https://fcm.googleapis.com/fcm/send/1").subscription


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.connections, self.closing = {}, 0, threading.Event()

    def device(self, server_key):
        path = f"/push/{len(self.devices)}"
        self.devices[path] = Device(self.url + path, server_key)
        return self.devices[path]

    def verify_request(self, *request):
        self.connections += 1
        return True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *failure):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device, body = self.server.devices[self.path], self.rfile.read(int(self.headers["Content-Length"]))
        claims = self.signed_claims(device.server_key)
        assert claims["aud"] == self.server.url
        assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60
        assert re.match("mailto:|https://", claims["sub"])
        assert "localhost" not in claims["sub"]
        assert self.headers["Urgency"] == "high"
        assert re.fullmatch(r"[\w-]{1,32}", self.headers["Topic"])
        assert (self.headers["Content-Encoding"], len(body) <= 4096) == ("aes128gcm", True)
        message = json.loads(http_ece.decrypt(body, private_key=device.key, auth_secret=device.secret))
        device.requests.append({"claims": claims, "seconds": int(self.headers["TTL"]), "bytes": len(body)})
        answer = device.answers.pop(0) if device.answers else 201
        if answer == "hang":
            self.server.closing.wait()
            return
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        if status == 201:
            device.messages.append(message)
        self.send_response(status)
        for header in (headers | {"Content-Length": "0"}).items():
            self.send_header(*header)
        self.end_headers()

    def signed_claims(self, server_key):
        """Raises unless the key that the device subscribed with has signed them."""
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", self.headers["Authorization"]).groups()
        assert key == server_key
        head, claims, signature = token.split(".")
        assert json.loads(decoded(head))["alg"] == "ES256"
        halves = decoded(signature)[:32], decoded(signature)[32:]
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
            encode_dss_signature(*map(int.from_bytes, halves)),
            f"{head}.{claims}".encode(),
            ec.ECDSA(SHA256()),
        )
        return json.loads(decoded(claims))

    def log_message(self, *line):
        pass


A_PUSH_ADDRESS = {name: A_SUBSCRIPTION[name] for name in ("endpoint", "keys")}
