"""Requests are signed under a test authority that the real server trusts."""

import base64
import json
import re
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from xml.etree import ElementTree

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding

from suspect_app.channels.players import private_sender
from suspect_app.gate.limits import TURN_SECONDS
from tests.app.channels.standins import RESULT, SKILL_ID, certify, post, stand_ins

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="Amazon's SDK reads SSL_CERT_FILE on Linux alone"
)

AMAZON = "echo-api.amazon.com"
LAUNCH = {"type": "LaunchRequest"}
ALIBI = "where were you on august fifth at four fifteen am"


def intent(name, **slots):
    filled = {key: {"name": key, **slot} for key, slot in slots.items()}
    return {"type": "IntentRequest", "intent": {"name": name, "slots": filled}}


def question(words):
    return intent("QuestionIntent", question={"value": words})


def open_case(case_id):
    match = {"status": {"code": "ER_SUCCESS_MATCH"}, "values": [{"value": {"id": case_id}}]}
    return intent("StartCaseIntent", case={"resolutions": {"resolutionsPerAuthority": [match]}})


def spoken(speech):
    assert speech["type"] == "SSML"
    assert len(speech["ssml"]) <= 8000
    root = ElementTree.fromstring(speech["ssml"])
    assert (root.tag, len(root)) == ("speak", 0)
    return root.text


class Echo:
    def __init__(self, server, signer):
        self.url = f"{server.url}/webhooks/alexa/webhook"
        self.user = f"amzn1.ask.account.{uuid.uuid4().hex * 7}"
        self.signer = signer
        self.chain_url = stand_ins().publish(signer, stand_ins().intermediate)

    def body(self, request, *, skill=SKILL_ID, age=0):
        moment = datetime.now(timezone.utc) - timedelta(seconds=age)
        caller = {"application": {"applicationId": skill}, "user": {"userId": self.user}}
        stamps = {"requestId": uuid.uuid4().hex, "timestamp": f"{moment:%Y-%m-%dT%H:%M:%SZ}"}
        envelope = {
            "version": "1.0",
            "session": {"new": True, "sessionId": uuid.uuid4().hex, **caller},
            "context": {"System": caller},
            "request": {**stamps, "locale": "en-US", **request},
        }
        return json.dumps(envelope).encode()

    def headers(self, body):
        signature = self.signer.key.sign(body, padding.PKCS1v15(), hashes.SHA256())
        return {
            "Content-Type": "application/json",
            "SignatureCertChainUrl": self.chain_url,
            "Signature-256": base64.b64encode(signature).decode(),
        }

    def deliver(self, body):
        return post(self.url, body, self.headers(body))

    def send(self, request):
        status, text = self.deliver(self.body(request))
        assert status == 200, text
        return json.loads(text)["response"]

    def hear(self, request):
        """What Alexa says, given that she then listens."""
        response = self.send(request)
        assert response["shouldEndSession"] is False
        assert spoken(response["reprompt"]["outputSpeech"])
        assert spoken(response["outputSpeech"]).endswith("?")
        return spoken(response["outputSpeech"])


@pytest.fixture(scope="module")
def amazon():
    return certify(AMAZON, stand_ins().intermediate)


@pytest.fixture
def echo(server, amazon):
    return Echo(server, amazon)


def assert_refused(answer, cause):
    status, text = answer
    assert status == 400
    assert cause in text


def test_a_launch_opens_the_default_case_and_a_question_is_answered(echo):
    assert "painting" in echo.hear(LAUNCH).lower()
    assert "Peter" in echo.hear(question("what is your name"))


@pytest.mark.parametrize("name", ["Stop", "Cancel", "NavigateHome"])
def test_leaving_ends_the_session(echo, name):
    response = echo.send(intent(f"AMAZON.{name}Intent"))
    assert response["shouldEndSession"] is True
    assert "paused" in spoken(response["outputSpeech"])


@pytest.mark.parametrize(
    "words", ["goodbye", "thank you good bye mister barker", "bye for now", "exit", "stop the game"]
)
def test_a_farewell_ends_the_session_too(echo, words):
    assert echo.send(question(words))["shouldEndSession"] is True


