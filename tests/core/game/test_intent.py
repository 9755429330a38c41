"""A deed that is admitted and an intent that is denied; a witness who is honest and wrong."""

import pytest

from suspect_core.moves.move import Act
from suspect_core.moves.record import Outcome, Timing
from suspect_core.tools.debrief.build import debrief
from tests.core.gravel import DENIAL, INNOCENT, claim, start
from tests.core.playing import held, reloaded, verdict
from tests.core.readings import heard

KNEW = heard("verify", "Did you [know](verb) that the bills were [false](quality)?", "knowledge")
MISTAKE = heard("verify", "Was it a mistake?", "intent")
WHY = heard("ask_why", "Why did you [pay](verb) [Quillon](company)?")
WARNED = heard("verify", "Did [anyone](subject) [warn](verb) you?")
TOLD = heard("verify", "Did you [tell](verb) [anyone](company)?")
SAW = heard("ask_who", "Who did you [see](verb) [on Friday at noon](time)?")
EMAIL = (
    "  camera:\n",
    "  email: {text: She wrote it., held: true, establishes: {event: payments, shows: intent}}\n"
    "  camera:\n",
)
STATEMENT = (
    "  camera:\n",
    "  word: {text: He saw., told_by: piet, establishes: {event: meeting, shows: subject}}\n"
    "  camera:\n",
)


def contradicted(interview):
    interview.say(WARNED)
    interview.switch("piet")
    interview.say(TOLD)
    interview.switch("una")
    return interview.compare(claim(interview, "I told Una"), claim(interview, "Nobody ever"))


def test_proof_of_the_deed_forces_nothing_and_wins_nothing():
    interview = start(difficulty="easy")
    assert DENIAL in interview.present("ledger").text
    interview.say("You paid Quillon on January 26th at 4 pm in the office.")
    assert not interview.confessed("una")
    ending = interview.charge("una").record.ending
    assert ending.outcome is Outcome.UNPROVEN
    assert "what Una Tregear knew" in ending.text
    assert len(ending.secrets) == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_guilty_and_the_innocent_say_the_same(seed):
    day = heard("ask_doing", "What did you [do](verb) [on March 22nd](time)?")
    said = []
    for interview in (start(seed=seed), start(*INNOCENT, seed=seed)):
        replies = [*map(interview.say, (KNEW, MISTAKE, WHY, day)), interview.present("ledger")]
        said.append(([reply.text for reply in replies], interview.view().notebook))
    assert said[0] == said[1]


def test_the_denial_is_a_lie_and_the_deed_is_none():
    interview = start()
    paid = interview.say(heard("verify", "Did you [pay](verb) [Quillon](company)?"))
    knew, erred = interview.say(KNEW), interview.say(MISTAKE)
    assert [verdict(reply) for reply in (paid, knew, erred)] == [True, False, True]
    assert [reply.record.steps[0].lie for reply in (paid, knew)] == [False, True]


def test_intent_follows_from_all_its_grounds_and_not_from_some():
    interview = start()
    interview.say(KNEW)
    assert contradicted(interview).act is Act.CONCEDE
    assert DENIAL in interview.say(KNEW).text
    interview = reloaded(interview)
    interview.check(claim(interview, DENIAL))
    reply = interview.present("register")
    assert "I knew that the bills were false." in reply.text
    assert reply.record.steps[0].showing.timing is Timing.LATE
    assert len(reply.record.steps[0].admissions) == 1
    assert claim(interview, DENIAL) in reply.record.steps[0].retracted
    assert verdict(interview.say(KNEW)) is True
    assert "help my son" in interview.say(WHY).text
    assert interview.charge("una").record.ending.won


def test_an_item_can_show_the_intent():
    interview = start(EMAIL)
    interview.present("email")
    assert len(interview.confessed("una")) == 3


