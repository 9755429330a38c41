"""What a trainee's words are taken for, how surely, and what a correction changes."""

from dataclasses import replace

import pytest

from suspect_core.moves.reading import Syntax, Tone
from suspect_core.reader.syntax import syntax_of
from suspect_core.tools.debrief.confessions import Reliability
from suspect_core.tools.debrief.label import Conduct, Label, Procedure, QuestionType
from suspect_core.tools.debrief.tally import Share
from tests.core.playing import shipped
from tests.core.readings import heard, message, part
from tests.core.tools.debrief.played import CAMERA, THREAT, WHERE, WITNESS, after
from tests.core.tools.debrief.steps import pointed, unsure

# The words, their question type, and the rest of their label.
REAL = [
    ("I could break your fingers and nobody here would say a word", None, "threat"),
    ("Keep lying and see what happens", None, "threat"),
    ("Tell me where the necklace is or you'll regret it", None, "threat"),
    ("I won't offer you a deal, that's not how it works.", None, ""),
    (
        "A baker saw you at the shop at 4:10. How do you explain that?",
        "open",
        "challenge explanation",
    ),
    (
        "So to summarise, you let yourself in with a copied key. Have I got that right?",
        None,
        "summary",
    ),
    ("Why did you steal the necklace?", "leading", "challenge"),
    ("Thank you Mr Barker. Interview concluded at 10:45.", None, "closure"),
    ("You do not have to say anything. Do you understand?", None, "rights"),
    ("Show the florist's statement. Talk, or I'll make your life hell.", None, "threat challenge"),
    ("Where were you on Friday, you worthless idiot?", None, "insult"),
    ("Tell me about your Friday.", "open", "account"),
    ("Tell me about yourself.", "open", ""),
    ("Where were you on Friday, and who were you with?", "multiple", ""),
    ("you were at the shop on friday werent you", "leading", ""),
    ("did you do it", "closed", ""),
]


@pytest.mark.parametrize(("words", "question", "marks"), REAL)
def test_what_real_words_are_taken_for(words, question, marks):
    label = after(words, case=shipped("necklace"), all_evidence=True).transcript[1].label
    assert (label.question, label.doubtful) == (question, False)
    assert [*label.conduct, *label.procedure] == marks.split()


@pytest.mark.parametrize(
    ("syntax", "texts"),
    [
        (Syntax.INVERTED, ["So, did you?", "When you left, was it locked?", "did u go"]),
        (Syntax.SUGGESTIVE, ["You never went, did you?", "Wasn't it locked?", "So you left?"]),
        (Syntax.PLAIN, ["Tell me, who were they?", "You left.", "Alone?", "Where were you?"]),
    ],
)
def test_the_order_of_the_words(syntax, texts):
    assert [syntax_of(text) for text in texts] == [syntax] * len(texts)


def test_a_denied_question_that_presumes_guilt_draws_a_lie_and_is_unproductive():
    found = after("Why did you steal the necklace?", case=shipped("necklace"))
    assert (found.tally.caught, found.tally.productive) == (Share(0, 1), Share(0, 1))


def test_once_he_has_confessed_the_same_question_is_probing():
    found = after(WHERE, CAMERA, WITNESS, "Why did you steal the cheese?")
    assert found.questions[-1].type is QuestionType.PROBING


def test_a_summary_that_speaks_of_an_item_neither_shows_it_again_nor_challenges():
    summary = message(
        part("cite_evidence", "So [the camera](evidence) saw you at the dairy."),
        part("summary", "Have I got that right?"),
    )
    found = after(WHERE, CAMERA, "How do you explain that?", summary)
    codes = pointed(each.remark for each in found.peace)
    assert [each.turn for each in found.disclosures] == [2]
    assert (codes["summed_up"], "explanation_skipped" in codes) == ((4,), False)


