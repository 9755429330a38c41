"""The servers that the tests share. Each takes a while to start, so it starts once."""

import pytest

from suspect_app.settings import ADMIN_TOKEN
from tests.servers import Server, running_postgresql


def _with_every_channel(folder, *options, **environment):
    from tests.app.channels.standins import server_environment, stand_ins

    environment |= server_environment(folder)
    return Server(folder, "--cors", stand_ins().url, *options, environment=environment)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Every test also shows that the host's time zone and locale change no answer."""
    folder = tmp_path_factory.mktemp("server")
    with _with_every_channel(folder, TZ="Asia/Tokyo", LC_ALL="C") as running:
        yield running


@pytest.fixture(scope="session")
def classroom(tmp_path_factory):
    """A server with every lock that a trainer can set."""
    with _with_every_channel(
        tmp_path_factory.mktemp("classroom"),
        *("--lock-case", "necklace", "--lock-mode", "lying", "--lock-difficulty", "hard"),
        *("--withhold-debrief", "--rate-limit", "120"),
        **{ADMIN_TOKEN: "the-trainers-token"},
    ) as running:
        yield running


@pytest.fixture
def player(server):
    return server.player()


@pytest.fixture(scope="session")
def postgresql():
    with running_postgresql() as url:
        yield url
