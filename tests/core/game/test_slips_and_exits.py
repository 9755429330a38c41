import pytest

from suspect_core.english.inflection import stems
from suspect_core.tools.debrief.build import debrief
from tests.core.game.detecting import CULPRITS, WHERE, claim, differing, mill, waxworks
from tests.core.playing import held, reloaded
from tests.core.readings import heard

OPEN = ["Tell me about Mr Grimshaw.", "Who do you think killed him?", "What do you think happened?"]
CATCH = heard("catch_slip", "I never said that he was [strangled](object).")
CHEST = "Does anyone else use your tool chest?"


def talks(interview):
    return [interview.say(words) for words in OPEN]


def slipped(replies):
    return [reply for reply in replies if stems(reply.text) & {"rope", "strangle"}]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variant, culprit", CULPRITS.items())
def test_all_volunteer_remarks_and_only_the_culprit_slips(variant, culprit, seed):
    interview = waxworks(variant, seed=seed)
    for suspect in interview.case.suspects:
        interview.switch(suspect.id)
        replies = talks(interview)
        assert len(slipped(replies)) == (suspect.id == culprit)
        assert all(reply.act != "concede" and reply.evidence is None for reply in replies)
    assert set(interview.save()["inquiry"]["asides"].values()) == {len(OPEN)}


@pytest.mark.parametrize(
    "said",
    [
        CATCH,
        heard("catch_slip", "Who said anything about [a rope](object)?"),
        heard("catch_slip", "Nobody has told you how [Mr Grimshaw](object) died."),
        heard("ask_how", "How did you [know](verb) about [the rope](object)?", "informant"),
    ],
)
def test_a_slip_that_is_caught_becomes_evidence_and_is_shown(said):
    interview = waxworks(suspect="emeric")
    interview.say(WHERE)
    talks(interview)
    interview = reloaded(interview)
    reply = interview.say(said)
    assert reply.act == "concede" and "Chamber of Horrors" in reply.text
    assert [(item.id, item.shown) for item in interview.view().evidence] == [("slip", True)]


def test_a_slip_and_one_check_win_the_case():
    interview = waxworks(suspect="emeric")
    talks(interview)
    interview.catch("the rope")
    assert "button" in interview.say("Check that.").text
    interview.present("button")
    assert interview.charge("emeric").record.ending.won


def test_nothing_is_caught_before_it_is_said_or_by_naming_something_else():
    interview = waxworks(suspect="emeric")
    interview.say(heard("catch_slip", "I never said how he died."))
    talks(interview)
    interview.say(heard("catch_slip", "I never mentioned [a cigar](object)."))
    interview.say("How did you hear of his death?")
    assert held(interview) == []


def test_a_word_that_the_player_gave_away_is_no_slip_and_sounds_like_innocence():
    def rebuff(variant):
        interview = waxworks(variant, suspect="emeric")
        interview.say("Did you strangle him?")
        talks(interview)
        return interview.say(CATCH).text, held(interview)

    assert rebuff("modeller") == rebuff("seamstress") and rebuff("modeller")[1] == []


def with_the_rope():
    interview = waxworks()
    interview.compare(*differing(interview))
    story = interview.view().notebook[-1].id
    interview.check(story), interview.check(story)
    assert held(interview) == ["button", "weapon"]
    return interview


def stands(interview):
    return reloaded(interview).charge("emeric").record.ending.won


def test_an_exit_that_he_has_ruled_out_is_closed():
    interview = with_the_rope()
    assert not stands(interview)
    assert "locked" in interview.say(CHEST).text and stands(interview)
    interview.present("weapon")
    assert "murder" in interview.confessed("emeric")


def test_he_takes_an_open_exit_and_keeps_to_it():
    interview = with_the_rope()
    assert "stands open" in interview.present("weapon").text
    assert "stands open" in reloaded(interview).say(CHEST).text
    assert not stands(interview) and not interview.confessed("emeric")


def test_another_suspect_can_close_an_exit_that_was_taken():
    interview = with_the_rope()
    interview.present("weapon")
    claim(interview, "wilf", "Does Emeric keep his tool chest locked?")
    interview.switch("emeric")
    interview.say(heard("compare", "[Wilf](subject) says that [it](object) is always locked."))
    assert "murder" in interview.confessed("emeric")


def test_so_can_a_check_of_the_excuse():
    interview = with_the_rope()
    interview.present("weapon")
    assert "locksmith" in interview.say("Check that.").text
    interview.present("lock")
    assert "murder" in interview.confessed("emeric")


def test_he_gives_no_excuse_that_he_has_denied():
    def excuse(*questions):
        interview = mill(all_evidence=True)
        for words in questions:
            interview.say(words)
        return interview.present("scarf").text

    assert "umbrella" in excuse() and "umbrella" in excuse("Were you in the office?")
    assert "fern" in excuse("Did you fetch an umbrella?")


@pytest.mark.parametrize("variant, culprit", CULPRITS.items())
def test_hints_alone_win_the_case(variant, culprit):
    interview = waxworks(variant, seed=4)
    for _ in range(40):
        hint = interview.hint().text
        if "murder" in interview.confessed(culprit) or "Try: " not in hint:
            break
        interview.say(hint.rpartition("Try: ")[2].strip('"'))
    assert interview.charge(culprit).record.ending.won


def test_the_debrief_tells_what_was_caught_and_what_was_missed():
    interview = waxworks()
    replies = [interview.opening, *map(interview.say, (WHERE, "Who won?"))]
    replies += [interview.switch("emeric"), *map(interview.say, (WHERE, "Who won?"))]
    replies += [*talks(interview), interview.catch("his cigar"), interview.compare("1", "3")]
    replies += [interview.compare("2", "4"), interview.charge("emeric")]
    found = debrief(interview, [reply.record for reply in replies])
    assert {each.code: each.turns for each in found.detections} == {
        "slip_missed": tuple(reply.record.number for reply in slipped(replies[1:-1])),
        "slip_none": (9,),
        "contradiction_none": (10,),
        "contradiction_caught": (11,),
    }
    assert found.transcript[11].prompt == "[compares 2 and 4]"
