"""A player in the room, who finds each control by its role and name, as a screen reader does."""

from contextlib import contextmanager

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
TABLET = {"viewport": {"width": 900, "height": 700}}
PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
UPRIGHT = PHONE | {"viewport": {"width": 320, "height": 568}}
SIDEWAYS = PHONE | {"viewport": {"width": 568, "height": 320}}
FIRST_VARIANT = "crypto.getRandomValues = (numbers) => numbers.fill(0);"

_AUDIT = """async () => (await axe.run({iframes: false})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html)}`)"""
_REPLIED = """() => document.querySelector(
    "#room:not(.waiting) [role=log] .line:not(.player, [data-old])")"""
_MOST_TABS = 80


class Visitor:
    def __init__(self, page, origin, axe, faults=None):
        self.page = page
        self.faults = [] if faults is None else faults
        self._origin = origin
        self._axe = axe
        self.log = page.get_by_role("log", include_hidden=True)
        self.replies = self.log.locator(".line:not(.player)")
        self.question = page.get_by_role("textbox", name="Your question")
        ours = (origin, f"blob:{origin}", "data:")
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(ours) or self.faults.append(sent.url))
        page.on("dialog", lambda box: (self.faults.append(box.message), box.dismiss()))

    def second_tab(self):
        other = Visitor(self.page.context.new_page(), self._origin, self._axe, self.faults)
        other.page.goto(self.page.url)
        return other

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def begin(self, *choices):
        for choice in choices:
            self.page.get_by_role("radio", name=choice).first.check()
        self.button("Enter the room").click()
        expect(self.question).to_be_visible()

    @contextmanager
    def turn(self):
        """Waits for the reply to whatever is done inside."""
        self.replies.evaluate_all("lines => lines.forEach(line => line.dataset.old = '')")
        yield
        self.page.wait_for_function(_REPLIED)

    def ask(self, words):
        self.question.fill(words)
        with self.turn():
            self.question.press("Enter")
        return self.replies.last.inner_text()

    def play(self, name, within="body"):
        with self.turn():
            self.button(name, within).click()
        return self.replies.last.inner_text()

    def bring_in(self, name):
        self.button(f"Transcript of {name}").click()
        self.play(f"Bring in {name}", "#absent")

    def open_tab(self, name):
        self.button(name, "#tabs").click()

    def close_case(self, decision):
        self.button("Charge or release").click()
        self.button(decision, "dialog").click()
        expect(self.page.get_by_role("heading", name="Debrief", exact=True)).to_be_visible()

    def tab_to(self, control, key="Tab"):
        """Moves the focus by keyboard alone."""
        expect(control).to_be_visible()
        for _ in range(_MOST_TABS):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard never reached {control}.")

    def audit(self):
        """No serious fault of accessibility, and nothing wider than the screen."""
        self.page.evaluate(self._axe)
        assert self.page.evaluate(_AUDIT) == []
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