@pytest.mark.parametrize("words", ["did you say goodbye", "stop lying", "did anyone see you"])
def test_a_question_with_the_words_of_a_farewell_does_not(echo, words):
    assert echo.hear(question(words))


def test_a_turn_that_alexa_cannot_wait_for_is_given_up_and_does_not_count(server, echo):
    echo.hear(LAUNCH)
    sender = private_sender("alexa", echo.user)
    before = server.store.events(sender)
    with ThreadPoolExecutor() as pool, server.paused("action_server"):
        heard = pool.submit(echo.hear, question("charge peter")).result(TURN_SECONDS - 1)
    assert "not heard" in heard
    assert server.store.events(sender) == before


def test_the_interview_outlasts_the_session(echo):
    echo.hear(LAUNCH)
    assert "home" in echo.hear(question(ALIBI)).lower()
    assert echo.send({"type": "SessionEndedRequest", "reason": "EXCEEDED_MAX_REPROMPTS"}) == {}
    assert echo.hear(LAUNCH).startswith("Welcome back")
    assert "home" in echo.hear(intent("AMAZON.RepeatIntent")).lower()


def test_two_users_have_two_interviews(server, amazon, echo):
    other = Echo(server, amazon)
    assert "necklace" in echo.hear(open_case("necklace")).lower()
    assert "painting" in other.hear(LAUNCH).lower()
    assert "necklace" in echo.hear(LAUNCH).lower()
    assert "necklace" in echo.hear(intent("AMAZON.StartOverIntent")).lower()


@pytest.mark.parametrize(
    "unheard",
    [
        intent("QuestionIntent", question={}),
        intent("QuestionIntent"),
        intent("AMAZON.FallbackIntent"),
        intent("UnknownIntent"),
    ],
)
def test_a_request_with_no_words_is_asked_again(echo, unheard):
    assert "didn't catch that" in echo.hear(unheard)


def test_the_moves_that_help_names_work_as_alexa_hears_them(echo):
    echo.hear(LAUNCH)
    echo.hear(question(ALIBI))
    helped = echo.hear(intent("AMAZON.HelpIntent")).lower()
    for move, rest, told in [
        ("what evidence do i have", "", "guard's log"),
        ("read my notebook", "", "at home"),
        ("give me a hint", "", "check"),
        ("check claim", " one", "cash machine"),
        ("show", " the cash machine's picture", "gallery"),
        ("let them go", "", "% of the truth"),
    ]:
        assert move in helped
        assert told in echo.hear(question(move + rest)).lower()


@pytest.mark.parametrize("unnamed", [intent("StartCaseIntent", case={}), open_case("no-such")])
def test_the_cases_are_listed_unless_one_is_named(echo, unnamed):
    listed = echo.hear(unnamed).lower()
    assert "painting" in listed
    assert "necklace" in listed


def test_a_closed_case_says_so_at_the_next_launch(echo):
    echo.hear(LAUNCH)
    echo.hear(question("charge peter"))
    assert "closed" in echo.hear(LAUNCH)


def test_starting_over_loses_no_game(echo):
    echo.hear(LAUNCH)
    echo.hear(question(ALIBI))
    assert "is kept" in echo.hear(intent("AMAZON.StartOverIntent"))
    assert "at home" not in echo.hear(question("read my notebook"))
    assert "Game 2" in echo.hear(question("my games"))
    echo.hear(question("resume"))
    assert "at home" in echo.hear(question("read my notebook"))


def test_the_last_debrief_is_in_reach_from_the_next_case(echo):
    echo.hear(open_case("necklace"))
    echo.hear(question("let them go"))
    assert "painting" in echo.hear(question("play the painting")).lower()
    assert re.match("Debrief: [^.]*Necklace", echo.hear(question("debrief")))


