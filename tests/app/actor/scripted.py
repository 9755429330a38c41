"""A chat server on loopback that behaves, or misbehaves, as a test tells it."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.servers import PATIENCE

KEY = "sk-the-hosts-own-key"


class ScriptedServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = says("Hello.")  # takes the handler of each request
        self.requests = []  # each is a path, headers and a body
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, body))
        with suppress(OSError):
            self.server.script(self)

    def begin(self, status, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def sends(body, status=200, headers=None):
    def script(handler):
        handler.begin(status, headers)
        handler.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    return script


def says(line, finish_reason="stop"):
    message = {"role": "assistant", "content": line}
    return sends({"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]})


def streams(chunk, pause, status=200):
    """For as long as the client listens."""

    def script(handler):
        handler.begin(status)
        while not handler.server.hung_up.wait(pause):
            handler.wfile.write(chunk)

    return script


def hangs(handler):
    handler.connection.settimeout(PATIENCE)
    handler.rfile.read(1)
    handler.server.hung_up.set()


def hangs_up(handler):
    handler.connection.close()
