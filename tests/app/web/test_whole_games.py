"""A case with four suspects, won with a graded charge by taps alone and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.web.visitor import FIRST_VARIANT, SIDEWAYS, TABLET, UPRIGHT

MOST_HINTS = 30
LEAST_TARGET = 43  # pixels each way

# Whether the control is ringed, and not scrolled away or covered.
_SHOWS_FOCUS = """control => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    const met = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return getComputedStyle(control).outlineStyle !== "none" && control.contains(met);
}"""
_IS_AHEAD = """control => Boolean(
    document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING)"""


def by_tap(visitor, control):
    box = control.bounding_box()
    if control.get_attribute("type") != "checkbox":  # whose whole label takes the tap
        assert min(box["width"], box["height"]) >= LEAST_TARGET, control
    control.tap()
    focused = visitor.page.evaluate("document.activeElement.id")
    assert focused != "question", "The phone's keyboard would come up."


def by_key(visitor, control):
    """Tab follows the order of the page, and a press never leaves the focus nowhere."""
    visitor.page.wait_for_function("() => document.activeElement !== document.body")
    visitor.tab_to(control, "Tab" if control.evaluate(_IS_AHEAD) else "Shift+Tab")
    assert control.evaluate(_SHOWS_FOCUS), control
    visitor.page.keyboard.press("Space")


class Player:
    def __init__(self, visitor, means):
        self.visitor, self.page, self._means = visitor, visitor.page, means

    def press(self, name, within="body"):
        self.use(self.visitor.button(name, within))

    def use(self, control):
        self._means(self.visitor, control)

    def move(self, name, within):
        with self.visitor.turn():
            self.press(name, within)
        expect(self.visitor.replies.last).to_be_in_viewport()

    def break_the_alibi(self):
        """With no question typed, and only the one that the room cannot know from a hint."""
        self.move("Where were you", "#prompts")
        self.move("Hint", "#composer")
        self.move("Who won?", "#transcript")
        self.press("Transcript of Emeric Vasko")
        self.move("Bring in Emeric Vasko", "#absent")
        self.move("Where were you", "#prompts")
        self.press("More questions")
        self.visitor.audit()
        self.move("Who won?", "#question-sheet")
        self.press("Notebook", "#tabs")
        self.press("Side by side")
        self.press(re.compile("^Compare claim 2"))
        self.visitor.audit()
        self.move(re.compile("^Compare claim 4"), "#notebook")
        expect(self.visitor.replies.last).to_contain_text("Story changed")

    def find_proof(self):
        self.press("Notebook", "#tabs")
        self.move(re.compile("^Check claim 5"), "#notebook")
        self.press("Evidence", "#tabs")
        self.move("Show", "#evidence")
        for _ in range(MOST_HINTS):
            self.move("Hint", "#composer")
            if re.search(
                "enough for a charge|time to charge", self.visitor.replies.last.inner_text()
            ):
                return
            self.move(None, "#transcript .advice")
        raise AssertionError("The hints led nowhere.")

    def make_the_case(self):
        self.press("Charge or release")
        self.use(self.page.locator("#argument summary"))
        self.press("the rope", "#how-picks")
        self.press("to protect", "#why-picks")
        self.use(self.page.locator("#cited").get_by_role("checkbox").last)
        self.visitor.audit()
        self.press("Charge Emeric Vasko", "#decision")
        expect(self.page.get_by_role("heading", name="Convicted")).to_be_focused()
        grades = self.page.get_by_role("region", name="Your case")
        expect(grades.get_by_role("listitem")).to_have_count(3)
        expect(grades).not_to_contain_text("Not said")
        self.visitor.audit()

    def win(self):
        self.press("Enter the room")
        expect(self.visitor.question).to_be_visible()
        self.break_the_alibi()
        self.find_proof()
        self.make_the_case()


@pytest.mark.parametrize("device", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_by_taps_alone(visit, device):
    visitor = visit(script=FIRST_VARIANT, **device)
    visitor.page.get_by_role("radio", name="Waxworks").tap()
    visitor.audit()
    Player(visitor, by_tap).win()


def test_by_keyboard_alone(visit):
    visitor = visit(script=FIRST_VARIANT, **TABLET)
    keyboard, player = visitor.page.keyboard, Player(visitor, by_key)
    cases = visitor.page.get_by_role("group", name="Choose a case").get_by_role("radio")
    visitor.tab_to(cases.first)
    keyboard.press("ArrowUp")
    expect(visitor.page.locator("#dossier-title")).to_contain_text("Waxworks")
    player.win()

    # Neither the debrief's frame nor a dialog holds the keyboard.
    visitor.tab_to(visitor.page.get_by_role("link", name="Download"))
    keyboard.press("Tab")
    visitor.tab_to(visitor.button("Take another case"), "Shift+Tab")
    keyboard.press("Enter")
    expect(visitor.page.get_by_role("heading", name="Virtual Suspect")).to_be_focused()
    player.press("Enter the room")
    expect(visitor.question).to_be_focused()
    for opener in ("Charge or release", "More questions"):
        player.press(opener)
        expect(visitor.page.get_by_role("dialog")).to_be_visible()
        keyboard.press("Escape")
        expect(visitor.button(opener)).to_be_focused()
