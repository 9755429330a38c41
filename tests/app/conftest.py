"""Cases that a test puts on the shared server for as long as it runs."""

import uuid

import pytest

from tests.servers import ROOT

MARKUP = "<!channel> & <script>alert(1)</script><img src=x onerror=alert(1)> *a* [b](c) &lt;"


@pytest.fixture
def add_case(server):
    """Adds the starter case with some of its text replaced, and gives its id."""
    path = server.stories / f"variant-{uuid.uuid4().hex}.yml"

    def add(replacements):
        text = (ROOT / "suspect_core/case/starter.yml").read_text()
        for old, new in replacements.items():
            assert old in text
            text = text.replace(old, new)
        path.write_text(text)
        return path.stem

    yield add
    path.unlink(missing_ok=True)


@pytest.fixture
def markup_case(add_case):
    """Markup in its title, briefing, a name, an answer and the evidence."""
    marked = (
        "The Missing Trophy",
        "has a key",
        "name: Nora Quill",
        "I coach",
        "name: the door log",
    )
    return add_case({text: f"{text} {MARKUP}" for text in (*marked, "The club's lock")})