def test_a_hidden_habit_is_confessed_once():
    theft = "action: steal, id: skim, incriminatory: 40, theme"
    shown = "{event: skim, shows: [subject, action, theme]}"
    item = f"  film: {{text: She was seen., held: true, establishes: {shown}}}"
    interview = start(("action: pay, theme", theft), ("  camera:\n", f"{item}\n  camera:\n"))
    reply = interview.present("film")
    assert (reply.text.count("stole"), len(interview.confessed("una"))) == (1, 13)
    assert "wasn't the only time" in reply.text
    assert len(interview.charge("una").record.ending.secrets) == 2


def test_the_witness_s_word_can_be_set_against_the_denial_itself():
    interview = start(suspect="piet")
    interview.say(TOLD)
    interview.switch("una")
    interview.say(KNEW)
    reply = interview.compare(claim(interview, "I told Una"), claim(interview, DENIAL))
    assert "Piet did warn me" in reply.text


@pytest.mark.parametrize(
    "change",
    [
        ("no gravel had come.\n", "no gravel had come.\n          heard_from: driver\n"),
        ("truth: I told Una", "truth: I kept quiet.\n          believes: I told Una"),
    ],
)
def test_hearsay_and_a_mistake_break_no_lie(change):
    assert contradicted(start(change)).act is not Act.CONCEDE


def test_a_witness_is_brought_in_as_one():
    interview = start()
    assert "as a witness" in interview.switch("piet").text
    assert [each.witness for each in interview.view().suspects] == [False, True]


def test_a_mistake_is_no_lie_and_an_item_puts_it_right():
    interview = start(STATEMENT, suspect="piet")
    step = interview.say(SAW).record.steps[0]
    assert "van driver" in step.reply
    assert (step.lie, step.claims[0].mistaken, "word" in held(interview)) == (False, True, False)
    interview.check(step.claims[0].id)
    reply = reloaded(interview).present("camera")
    assert reply.record.steps[0].retracted == (step.claims[0].id,)
    assert "Una's son" in reply.text
    assert "true" not in reply.text
    assert "word" in [item.id for item in reply.evidence]


def test_a_denial_that_follows_from_a_mistake_is_no_lie():
    asked = heard("verify", "Did [Una's son](subject) [wait](verb) in [the yard](place)?")
    reply = start(suspect="piet").say(asked)
    assert (verdict(reply), reply.record.steps[0].lie) == (False, False)
    assert verdict(start(suspect="piet", mode="honest").say(asked)) is True


def debriefed(*moves, changes=(), **settings):
    interview = start(*changes, **settings)
    replies = (move(interview) if callable(move) else interview.say(move) for move in moves)
    return debrief(interview, [interview.opening.record, *(reply.record for reply in replies)])


def codes(found):
    return {each.remark.code for each in (*found.peace, *found.disclosures)}


def test_the_debrief_owes_a_witness_no_caution_and_calls_no_mistake_a_lie():
    found = debriefed(SAW, suspect="piet")
    assert {"witness_heard", "mistake_stood"} <= codes(found)
    assert "rights_unread" not in codes(found)
    assert found.lies == ()
    found = debriefed(SAW, lambda i: i.check("1"), lambda i: i.present("camera"), suspect="piet")
    assert {"mistake_corrected", "evidence_corrected"} <= codes(found)
    assert "explanation_skipped" not in codes(found)


def test_the_debrief_faults_treating_a_witness_as_a_suspect():
    caution = heard("read_rights", "You have the right to remain silent.")
    found = debriefed(caution, SAW, heard("accuse", "You did it."), suspect="piet")
    assert {"witness_cautioned", "witness_accused"} <= codes(found)
    assert "witness_heard" not in codes(found)


@pytest.mark.parametrize("changes", [(), INNOCENT])
def test_the_debrief_expects_the_question_of_intent(changes):
    found = debriefed(WHY, lambda i: i.present("ledger"), changes=changes)
    assert {"intent_unasked", "evidence_admitted", "rights_unread"} <= codes(found)
    assert [each.timing for each in found.disclosures] == [Timing.IDLE]
    found = debriefed(WHY, KNEW, changes=changes)
    assert "intent_asked" in codes(found)
    truths = [lie.truth for lie in found.lies if lie.text == DENIAL]
    assert truths == ([] if changes else [("I knew that the bills were false.",)])
