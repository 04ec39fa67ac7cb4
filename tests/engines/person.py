"""A person at the page through WebDriver, which waits for nothing by itself."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from pegwise.rules import score
from tests.browser.visitor import CLUE

# Patience for a busy machine; no test measures time.
_PATIENCE_SECONDS = 60
_NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
_ROWS = "//*[@aria-label='Guesses']/li"


class Person:
    def __init__(self, driver):
        self.driver = driver
        # WebKit's driver has no limit of its own, and a browser that hangs would hold the run for ever.
        driver.command_executor.client_config.timeout = _PATIENCE_SECONDS

    def until(self, condition, what):
        try:
            return WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, _NOT_YET).until(lambda _: condition())
        except TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"waited in vain for {what}; the page shows:\n{shown}") from None

    def sees(self, words):
        self.until(lambda: words in self.driver.find_element(By.TAG_NAME, "body").text, repr(words))

    def tap(self, name):
        self._click(f"(//a | //button)[@aria-label='{name}' or normalize-space()='{name}']")

    def fill(self, label, text):
        named = f"//label[normalize-space()='{label}']"
        self.until(lambda: self._find(f"//input[@id={named}/@for] | {named}//input"), label).send_keys(text)

    def place(self, code):
        for peg in code:
            self._click(f"(//*[@aria-label='Colours']//button)[{peg}]")

    def clues(self, rows):
        """Those on the board, once it has so many."""

        def read():
            found = self.driver.find_elements(By.XPATH, _ROWS)
            clues = [CLUE.search(row.get_property("textContent")) for row in found]
            return len(clues) == rows and all(clues) and [tuple(map(int, clue.groups())) for clue in clues]

        return self.until(read, f"{rows} rows")

    def guess(self, code):
        played = len(self.driver.find_elements(By.XPATH, _ROWS))
        self.place(code)
        self.tap("Submit")
        return self.clues(played + 1)[-1]

    def crack(self, candidates):
        """From the clues alone."""
        while (clue := self.guess(code := candidates[0])) != (len(code), 0):
            candidates = [other for other in candidates if score(other, code) == clue]

    def _find(self, path):
        return next((one for one in self.driver.find_elements(By.XPATH, path) if one.is_displayed()), None)

    def _click(self, path):
        def click():
            # A control that has just appeared under the pointer is shielded from a double tap's second tap.
            if self.driver.find_elements(By.CLASS_NAME, "tap-shield"):
                return False
            control = self._find(f"{path}[not(@disabled or @aria-disabled='true')]")
            if control:
                control.click()
            return control

        self.until(click, path)
