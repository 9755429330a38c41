import re

import pytest

from suspect_core.moves.record import Play
from tests.core.game.detecting import PAIRS, WHERE, claim, differing, mill, rapport, waxworks
from tests.core.playing import reloaded
from tests.core.readings import heard, message, part

AT_NINE = "Where were you on May 31st at 9:30 pm?"
AT_SEVEN = "Where were you on May 31st at 7:30 pm?"
SMALL_THINGS = ["What did you drink?", "Who left first?", "What did you talk about?"]


def version(interview, suspect, question):
    key = claim(interview, suspect, WHERE, question)
    names = {each.id: each.name.split()[0] for each in interview.view().suspects}
    text = next(note.text for note in interview.view().notebook if note.id == key)
    return text.replace("I ", f"{names[suspect]} ")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "variant, honest",
    [("modeller", [False, True]), ("seamstress", [True, False]), ("bookkeeper", [False, False])],
)
def test_only_those_who_were_together_agree_on_small_things(variant, honest, seed):
    interview = waxworks(variant, seed=seed)
    for question in SMALL_THINGS:
        answers = [{version(interview, each, question) for each in pair} for pair in PAIRS]
        assert [len(each) == 1 for each in answers] == honest, answers


def test_a_true_pair_and_a_false_one_look_alike_until_they_are_compared():
    def account(variant):
        interview = waxworks(variant, seed=1)
        asked = (WHERE, "What were you doing?", "Did either of you leave?", "Check that.")
        return [interview.say(words).text for words in asked], interview.view().checks_left

    assert account("modeller") == account("seamstress")
    assert account("modeller")[1] == waxworks().view().checks_left


def test_no_check_gets_behind_a_joint_alibi():
    interview = waxworks(suspect="emeric")
    interview.say("Did you kill Mr Grimshaw?")
    assert "nothing" in interview.say("Check that.").text and not interview.view().evidence


@pytest.mark.parametrize(
    "question, word",
    [
        ("So who was the winner?", "won"),
        ("Did you beat him?", "won"),
        ("Was there any money on the game?", "played for"),
        ("Did you two drink anything while you played?", "We (drank|finished)"),
        ("Who got to the parlour first?", "first|together"),
        ("Did Emeric leave the room at any point?", "^No"),
    ],
)
def test_a_particular_can_be_asked_for_in_other_words(question, word):
    assert re.search(word, version(waxworks(), "isolde", question))


@pytest.mark.parametrize(
    "question",
    [
        "What did you play?",
        "When did you leave the parlour?",
        "Where did you go afterwards?",
        "Did you go down to the cellar?",
        "What did you talk about at the meeting?",
        "Do you drink?",
    ],
)
def test_a_question_on_something_else_draws_no_particular(question):
    interview = waxworks()
    interview.say(WHERE)
    interview.say(question)
    assert not any(each.version for each in interview._state.ledger.claims)


@pytest.mark.parametrize(
    "parts",
    [
        [("compare", "[Isolde](subject) says that you [won](verb).")],
        [("compare", "That's not what [Mrs Marchant](subject) told me.")],
        [("compare", "According to [her](subject), you were the winner.")],
        [("cite_evidence", "[Isolde](subject) says she [lost](verb).")],
        [("which_is_it", "You say she won, she says you did.")],
        [("ask_why", "Why does [Isolde](subject) [say](verb) that you won?")],
        [("remark", "[The bookkeeper](subject) [remembers](verb) it differently.")],
        [
            ("quote", "You said that [she](subject) [won](verb)."),
            ("compare", "[Isolde](subject) says otherwise."),
            ("ask_doer", "Who is [lying](verb)?"),
        ],
        [("compare", "compare [two](number) and [four](number)")],
    ],
)
def test_a_contradiction_is_caught_however_it_is_put(parts):
    interview = waxworks()
    pair, checks = differing(interview), interview.view().checks_left
    interview = reloaded(interview)
    reply = interview.say(message(*(part(*each) for each in parts)))
    (step,) = reply.record.steps
    assert (step.play, step.caught, reply.act) == (Play.COMPARE, True, "concede")
    assert pair[0] in step.compared and pair[1] in step.retracted
    assert "yard" in reply.text and interview.view().checks_left == checks


@pytest.mark.parametrize(
    "said",
    [
        ("ask_what", "What did [Isolde](subject) [say](verb) to you?"),
        ("quote", "You said that you were with [Isolde](company)."),
        ("compare", "[Wilf](subject) says that you [won](verb)."),
    ],
)
def test_he_gives_no_ground_to_words_that_point_at_no_contradiction(said):
    interview = waxworks()
    differing(interview)
    assert interview.say(heard(*said)).act != "concede"


def test_to_report_what_was_never_said_is_a_bluff():
    reply = waxworks().say(heard("compare", "[Wilf](subject) says that you [left](verb)."))
    assert [step.bluff for step in reply.record.steps] == [True] and "Wilf" in reply.text


def test_one_who_is_told_the_answer_first_goes_along_with_it():
    interview = waxworks()
    hers = claim(interview, "isolde", WHERE, "What were the stakes?")
    stakes = interview.view().notebook[-1].text
    interview.switch("emeric")
    assert stakes in interview.say(heard("compare", f"[Isolde](subject) says: {stakes}")).text
    his = claim(interview, "emeric", WHERE, "What were the stakes?")
    assert interview.compare(hers, his).act == "answer"
    assert interview.compare(*differing(interview)).act == "concede"


