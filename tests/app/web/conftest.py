"""Real Chromium. These tests are skipped without it, unless SUSPECT_REQUIRE_BROWSER is set."""

import os
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.app.web.visitor import DESKTOP, Visitor

NAMES = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 30_000
SAME_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7);"


def lacking(what):
    give_up = pytest.fail if os.environ.get("SUSPECT_REQUIRE_BROWSER") else pytest.skip
    give_up(f"The browser tests need {what}.")


@pytest.fixture(scope="session")
def from_npm(pytestconfig):
    """Reads one file of an npm package, which is fetched once and without its dependencies."""
    folder = pytestconfig.cache.mkdir("npm")

    def read(package, version, file):
        archive = folder / f"{package}-{version}.tgz"
        if not archive.exists():
            if not shutil.which("npm"):
                lacking(f"npm on PATH, to fetch {package}")
            command = ["npm", "pack", f"{package}@{version}"]
            fetched = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if fetched.returncode:
                lacking(f"{package}, which npm could not fetch: {fetched.stderr}")
        with tarfile.open(archive) as contents:
            return contents.extractfile(f"package/{file}").read().decode()

    return read


# Playwright keeps an event loop running, which no other module's tests should meet.
@pytest.fixture(scope="module")
def browser():
    chosen = os.environ.get("SUSPECT_CHROMIUM")
    path = next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
    if path is None:
        lacking("chromium on PATH, or its path in SUSPECT_CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[offline, "--disable-quic"])


@pytest.fixture
def new_page(browser):
    """Each page is a browser of its own, with its own storage."""

    def open_page(**device):
        context = browser.new_context(**{"reduced_motion": "reduce", **DESKTOP, **device})
        context.set_default_timeout(PATIENCE_MS)
        return context.new_page()

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.fixture
def visit(new_page, from_npm, server):
    """Opens the room. The test fails if a page logs an error or asks another host for anything."""
    axe = from_npm("axe-core", "4.10.3", "axe.min.js")
    visitors = []

    def open_room(path="/", *, on=server, script="", **device):
        visitor = Visitor(new_page(**device), on.url, axe)
        visitors.append(visitor)
        visitor.page.add_init_script(SAME_SEED + script)
        visitor.page.goto(on.url + path)
        return visitor

    yield open_room
    assert [fault for visitor in visitors for fault in visitor.faults] == []
