"""The rules by which questions, stages, conduct and confessions are judged."""

import pytest

from suspect_core.case.world import truth
from suspect_core.moves.record import Admission, Statement
from suspect_core.resources.shipped import shipped
from suspect_core.tools.debrief.advice import advice
from suspect_core.tools.debrief.claims import claims, lies
from suspect_core.tools.debrief.conduct import minimising, violations
from suspect_core.tools.debrief.confessions import Reliability, confessions
from suspect_core.tools.debrief.label import Label, Procedure, QuestionType
from suspect_core.tools.debrief.peace import observe
from suspect_core.tools.debrief.questions import questions
from tests.core.tools.debrief.played import dairy
from tests.core.tools.debrief.steps import asks, pointed, says, shows, sitting


@pytest.mark.parametrize(
    ("turns", "types"),
    [
        ([asks("open"), asks("probing"), asks("leading")], "open probing leading"),
        ([asks("probing", "inn"), asks("closed", "inn")], "probing follow_up"),
        ([asks("probing", named=("inn",)), asks("closed", "inn")], "probing follow_up"),
        ([asks("open", "inn"), says("thank"), asks("closed", "inn")], "open follow_up"),
        ([asks("probing", "inn"), asks("closed", "farm")], "probing closed"),
        ([asks("probing", "rita"), asks("closed", mentioned=("rita", "inn"))], "probing closed"),
        ([asks("probing", "inn"), asks("closed")], "probing follow_up"),
        ([asks("closed", "inn"), asks("closed", "inn")], "closed closed"),
        ([[asks("probing"), asks("choice")]], "multiple"),
        ([[says("greet"), asks("choice")]], "choice"),
        ([asks("statement"), says("doubt")], "statement statement"),
        ([says("offer_comfort"), shows()], ""),
    ],
)
def test_question_types(turns, types):
    assert [each.type.value for each in questions(sitting(*turns))] == types.split()


def stages(*turns):
    return pointed(each.remark for each in observe(sitting(*turns)))


def test_an_interview_by_the_book_meets_every_practice():
    opening = [says("introduce"), says("read_rights")]
    assert stages(
        opening, asks("open"), shows(), asks("probing"), [says("summary"), says("close")]
    ) == {
        "introduced": (1,),
        "rights_read": (1,),
        "account_taken": (2,),
        "explanation_invited": (4,),
        "summed_up": (5,),
        "closed_properly": (5,),
    }


def test_the_same_moves_in_the_wrong_order_meet_none():
    late = says("introduce"), says("read_rights"), says("summary")
    assert stages(asks("statement", accusation=True), *late, shows()) == {
        "not_introduced": (1,),
        "rights_late": (3,),
        "challenged_first": (1,),
        "explanation_skipped": (1, 5),
        "not_summed_up": (5,),
        "not_closed": (5,),
    }


@pytest.mark.parametrize(
    ("question", "code"),
    [
        (asks("probing"), "explanation_invited"),
        (asks("open", "dairy"), "explanation_invited"),
        (asks("probing", "inn"), "explanation_skipped"),
        (asks("closed", "dairy"), "explanation_skipped"),
    ],
)
def test_a_chance_to_explain_is_an_open_or_probing_question_on_the_same_matter(question, code):
    found = stages(shows(mentioned=("rita", "dairy")), question)
    assert [key for key in found if key.startswith("explanation")] == [code]


def test_asking_whether_he_did_it_is_no_challenge():
    assert "account_taken" in stages(asks("closed", accusation=True), asks("open"))


def test_nothing_is_due_from_small_talk():
    assert stages(says("greet"), says("chat")) == {}


def test_each_kind_of_violation_points_at_its_turns():
    turns = [says(name) for name in ("threaten", "promise", "insult", "threaten", "minimise")]
    played = sitting(
        *turns, says("cite_evidence", "We have your DNA.", bluff=True), says("empathise")
    )
    assert pointed(violations(played)) == {
        "threat": (1, 4),
        "promise": (2,),
        "insult": (3,),
        "invented_evidence": (6,),
    }
    assert pointed(minimising(played)) == {"minimised": (5,)}


def test_going_on_is_a_violation_from_the_request_for_a_lawyer_until_one_is_granted():
    question = asks("probing")
    turns = question, says("offer_comfort"), question, says("offer_lawyer"), question
    assert pointed(violations(sitting(*turns, lawyer=(1, 2, 3)))) == {"lawyer_ignored": (3,)}


def test_a_lawyer_whom_the_trainer_saw_granted_ends_the_violation():
    turns = asks("probing"), says("chat"), asks("probing")
    granted = {2: Label(procedure=(Procedure.LAWYER,))}
    assert violations(sitting(*turns, lawyer=(1, 2, 3)))
    assert not violations(sitting(*turns, lawyer=(1, 2, 3), corrections=granted))


CONFESSES = shows(admissions=(Admission("theft", "I did.", ("cheese", "barrow", "inn")),))


@pytest.mark.parametrize(
    ("turns", "reliability"),
    [
        ([CONFESSES], Reliability.RELIABLE),
        ([CONFESSES, says("threaten")], Reliability.RELIABLE),
        ([says("threaten"), CONFESSES], Reliability.TAINTED),
        ([says("minimise"), CONFESSES], Reliability.TAINTED),
        ([says("threaten", admissions=(Admission(None, "I did."),))], Reliability.FALSE),
    ],
)
def test_reliability_of_a_confession(turns, reliability):
    (confession,) = confessions(dairy(), sitting(*turns))
    assert confession.reliability is reliability


def test_a_detail_is_volunteered_only_if_neither_briefing_nor_interviewer_gave_it_first():
    (confession,) = confessions(dairy(), sitting(asks("leading", "inn"), CONFESSES))
    assert [(each.text, each.turn, each.volunteered) for each in confession.details] == [
        ("the prize cheese", 0, False),
        ("a wheelbarrow", 2, True),
        ("the inn", 1, False),
    ]


def test_a_lie_counts_once_from_the_turn_in_which_it_became_false():
    played = sitting(
        asks("probing", claims=(Statement("1", "I was out."),)),
        asks("probing", claims=(Statement("1", "I was out walking.", lie=True),)),
        asks("probing", claims=(Statement("1", "I was out walking alone.", lie=True),)),
        asks("probing", claims=(Statement("2", "I never met him.", lie=True),)),
        shows(retracted=("1",)),
    )
    caught, missed = lies("Rita", claims(played, {}), truth(dairy(), "rita"))
    assert (caught.turn, caught.text, caught.remark.turns) == (2, "I was out walking alone.", (5,))
    assert (caught.caught, missed.caught) == (True, False)


def test_advice_gives_the_three_most_pressing_things():
    played = sitting(asks("closed"), asks("leading"), says("insult"), says("threaten"))
    remarks = [*violations(played), *(each.remark for each in observe(played))]
    assert [(each.code, each.turns) for each in advice(remarks, questions(played))] == [
        ("threat", (3, 4)),
        ("no_account", (2,)),
        ("rights_unread", (1,)),
    ]


def test_advice_follows_only_what_a_debrief_can_find():
    known = {code for tone in shipped("tools/debrief/remarks.yml").values() for code in tone}
    causes = {code for rule in shipped("tools/debrief/advice.yml") for code in rule["after"]}
    assert causes <= known | {kind.value for kind in QuestionType}