def test_a_report_that_only_leads_up_to_a_question_gives_no_answer_away():
    interview = waxworks()
    hers = claim(interview, "isolde", WHERE, "What did you drink?")
    interview.switch("emeric")
    asked = message(
        part("compare", "[Isolde](subject) says that you were in [the parlour](place)."),
        part("ask_what", "What did you [drink](verb)?", "drink"),
    )
    his = interview.say(asked).record.steps[-1].claims[0].id
    assert interview.compare(hers, his).act == "concede"


def test_a_cover_that_the_innocent_say_too_is_no_contradiction():
    interview = waxworks()
    pair = [claim(interview, each, "Were you told how Mr Grimshaw died?") for each in PAIRS[0]]
    assert interview.compare(*pair).act == "answer"


@pytest.mark.parametrize(
    "words",
    [
        "has admitted that you weren't together.",
        "has told me there was no card game.",
        "has given it up.",
        "says that you made it up between you.",
    ],
)
def test_when_one_gives_it_up_the_other_can_be_broken_and_both_checked(words):
    interview = waxworks()
    interview.compare(*differing(interview))
    assert "button" in interview.say("Check that.").text
    interview.switch("isolde")
    told = heard("compare", f"[Emeric](subject) {words}")
    assert "bedroom" in interview.say(told).text
    assert "hairpin" in interview.say("Check that.").text


def test_two_who_agree_say_so_and_lose_patience():
    interview = waxworks("seamstress")
    pair, cover = differing(interview), interview.cover("emeric").events
    before, reply = rapport(interview), interview.compare(*pair)
    assert reply.text.startswith("Yes") and not reply.record.steps[0].caught
    assert rapport(interview) < before and interview.cover("emeric").events == cover


def test_claims_about_two_times_can_both_be_true():
    interview = mill()
    reply = interview.compare(claim(interview, "cat", AT_SEVEN), claim(interview, "ann", AT_NINE))
    assert reply.act == "answer" and "both are true" in reply.text


def test_the_honest_one_stands_firm_and_the_liar_gives_ground():
    interview = mill()
    pair = claim(interview, "ann", AT_NINE), claim(interview, "cat", AT_NINE)
    reply = interview.compare(*pair)
    assert reply.act == "answer" and "not put it to Ann" in reply.text
    interview.switch("bob")
    reply = interview.compare(*reversed(pair))  # which calls in the speaker of the second
    assert (reply.record.suspect, reply.act) == ("ann", "concede")
    assert "snug" not in {event.place for event in interview.cover("ann").events}
    assert not interview.confessed("ann")


@pytest.mark.parametrize("first, second", [("ann", "bob"), ("bob", "ann")])
def test_without_a_fallback_whoever_gives_up_still_breaks_the_other(first, second):
    interview = mill()
    pair = [claim(interview, each, AT_NINE, "Who dealt?") for each in (second, first)]
    (step,) = interview.compare(*pair).record.steps
    alibi = claim(interview, second, AT_NINE)
    assert interview.compare(step.claims[0].id, alibi).act == "concede"


def test_two_in_a_garden_need_not_have_met():
    interview = mill()
    pair = claim(interview, "cat", AT_SEVEN), claim(interview, "ann", AT_SEVEN)
    assert not interview.compare(*pair).record.steps[0].caught


def test_what_a_witness_saw_counts_as_proof():
    interview = mill()
    seen = claim(interview, "cat", "What did Bob do on May 31st at 7:30 pm?")
    interview.compare(seen, claim(interview, "bob", AT_SEVEN))
    assert "tasting" in interview.confessed("bob")


def test_a_fact_that_another_knows_breaks_its_cover():
    interview = mill()
    known = claim(interview, "cat", "Does Ann have any debts?")
    reply = interview.compare(known, claim(interview, "ann", "Do you have any debts?"))
    assert reply.act == "concede" and "a fortune" in reply.text


def test_he_need_not_have_told_the_cover_first():
    interview = waxworks()
    claim(interview, "wilf", "Tell me about Isolde's savings.")
    interview.switch("isolde")
    told = heard("compare", "[Wilf](subject) says that you [lent](verb) him your savings.")
    assert "nine hundred" in interview.say(told).text


def test_an_item_breaks_a_joint_alibi_whole():
    interview = mill(all_evidence=True)
    alibi, won = claim(interview, "ann", AT_NINE), claim(interview, "ann", "Who won?")
    (step,) = interview.compare(alibi, "scarf").record.steps
    assert step.caught and {alibi, won} <= set(step.retracted)
    assert interview.compare(step.claims[0].id, claim(interview, "bob", AT_NINE)).act == "concede"


@pytest.mark.parametrize(
    "pair, act",
    [
        (("1", "99"), "unknown"),
        (("1", "button"), "unknown"),
        (("1", "1"), "clarify"),
        (("", ""), "clarify"),
    ],
)
def test_a_pair_that_is_none_changes_nothing(pair, act):
    interview = waxworks()
    interview.say(WHERE)
    reply = interview.compare(*pair)
    assert (reply.act, reply.narrated, rapport(interview)) == (act, True, 0)
