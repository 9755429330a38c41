"""A voice may reword a stock line, but not change what it says."""

import re

import pytest

from suspect_core.case.persona import Voice
from suspect_core.english.sentences import sentences, words
from suspect_core.resources.shipped import shipped

PLAIN = shipped("dialogue/lines/plain.yml")
each_voice = pytest.mark.parametrize("voice", [v.value for v in Voice if v is not Voice.PLAIN])


def verdicts(lines):
    """The yes or no in each first sentence. That of "no idea" is neither."""
    firsts = (sentences(line)[0].lower() for line in lines)
    return {"".join(re.findall(r"\b(yes|no)[,.!]", first)) for first in firsts}


@each_voice
def test_a_voice_keeps_each_lines_placeholders_and_its_yes_or_no(voice):
    for key, lines in shipped(f"dialogue/lines/{voice}.yml").items():
        assert set(re.findall("{.*?}", str(lines))) <= set(re.findall("{.*?}", str(PLAIN[key])))
        assert verdicts(lines) <= verdicts(PLAIN[key]), key


@each_voice
def test_a_voice_stays_his_own_once_he_is_caught_or_has_confessed(voice):
    own = shipped(f"dialogue/lines/{voice}.yml")
    assert [key for key in PLAIN if key.partition(".")[0] in own and key not in own] == []


def test_the_formal_voice_has_no_contractions():
    lines = (line for each in shipped("dialogue/lines/precise.yml").values() for line in each)
    assert [word for line in lines for word in words(line) if "'" in word] == []
