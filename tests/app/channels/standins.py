"""The outside world, on loopback: Slack's API, Amazon's certificates and a site with a widget."""

import json
import mimetypes
import os
import queue
import ssl
import threading
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

SLACK_TOKEN = "stand-in-token"
SLACK_SECRET = "stand-in-secret"
SKILL_ID = "amzn1.ask.skill.stand-in"
PATIENCE = 30
RESULT = r"(?i)\b(win|won|lose|lost|solved|culprit|guilty)\b|%"  # what a withheld ending lacks


@dataclass(frozen=True)
class Signer:
    key: rsa.RSAPrivateKey
    certificate: x509.Certificate

    @property
    def pem(self):
        return self.certificate.public_bytes(serialization.Encoding.PEM)


def certify(name, issuer=None, *, authority=False, days_left=1):
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    now = datetime.now(timezone.utc)
    usage = x509.KeyUsage(True, False, False, False, False, authority, authority, False, False)
    builder = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(issuer.certificate.subject if issuer else subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=10))
        .not_valid_after(now + timedelta(days=days_left))
        .add_extension(x509.BasicConstraints(authority, None), critical=True)
        .add_extension(usage, critical=True)
    )
    if not authority:
        builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
    return Signer(key, builder.sign(issuer.key if issuer else key, hashes.SHA256()))


class StandIns(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posts = defaultdict(queue.Queue)  # by Slack channel
        self.slack_is_up = threading.Event()
        self.slack_is_up.set()
        self.files = {}  # by path
        self.root = certify("Test root", authority=True)
        self.intermediate = certify("Test intermediate", self.root, authority=True)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, *chain):
        """Serve a certificate chain, and give the address that Amazon would name for it."""
        path = f"/echo.api/{chain[0].certificate.serial_number}.pem"
        self.files[path] = b"".join(signer.pem for signer in chain)
        return f"https://s3.amazonaws.com{path}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        content = self.server.files.get(self.path)
        kind = mimetypes.guess_type(self.path)[0] or "text/plain"
        self._answer(200 if content else 404, content or b"", f"{kind}; charset=utf-8")

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.slack_is_up.wait(PATIENCE)
        call = (self.path, self.headers["Authorization"])
        accepted = call == ("/api/chat.postMessage", f"Bearer {SLACK_TOKEN}")
        if accepted:
            self.server.posts[message["channel"]].put(message)
        self._answer(200, json.dumps({"ok": accepted}).encode(), "application/json")

    def _answer(self, status, body, kind):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@cache
def stand_ins():
    return StandIns()


def server_environment(folder):
    """Switches both channels on, and points them at the stand-ins."""
    trusted = os.environ.get("SSL_CERT_FILE") or ssl.get_default_verify_paths().cafile
    roots = Path(folder, "trusted-roots.pem")
    roots.write_bytes(stand_ins().root.pem + (Path(trusted).read_bytes() if trusted else b""))
    return {
        "SLACK_BOT_TOKEN": SLACK_TOKEN,
        "SLACK_SIGNING_SECRET": SLACK_SECRET,
        "SLACK_API_URL": f"{stand_ins().url}/api/",
        "ALEXA_SKILL_ID": SKILL_ID,
        "ALEXA_CERTIFICATE_MIRROR": stand_ins().url,
        "SSL_CERT_FILE": str(roots),
    }


def post(url, body, headers):
    """The status and text of the answer, whatever the status."""
    try:
        with urlopen(Request(url, body, headers), timeout=PATIENCE) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as refusal:
        return refusal.code, refusal.read().decode()