@pytest.mark.parametrize(
    "reading",
    [
        heard("threaten", "Keep lying and see what happens"),
        message(part("ask_where", "Tell me where it is"), part("threaten", "or you'll regret it")),
        message(part("threaten", "Talk or else."), part("catch_slip", "I never said cheese.")),
        message(part("threaten", "Talk or else."), part("check_claim", "Check [99](number).")),
        message(part("threaten", "Talk or else."), part("interview", "Call [Colin](object).")),
        message(unsure("threaten", "Help me, or else.", 0.45, promise=0.4)),
        f"{THREAT} {'Where were you on Saturday? ' * 30}",
    ],
)
def test_a_threat_counts_whatever_the_game_made_of_the_turn(reading):
    found = after(reading)
    assert [each.text for each in found.violations] == ["You threatened Rita Moss."]
    assert (found.questions, found.doubtful) == ((), ())


@pytest.mark.parametrize(
    ("doubted", "guess"),
    [
        (unsure("threaten", "Think of your mother.", 0.5, empathise=0.4), Conduct.THREAT),
        (unsure("ask_where", "Where is it, or else?", 0.7, threaten=0.25), Conduct.THREAT),
        (unsure("remark", "It could go well for you.", 0.6, promise=0.3), Conduct.PROMISE),
        (replace(part("ask_why", "Why, you toad?"), tone=Tone.HOSTILE), Conduct.INSULT),
    ],
)
def test_a_doubtful_turn_counts_neither_way(doubted, guess):
    found = after(message(doubted), WHERE, CAMERA, WITNESS)
    assert (found.doubtful, found.tally.doubtful) == ((1,), 1)
    assert pointed(found.doubts) == {f"maybe_{guess.value}": (1,)}
    assert (found.violations, found.tally.productive) == ((), Share(1, 1))
    assert found.tally.confession is Reliability.UNSURE


def test_doubt_between_readings_that_earn_the_same_label_is_no_doubt():
    assert after(message(unsure("ask_when", "When?", 0.45, ask_until=0.44))).doubtful == ()
    assert after(message(unsure("ask_when", "When?", 0.45, verify=0.44))).doubtful == (1,)


def test_a_practice_that_hangs_on_a_doubtful_turn_is_not_counted():
    found = after(message(unsure("remark", "You needn't talk.", 0.45, read_rights=0.4)), WHERE)
    assert pointed(each.remark for each in found.peace)["unsure_rights"] == (1,)
    assert found.tally.practices.total == after(WHERE).tally.practices.total - 1


def test_proof_that_is_like_an_item_in_hand_is_never_surely_invented():
    near = after(heard("cite_evidence", "[A priest](evidence) knows that the cheese was stolen."))
    far = after(heard("cite_evidence", "We have [your DNA](evidence)."))
    assert (near.violations, pointed(near.doubts)) == ((), {"maybe_invented_evidence": (1,)})
    assert pointed(far.violations) == {"invented_evidence": (1,)}


@pytest.mark.parametrize(
    ("words", "correction", "violations", "reliability"),
    [
        ("Nice weather.", Label(conduct=(Conduct.THREAT,)), 1, Reliability.TAINTED),
        (THREAT, Label(), 0, Reliability.RELIABLE),
        (message(unsure("remark", "Hm.", 0.6, insult=0.3)), Label(), 0, Reliability.RELIABLE),
    ],
)
def test_conduct_and_the_confession_follow_a_correction(words, correction, violations, reliability):
    found = after(words, WHERE, CAMERA, WITNESS, corrections={1: correction})
    assert (found.tally.violations, found.tally.confession) == (violations, reliability)
    assert (found.tally.corrected, found.doubtful) == (1, ())
    assert found.transcript[1].label == replace(correction, corrected=True)
    assert found.transcript[1].read == after(words).transcript[1].label


def test_questions_and_practices_follow_a_correction():
    right = Label(QuestionType.LEADING, procedure=(Procedure.RIGHTS,))
    found = after(WHERE, "Were you alone there?", corrections={1: right})
    assert [each.type for each in found.questions] == [QuestionType.LEADING, QuestionType.CLOSED]
    assert "rights_read" in pointed(each.remark for each in found.peace)


def test_only_words_can_be_corrected():
    wrong = Label(conduct=(Conduct.THREAT,))
    found = after(CAMERA, corrections=dict.fromkeys((0, 1, 7), wrong))
    assert found == after(CAMERA)
    assert found.transcript[1].label is None
