"""Slack and Alexa follow the variables that credentials.yml names."""

import pytest
import yaml
from rasa.shared.exceptions import InvalidConfigException

from suspect_app.channels.alexa import AlexaChannel
from suspect_app.channels.slack import SlackChannel
from suspect_app.channels.switch import SwitchedOff
from tests.servers import ROOT

CREDENTIALS = yaml.safe_load((ROOT / "credentials.yml").read_text())


@pytest.fixture
def build(monkeypatch):
    def build_channel(channel, **variables):
        credentials = CREDENTIALS[f"{channel.__module__}.{channel.__name__}"]
        for name in credentials.values():
            monkeypatch.setenv(name, variables.get(name, ""))
        return channel.from_credentials(credentials)

    return build_channel


@pytest.mark.parametrize("channel", [SlackChannel, AlexaChannel])
def test_a_channel_is_off_without_its_variables(build, channel):
    assert isinstance(build(channel), SwitchedOff)


@pytest.mark.parametrize("only", ["SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET"])
def test_half_of_slacks_variables_is_an_error_that_names_both(build, only):
    with pytest.raises(InvalidConfigException, match="SLACK_BOT_TOKEN and SLACK_SIGNING_SECRET"):
        build(SlackChannel, **{only: "set"})


def test_alexa_without_verification_comes_with_a_warning(build, caplog):
    build(AlexaChannel, ALEXA_SKILL_ID="skill", ALEXA_SKIP_VERIFICATION="1")
    assert "signatures are not checked" in caplog.text
