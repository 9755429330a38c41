"""Amazon's own checks of a request's timestamp, certificate chain and signature."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit
from urllib.request import urlopen

from ask_sdk_model import RequestEnvelope
from ask_sdk_webservice_support.verifier import (
    RequestVerifier,
    TimestampVerifier,
    VerificationException,
)
from cryptography.x509 import ExtensionNotFound

_DOWNLOAD_SECONDS = 4  # Alexa waits 8 for the whole answer
_LARGEST_CHAIN = 64 * 1024


class Verifier(RequestVerifier):
    def __init__(self, mirror: str = "") -> None:
        """`mirror` stands in for Amazon's host, for a server that cannot reach the internet."""
        super().__init__()
        self._mirror = mirror.rstrip("/")

    def check(self, headers: Mapping[str, str], body: str, envelope: RequestEnvelope) -> None:
        """Raises ValueError with the cause. This may block on a download."""
        try:
            TimestampVerifier().verify(headers, body, envelope)
            self.verify(headers, body, envelope)
        except VerificationException as error:
            raise ValueError(f"{error.args[0]}.") from error
        except OSError as error:
            raise ValueError(f"The signing certificate could not be fetched: {error}.") from error
        except (ExtensionNotFound, TypeError, ValueError) as error:
            # The SDK lets these through: a time with no zone, bad base 64, a file that is no PEM.
            raise ValueError("The timestamp, signature or certificate is malformed.") from error

    def _load_cert_chain(self, cert_url: str) -> bytes:
        """As the SDK's, which waits for ever and keeps whatever any caller names."""
        address = urlsplit(cert_url)
        origin = self._mirror or f"https://{address.hostname}"
        return _download(origin + posixpath.normpath(address.path))


@lru_cache(maxsize=8)
def _download(url: str) -> bytes:
    with urlopen(url, timeout=_DOWNLOAD_SECONDS) as answer:
        chain: bytes = answer.read(_LARGEST_CHAIN)
    return chain
