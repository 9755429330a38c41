"""Evidence and other suspects' words, as a player puts them."""

from tests.core.game.detecting import WHERE, claim, waxworks
from tests.core.playing import start
from tests.core.readings import heard, message, part


def shown(reply):
    return [step.showing for step in reply.record.steps if step.showing]


def test_to_state_what_only_an_item_has_told_shows_it():
    said = "You were [caught](verb) by [a cash machine's camera](means)."
    assert shown(start(all_evidence=True).say(heard("assert", said)))
    assert not shown(start().say(heard("assert", said)))


def test_to_ask_about_it_or_to_accuse_him_shows_nothing():
    asked = "Were you [caught](verb) by [a cash machine's camera](means)?"
    accused = "You [stole](verb) [the painting](object) from [the gallery](source)."
    interview = start(all_evidence=True)
    assert not shown(interview.say(heard("verify", asked)))
    assert not shown(interview.say(heard("assert", accused)))


def test_a_report_that_clashes_with_nothing_leaves_the_question_to_be_answered():
    interview = waxworks()
    claim(interview, "wilf", WHERE)
    interview.switch("isolde")
    report = part("compare", "[Wilf](subject) says he was in [the sewing room](place).")
    reply = interview.say(message(report, part("verify", "Did you [see](verb) him?", "sight")))
    assert not any(step.compared for step in reply.record.steps)


def test_a_sighting_clashes_with_an_alibi_from_either_side():
    interview = start("penguins", variant="outsider")
    claim(interview, "jolyon", "Where were you on Thursday at 6:45 pm?")
    claim(interview, "tobit", "Did you see anything on Thursday evening, near the accounts office?")
    told = heard("compare", "[Jolyon](subject) says he was at [the Dab and Dredger](place).")
    assert interview.say(told).record.steps[0].caught
    interview.switch("jolyon")
    told = heard("compare", "[Tobit](subject) says you [used](verb) [the scanner](object).")
    assert interview.say(told).record.steps[0].caught