def test_a_withheld_result_is_not_spoken(classroom, amazon):
    echo = Echo(classroom, amazon)
    echo.hear(LAUNCH)
    after = [intent("AMAZON.RepeatIntent"), LAUNCH, question("my games"), question("debrief")]
    heard = " ".join(map(echo.hear, [question("let them go"), *after]))
    assert "withheld" in heard
    assert not re.search(RESULT, heard)


def test_markup_in_a_case_is_spoken_as_text(echo, markup_case):
    assert "<!channel> & " in echo.hear(open_case(markup_case))


def test_a_reply_of_9000_characters_is_cut_to_what_alexa_takes(echo, add_case):
    long_case = add_case({"Nora Quill has a key.": "Nora & Hugh have keys. " * 400})
    assert "Nora & Hugh have keys. There is more" in echo.hear(open_case(long_case))


def test_a_locked_server_opens_no_other_case(classroom, amazon):
    echo = Echo(classroom, amazon)
    assert "necklace" in echo.hear(LAUNCH).lower()
    assert "painting" not in echo.hear(open_case("painting")).lower()


def test_a_request_sent_twice_takes_one_turn(echo):
    echo.hear(LAUNCH)
    body = echo.body(question("what is your name"))
    assert "Peter" in echo.deliver(body)[1]
    assert "heard that already" in echo.deliver(body)[1]


def test_an_unsigned_request_is_refused(echo):
    assert_refused(post(echo.url, echo.body(LAUNCH), {}), "Missing Signature")


def test_a_body_changed_after_signing_is_refused(echo):
    body = echo.body(question("hello"))
    changed = body.replace(b"hello", b"hallo")
    assert_refused(post(echo.url, changed, echo.headers(body)), "body is not valid")


@pytest.mark.parametrize("age", [200, -200])
def test_a_request_from_another_time_is_refused(echo, age):
    assert_refused(echo.deliver(echo.body(LAUNCH, age=age)), "Timestamp")


def test_a_request_for_another_skill_is_refused(echo):
    assert_refused(echo.deliver(echo.body(LAUNCH, skill="amzn1.ask.skill.b")), "another skill")


@pytest.mark.parametrize(
    ("name", "trusted", "days_left", "cause"),
    [
        (AMAZON, False, 1, "chain is not valid"),
        (AMAZON, True, -1, "chain is not valid"),
        ("other.example", True, 1, "domain missing"),
    ],
)
def test_a_certificate_that_is_not_amazons_is_refused(server, name, trusted, days_left, cause):
    issuer = stand_ins().intermediate if trusted else certify("Stranger", authority=True)
    echo = Echo(server, certify(name, issuer, days_left=days_left))
    assert_refused(echo.deliver(echo.body(LAUNCH)), cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("https:", "http:", "invalid protocol"),
        ("s3.amazonaws.com", "127.0.0.1", "invalid hostname"),
        ("/echo.api/", "/echo.api/../", "invalid path"),
        (".pem", "-missing.pem", "could not be fetched"),
    ],
)
def test_a_certificate_from_elsewhere_is_refused(echo, old, new, cause):
    echo.chain_url = echo.chain_url.replace(old, new)
    assert_refused(echo.deliver(echo.body(LAUNCH)), cause)


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"{}", b"\xff", b'{"context": {"System": 1}}'])
def test_a_body_that_is_no_request_is_refused(echo, body):
    assert_refused(echo.deliver(body), "not an Alexa request")


def test_a_case_is_made_in_one_breath(echo):
    echo.hear(open_case("necklace"))
    heard = echo.hear(question("i charge you with stealing it with a copied key to pay your debts"))
    assert "right about how" in heard and "right about why" in heard
    assert "What really happened" in heard


def test_a_contradiction_is_caught_by_voice(echo):
    echo.hear(open_case("waxworks"))
    said = []
    for one, other in (("isolde", "emeric"), ("wilf", "dorcas")):  # one pair at least is lying
        for name in (one, other):
            for words in (f"bring in {name}", "what is your alibi", "what did you drink"):
                echo.hear(question(words))
        said.append(echo.hear(question(f"that's not what {one} told me")))
    assert any("We agreed to say" in each or "made that up" in each for each in said), said
