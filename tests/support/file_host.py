"""A plain web host: it serves a folder's files, with no rewrite and no header of its own."""

import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.live_server import PEGWISE, clean_environment


def write_site(target, *options, **environment):
    command = [*PEGWISE, "site", target, *options]
    return subprocess.run(command, env=clean_environment(**environment), capture_output=True, text=True)


class FileHost:
    """`with FileHost(folder) as host`. `answered` has the path and status of each request."""

    handler = SimpleHTTPRequestHandler

    def __init__(self, folder):
        self.folder, self.answered = folder, []
        answered = self.answered

        class Handler(self.handler):
            def log_request(self, code, *_):
                answered.append((self.path, int(code)))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self._server.socket.listen(128)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def page_framing(self, address, attributes='width="360" height="500"'):
        """The address of someone's own page, on another origin, with a field above the frame."""
        (self.folder / "blog.html").write_text(
            f"""<!doctype html><link rel="icon" href="data:,"><input aria-label="Comment" autofocus>
            <div style="height: 150px"></div><iframe src="{address}" title="Pegwise" {attributes}></iframe>
            <div style="height: 3000px"></div>"""
        )
        return f"{self.url}/blog.html"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()
