"""A short game through the page alone, so that it runs in any WebDriver browser and against any host."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import WebKitGTK
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SEED = "19"  # On Goldilocks it deals a find that pays for Hydroponics, and then a Clone horde.
NAME = "Deep हिन्दी"
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
// A download would open the system's own dialog, so the link is followed by script.
addEventListener("click", (event) => event.target.download && event.preventDefault());"""
# WebKitGTK's driver sends every touch as the mouse. This gives the page's own handling of a finger its turn.
AS_A_FINGER = "Object.defineProperty(PointerEvent.prototype, 'pointerType', { get: () => 'touch' })"
PAINTED = """return [...document.querySelectorAll(arguments[0])].some((canvas) =>
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))"""
AT_REST = "return !document.querySelector('#world')?.getAnimations().length"
FETCH = "fetch(arguments[0].href).then((response) => response.text()).then(arguments[1])"


class Hand:
    """A mouse or a finger."""

    def __init__(self, driver, pointer):
        self.driver, self.pointer = driver, pointer

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 60, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def find(self, selector):
        def first_shown():
            return next((one for one in self.all(selector) if one.is_displayed()), None)

        return self.until(first_shown, selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def holds(self, selector):
        self.until(lambda: self.all(selector), selector)

    def reads(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"), f"{words} in {selector}")

    def press(self, selector, *moves):
        """Press in the middle of an element, move by each offset in turn, and let go."""
        self.until(lambda: self.driver.execute_script(AT_REST), "the map at rest")
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, self.pointer), duration=20)
        actions.pointer_action.move_to(element).pointer_down()
        for move in moves:
            actions.pointer_action.move_by(*move)
        actions.pointer_action.pointer_up()
        actions.perform()

    def type(self, selector, words):
        self.press(selector)
        self.find(selector).clear()
        self.find(selector).send_keys(words)

    def choose(self, answer):
        revision = self.find("#play").get_attribute("data-revision")
        option = f"""[data-answers$='"{answer}"]']"""
        if self.pointer == "touch" and answer.startswith(("explore:", "at:")):
            self.press(option)  # On the map, the first tap previews.
            self.find("#tip")
        self.press(option)
        self.holds(f"#play:not([data-revision='{revision}'])")

    def arrive(self):
        self.holds("#play[data-revision]")
        self.driver.execute_script(WATCH)
        if self.pointer == "touch" and isinstance(self.driver, WebKitGTK):
            self.driver.execute_script(AS_A_FINGER)

    def sees_paint(self, canvases):
        self.until(lambda: self.driver.execute_script(PAINTED, canvases), f"paint on {canvases}")


def journey(hand, address):
    """Land, dig, build, fight, draw, reload and export, from the home page at `address`."""
    driver = hand.driver
    driver.get(address)
    hand.press("#land label:has([value=printed])")
    hand.type("#land [name=name]", NAME)
    hand.press("#land details:has([name=planet]) > summary")
    hand.press("#land label:has([value=goldilocks])")
    hand.press("#land details:has([name=seed]) > summary")
    hand.type("#land [name=seed]", SEED)
    hand.press("#land .primary")
    hand.arrive()
    hand.sees_paint("#tiles canvas")

    for answer in ("explore:0,1", "build:room.hydroponics", "at:0,1", "end-turn", "explore:0,2"):
        hand.choose(answer)
    hand.reads("#foes", "Clone horde")
    hand.choose("end-round")
    hand.reads("#troops", "Round 2")

    hand.press("[data-tool=pen]")
    hand.press("#blotter", (30, 10), (30, -20), (30, 10))
    hand.holds("#ink[data-strokes='1'][data-waiting='0']")
    assert driver.execute_script("return faults") == []

    driver.refresh()
    hand.arrive()
    hand.reads("#troops", "Round 2")
    hand.sees_paint("#ink canvas")

    hand.press("#export-now")
    hand.press("#export label:has([value=svg])")
    hand.press("#export .primary")
    link = hand.find("a[download$='.svg']")
    assert link.get_attribute("download") == "deep-हिन्दी.svg"
    drawing = driver.execute_async_script(FETCH, link)
    assert "<svg" in drawing and "Hydroponics" in drawing and NAME in drawing
    assert driver.execute_script("return faults") == []
