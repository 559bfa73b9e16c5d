"""A static host on loopback. Like GitHub Pages, it serves under a sub-path and compresses."""

import gzip
import mimetypes
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from zlib import crc32

from sinkdrop.app.builder import site

SUB_PATH = "/family/sinkdrop/"


@cache
def _compressed(data):
    return gzip.compress(data, 6)


def files_of(folder):
    """A site that has been written, as `site.site` gave it."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    del files[site.SERVICE_WORKER]
    return files


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked, self.sent, self.withheld = [], [], set()
        """Every path asked for; each file sent, with its bytes on the wire; those that fail."""
        self.flowing = Event()
        """While this is clear, the largest file is held back."""
        self.flowing.set()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def release(self, changes):
        """Publishes a new release, with these files changed."""
        site.write(self.folder, files_of(self.folder) | changes)

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        host.asked.append(path)
        name = path.removeprefix(SUB_PATH) or "index.html"
        if name.endswith(".wasm"):
            host.flowing.wait()
        if name.startswith("/") or name in host.withheld or not (host.folder / name).is_file():
            return self.send_error(404)
        data = (host.folder / name).read_bytes()
        tag = f'"{crc32(data)}"'
        known = self.headers["If-None-Match"] == tag
        self.send_response(304 if known else 200)
        self.send_header("ETag", tag)
        if known:
            return self.end_headers()
        if not name.endswith((".zip", ".png", ".woff2")):
            data = _compressed(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "font/woff2")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        host.sent.append((name, len(data)))
        with suppress(ConnectionError):
            self.wfile.write(data)
        return None

    def log_message(self, *_):
        pass
