"""A proxy on loopback, between a browser and a test's server, that can mistreat event streams."""

import re
import select
import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

_READ = re.compile(rb"GET /api/v1(/[^ ?]*)")
_FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 7\r\nConnection: close\r\n\r\nBlocked"


class Proxy(ThreadingTCPServer):
    """`new_streams` is "passed", "buffered" or "forbidden". Every other request is passed on."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = ("127.0.0.1", server.port)
        self.port = self.server_address[1]
        # No secure context, as on a school's network.
        self.url = f"http://home.test:{self.port}"
        self.new_streams = "passed"
        self.streams = set()
        # The routes of the API that have been read, in order.
        self.reads = []
        self.last_read_at = time.monotonic()

    @property
    def quiet_seconds(self):
        return time.monotonic() - self.last_read_at

    def drop_streams(self):
        for stream in list(self.streams):
            with suppress(OSError):
                stream.request.shutdown(socket.SHUT_RDWR)

    def silence_streams(self):
        """Those that are open stay so, and carry nothing more."""
        for stream in list(self.streams):
            stream.silent = True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    silent = False

    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.upstream) as upstream:
            while True:
                source = select.select([self.request, upstream], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is self.request:
                    if not self._admit(data):
                        self.request.sendall(_FORBIDDEN)
                        return
                    upstream.sendall(data)
                elif not self.silent:
                    self.request.sendall(data)

    def finish(self):
        self.server.streams.discard(self)

    def _admit(self, data):
        proxy = self.server
        if read := _READ.match(data):
            proxy.reads.append(read[1].decode())
            proxy.last_read_at = time.monotonic()
        if not read or read[1] != b"/events":
            return True
        if proxy.new_streams == "forbidden":
            return False
        self.silent = proxy.new_streams == "buffered"
        proxy.streams.add(self)
        return True
