"""The static site's main paths in Firefox and in WebKit, which is Safari's engine."""

import json
from base64 import b64decode

import pytest

from tests.browser.hosting.test_site import SCORING
from tests.browser.test_steps import ANSWERS
from tests.learning.test_progress import SAMPLES
from tests.tools import labbing, other_browsers
from tests.tools.browsing import ON_STAGE
from tests.tools.hosting import hosting

CHOOSE_A_FILE = """
const [name, text] = arguments;
HTMLInputElement.prototype.click = function () {  // A driver cannot work the system's own file picker.
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], name));
  this.files = chosen.files;
  this.dispatchEvent(new Event("change"));
};
"""


@pytest.fixture(params=["firefox", "webkit"])
def window(request, tmp_path):
    with getattr(other_browsers, request.param)(tmp_path) as window:
        window.driver.set_window_size(1280, 900)
        yield window


def go_on(window):
    window.tap("#next")
    window.until(lambda: window.run(f"return !!({ON_STAGE})()"), "The table was not painted.")


def finish_the_bowers(window):
    window.find(".staged button.move")
    for taps in ANSWERS:
        go_on(window)
        for words in taps:
            window.tap(".staged button.move", words)
        window.find(".staged .feedback", "Right.")
    go_on(window)
    window.find(".staged", "You have finished this lesson")


def play_a_game(window):
    for words in ("Settings", "2", "Start the game", "Settings", "Fast", "Settings"):
        window.tap(".cs-panel button", words)
    one_move = """
      if (document.querySelector(".game-over")) return true;
      const moves = [...document.querySelectorAll("button.move:enabled")];
      const answers = moves.filter((move) => !move.matches(".control"));
      (answers.find((move) => move.textContent.includes("Stand")) ?? answers[0] ?? moves[0])?.click();
    """
    window.until(lambda: window.run(one_move), "The game did not end.", seconds=240)


@pytest.mark.timeout(600)
def test_lessons_a_game_and_the_progress_file_work_and_go_on_without_the_host(window, built):
    with hosting(built) as host:
        window.open(f"{host.url}en/euchre/04-bowers.html")
        finish_the_bowers(window)
        window.until(lambda: window.run("return tab.state.offline"), "The course was not kept.")

    window.open(f"{host.url}en/euchre/06-scoring.html")
    window.find(".staged button.move")
    for answer in SCORING:
        go_on(window)
        window.tap(".staged button.move", answer)
        window.find(".staged .feedback", "Right.")
    assert window.run("return tab.state.trouble") == ""
    window.open(f"{host.url}en/sette/play.html")
    play_a_game(window)

    window.open(f"{host.url}en/index.html")
    window.run("addEventListener('click', (event) => event.target.download && event.preventDefault())")
    window.tap_until(".cs-files button", "Download progress", "a[download]")
    saved = json.loads(b64decode(window.find("a[download]").get_attribute("href").partition(",")[2]))
    assert len(saved["attempts"]) >= len(ANSWERS) + len(SCORING) and len(saved["games"]) == 1
    window.run(CHOOSE_A_FILE, "progress.json", (SAMPLES / "progress-v5.json").read_text(encoding="utf-8"))
    window.tap_until(".cs-files button", "Load progress", ".feedback.right:not(:has(a[download]))")
    window.find(".feedback.right", "progress.json")


@pytest.mark.timeout(600)
def test_the_advisor_is_fetched_when_it_is_first_needed_and_a_lab_runs(window, built):
    with hosting(built) as host:
        window.open(f"{host.url}en/euchre/03-calling-trump.html#cell-9")
        window.tap(".staged button.move", "Order it up")
        window.find(".staged .feedback", "Best move.")

        window.open(f"{host.url}en/labs/00-count-the-cards.html")
        window.find("#run", seconds=180)  # The lab's own page waits this long before it gives up.
        window.enter_the_frame()
        window.run(
            """const cells = [...jupyterapp.shell.currentWidget.content.model.cells];
            const task = cells.find(({ sharedModel }) => sharedModel.getSource().includes("hearts ="));
            task.sharedModel.setSource(arguments[0]);""",
            labbing.HEARTS,
        )
        window.driver.switch_to.default_content()
        window.tap("#run")
        window.enter_the_frame()
        window.find(".feedback.right")
        window.find(".cs-plot rect")
        window.driver.switch_to.default_content()
        window.until(lambda: window.run("return document.documentElement.dataset.offline") == "true")
