from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


def get(server, path):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=30)
    connection.request("GET", path)
    return connection.getresponse()


def test_the_page_may_load_nothing_from_elsewhere(server):
    page = get(server, "/")
    assert b"<title>Virtual Suspect</title>" in page.read()
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("name", ["missing.js", "js", "../page.py", "%2e%2e/page.py"])
def test_only_the_rooms_own_files_are_served(server, name):
    assert get(server, f"/room/{name}").status == 404
