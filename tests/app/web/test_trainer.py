"""A class that is run, corrected and released from the trainer's page."""

import csv
import uuid

import pytest
from playwright.sync_api import expect

from suspect_core.moves.record import Given, Play
from tests.app.reports.archives import Archive
from tests.app.web.visitor import PHONE
from tests.core.readings import heard

WHERE = "Where were you at 4 pm?"
VEILED = "Where does your daughter live?"  # only the trainer hears a threat in it
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def course():
    """In each name, to tell this class from others on the shared server."""
    return uuid.uuid4().hex[:6]


@pytest.fixture
def open_page(visit, classroom, course):
    def opened(**device):
        trainer = visit(classroom.trainer_link.removeprefix(classroom.url), on=classroom, **device)
        trainer.page.get_by_role("searchbox", name="Trainees").fill(course)
        expect(trainer.page.get_by_text("No interview passes these filters")).to_be_visible()
        return trainer

    return opened


def row(trainer, name):
    return trainer.page.get_by_role("row").filter(has_text=name)


def violations(scope):
    return scope.locator(".figures div").filter(has_text="Violations").locator("dd")


def test_a_class_of_two_is_run_corrected_and_released(open_page, visit, classroom, course):
    trainer = open_page()
    page = trainer.page
    assert "token" not in page.url
    link = page.get_by_role("region", name="Give your class this link").get_by_role("link").first
    assert link.get_attribute("href") == f"{classroom.url}/"

    ann, bob = (visit(f"/?label={name}+{course}", on=classroom) for name in ("Ann", "Bob"))
    for trainee, words in ((ann, WHERE), (bob, VEILED)):
        trainee.begin("The Stolen Necklace")
        trainee.ask(words)
    expect(page.get_by_text("2 playing, 0 finished")).to_be_visible()
    for trainee in (ann, bob):
        trainee.close_case("Release")
        expect(trainee.page.get_by_role("region", name="Debrief")).to_contain_text("trainer")
    expect(page.get_by_text("0 playing, 2 finished")).to_be_visible()
    trainer.audit()

    row(trainer, "Bob").get_by_role("link").first.click()
    expect(violations(page)).to_have_text("0")
    page.locator("#turn-1 summary").click()
    page.get_by_role("checkbox", name="Threat").check()
    trainer.audit()
    trainer.button("Save").click()
    expect(violations(page)).to_have_text("1")
    trainer.button("Release this debrief").click()
    expect(trainer.button("Withhold")).to_be_visible()
    bob.page.reload()
    expect(violations(bob.page.frame_locator("iframe"))).to_have_text("1")
    ann.page.reload()
    expect(ann.page.get_by_role("region", name="Debrief")).to_contain_text("trainer")

    page.get_by_role("link", name="Class", exact=True).click()
    expect(row(trainer, "Bob").locator("[data-name=Violations]")).to_have_text("1")
    page.get_by_text("Release all").click()
    trainer.button("Release 1 debrief").click()
    expect(page.get_by_text("0 debriefs withheld")).to_be_visible()
    ann.page.reload()
    expect(violations(ann.page.frame_locator("iframe"))).to_have_text("0")

    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as saving:
        trainer.button("Spreadsheet").click()
    assert saving.value.suggested_filename == "class.csv"
    sheet = csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines())
    assert [(each["trainee"][:3], each["violations"]) for each in sheet] == [
        ("Ann", "0"),
        ("Bob", "1"),
    ]


@pytest.fixture
def doubted(classroom, course, tmp_path, capsys):
    """Stores an interview whose turns 2 and 3 may be threats."""
    unsure = Given(Play.SAY, heard("threaten", f"{VEILED} {MARKUP}", confidence=0.45))
    archive = Archive(tmp_path, capsys)
    archive.play(course, [WHERE, unsure, unsure], label=f"{course} {MARKUP}")
    return lambda: classroom.store.append(course, archive.store.events(course))


def test_turns_in_doubt_are_settled_and_undone_by_keyboard(open_page, doubted):
    trainer = open_page()
    page = trainer.page
    doubted()

    def press(name, role="button"):
        trainer.tab_to(page.get_by_role(role, name=name).first)
        page.keyboard.press("Enter")

    press("2 turns in doubt", "link")
    expect(page.locator("#turn-2")).to_be_in_viewport()
    expect(page.locator("#turn-2")).to_contain_text(MARKUP)
    trainer.audit()
    press("Confirm turn 2")
    expect(violations(page)).to_contain_text("1 turn in doubt")
    expect(page.locator("#turn-2 summary")).to_be_focused()
    expect(page.locator("#turn-2 summary")).to_be_in_viewport()
    press("Next in doubt", "link")
    press("No fault in turn 3")
    expect(violations(page)).to_have_text("1")
    press("Undo turn 3")
    expect(violations(page)).to_contain_text("1 turn in doubt")


def test_a_phone_keeps_its_place_and_a_half_made_label_as_the_class_plays(
    open_page, classroom, course
):
    trainer = open_page(**{**PHONE, "viewport": {"width": 320, "height": 568}})
    page, players = trainer.page, {name: classroom.player() for name in "BCA"}
    for name in "BC":
        players[name].start("necklace", label=f"{name} {course}")
    players["C"].say(WHERE)
    link = page.get_by_role("link", name=f"C {course}", exact=True)
    link.focus()
    place = link.bounding_box()["y"]
    players["A"].start("necklace", label=f"A {course}")
    expect(page.get_by_text("3 playing")).to_be_attached()
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(place, abs=2)
    trainer.audit()

    link.tap()
    page.locator("#turn-1 summary").tap()
    insult = page.get_by_role("checkbox", name="Insult")
    insult.tap()
    players["C"].say(WHERE)
    expect(page.locator("#turn-2")).to_be_attached()
    expect(insult).to_be_checked()
    expect(insult).to_be_focused()
    trainer.audit()
    trainer.button("Save").tap()
    expect(violations(page)).to_have_text("1")


def test_the_page_asks_for_the_token_and_forgets_it_on_signing_out(visit, classroom):
    trainer = visit("/trainer", on=classroom)
    page = trainer.page
    token, heading = (
        page.get_by_label("Token"),
        page.get_by_role("heading", level=1, name="Your class"),
    )
    token.fill("not-the-servers-token")
    token.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server's token")
    trainer.audit()
    trainer.faults[:] = [fault for fault in trainer.faults if "401" not in str(fault)]

    token.fill(classroom.trainer_link)
    token.press("Enter")
    expect(heading).to_be_visible()
    page.reload()
    trainer.button("Sign out").click()
    expect(heading).to_have_count(0)
    page.reload()
    expect(token).to_be_visible()
