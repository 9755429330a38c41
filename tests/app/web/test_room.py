import re

from playwright.sync_api import expect

from tests.app.conftest import MARKUP

ALIBI = "Where were you on August 5th at 4:15 am?"
MOST_ROUNDS = 6


def check_and_show(visitor):
    """Doubt what he says of the time of the theft, and put what turns up on the table."""
    visitor.ask(ALIBI)
    visitor.open_tab("Notebook")
    visitor.play(re.compile("^Check claim"), "#notebook")
    visitor.open_tab("Evidence")
    visitor.play("Show", "#evidence")


def test_the_painting_case_from_briefing_to_confession(visit):
    visitor = visit()
    page = visitor.page
    expect(page.get_by_text("A painting was stolen")).to_be_visible()
    visitor.audit()
    visitor.begin("The Stolen Painting", "Normal")

    check_and_show(visitor)
    expect(visitor.replies.last).to_contain_text("Story changed")
    expect(page.get_by_role("img", name="caught out")).to_be_visible()
    visitor.audit()
    visitor.open_tab("Notebook")
    expect(page.locator("#notebook s").first).to_contain_text("home")
    visitor.audit()

    kept = {part: page.locator(part).text_content() for part in ("#transcript", ".file", "#mood")}
    page.reload()
    for part, text in kept.items():
        expect(page.locator(part)).to_have_text(text)

    for _ in range(MOST_ROUNDS):
        check_and_show(visitor)
        if "has confessed" in page.locator("#mood").inner_text():
            break
    expect(visitor.log).to_contain_text("I stole the painting")

    visitor.close_case("Charge Peter Sanders")
    expect(page.get_by_role("heading", name="Convicted")).to_be_focused()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(ALIBI)
    visitor.audit()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    visitor.button("Reread the interview").click()
    expect(visitor.log).to_be_visible()
    expect(visitor.question).to_be_hidden()

    # No script runs in the debrief's frame, so the audit is made of the downloaded copy.
    page.set_content(download.value.path().read_text())
    expect(page.locator("body")).to_contain_text(ALIBI)
    visitor.audit()


def test_a_second_browser_is_separate_and_a_second_tab_catches_up(visit):
    first = visit()
    first.begin("The Stolen Necklace")
    second = visit()
    expect(second.button("Enter the room")).to_be_visible()
    expect(second.button("Back to")).to_be_hidden()

    tab = first.page.context.new_page()
    tab.goto(first.page.url)
    tab.get_by_role("button", name="Hint").click()
    expect(first.log.get_by_text("Hint", exact=True)).to_be_visible()


def test_markup_in_a_question_or_a_case_stays_text(visit, markup_case):
    visitor = visit(f"/?case={markup_case}")
    page = visitor.page
    expect(page.locator("#dossier-title")).to_contain_text(MARKUP)
    page.get_by_label("Your name").fill("<script>alert(2)</script>")
    visitor.begin()
    assert MARKUP in visitor.ask("What is your job?")
    visitor.ask("<script>alert(3)</script>")
    expect(visitor.log).to_contain_text("<script>alert(3)</script>")
    expect(page.locator("#evidence")).to_contain_text(MARKUP)
    visitor.close_case("Release")
    debrief = page.frame_locator("iframe").locator("body")
    expect(debrief).to_contain_text("<script>alert(3)</script>")
    for body in (page.locator("body"), debrief):
        assert body.locator("script, img").count() == 0


def test_the_notebook_turns_to_the_claim_that_was_just_made(visit):
    visitor = visit()
    visitor.begin()
    for day in ("3rd", "4th"):
        visitor.ask(f"What did you do on August {day}?")
    visitor.ask("Where were you on August 6th at noon?")
    latest = visitor.page.locator("#notebook li").last
    expect(latest).to_contain_text("August 6th")
    expect(latest).to_be_in_viewport()


def test_the_face_and_its_description_follow_the_mood(visit):
    visitor = visit()
    visitor.begin()
    picture = visitor.page.get_by_role("img", name="Peter Sanders")
    description, arms = picture.get_attribute("aria-label"), picture.locator("#arms").inner_html()
    for _ in range(4):
        visitor.ask("You idiot, I will make you rot in prison!")
    assert picture.get_attribute("aria-label") != description
    assert picture.locator("#arms").inner_html() != arms


def test_a_question_that_is_turned_away_is_handed_back(visit):
    visitor = visit()
    visitor.begin()
    essay = "Where were you? " * 80 + "Well?"
    assert "too long" in visitor.ask(essay)
    expect(visitor.question).to_have_value(essay)


# Headless Chromium has neither a microphone nor a voice.
SPEECH = """
window.spoken = [];
speechSynthesis.speak = ({text}) => spoken.push(text);
window.SpeechRecognition = class {
  start() {
    this.onresult({results: [Object.assign([{transcript: "what is your name"}], {isFinal: true})]});
    this.onend();
  }
};"""


def test_a_spoken_question_gets_a_spoken_answer(visit):
    visitor = visit(script=SPEECH, reduced_motion="no-preference")
    visitor.begin()
    visitor.button("Read aloud").click()
    visitor.play("Speak your question")
    (said,) = visitor.page.evaluate("spoken")
    assert "Peter" in said


def test_a_browser_without_speech_or_storage_still_plays(visit):
    features = ("SpeechRecognition", "webkitSpeechRecognition", "speechSynthesis", "localStorage")
    visitor = visit(script="".join(f"delete window.{name};" for name in features))
    visitor.begin()
    assert "Peter" in visitor.ask("What is your name?")
    expect(visitor.button(re.compile("Read aloud|Speak"))).to_have_count(0)


WIRES = """
window.wires = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); wires.push(this); }
};"""


def test_a_lost_connection_is_made_again(visit):
    visitor = visit(script=WIRES)
    visitor.begin()
    visitor.ask(ALIBI)
    with visitor.page.expect_websocket():
        visitor.page.evaluate("wires[0].close()")
    expect(visitor.page.locator("#trouble")).to_be_empty()
    assert "Peter" in visitor.ask("What is your name?")
    expect(visitor.log.get_by_text(ALIBI)).to_have_count(1)


def test_a_trainee_gets_the_hosts_case_and_waits_for_the_debrief(visit, classroom):
    before = {each.sender for each in classroom.store.conversations()}
    visitor = visit("/?label=Trainee+7&case=painting", on=classroom)
    page = visitor.page
    expect(page.get_by_label("Your name")).to_have_value("Trainee 7")
    expect(page.get_by_role("radio", name=re.compile("Painting|Easy"))).to_have_count(0)
    visitor.begin("The Stolen Necklace")
    visitor.close_case("Release")
    expect(page.get_by_role("region", name="Debrief")).to_contain_text("trainer")
    expect(page.locator("iframe")).to_have_count(0)
    expect(page.get_by_role("heading", name="Case closed")).to_be_visible()
    assert not re.search("culprit|You lose|Got away|% of the", page.locator("body").text_content())
    visitor.audit()

    (sender,) = {each.sender for each in classroom.store.conversations()} - before
    classroom.store.release(sender, 1)
    visitor.button("Look again").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Trainee 7")
    expect(page.get_by_role("heading", name="Got away")).to_be_visible()
