"""On a phone of 360 by 740 pixels, in both languages, every state keeps its controls within reach."""

from random import Random

import pytest
from playwright.sync_api import expect

from cardschool import egn_files
from tests.tools.browsing import wait_for_paint
from tests.widgets.test_review import careless

OUT_OF_REACH = """async () => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(`.staged ${selector}`)].filter((it) => it.checkVisibility());
  const sticksOut = (it) => {
    const { left, right } = it.getBoundingClientRect();
    const isCutOff = it.matches(".control, .answer") && it.scrollWidth > it.clientWidth + 1;
    return left < -1 || right > innerWidth + 1 || isCutOff;
  };
  const isOutOfSight = (it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const heights = it.matches("p") ? [top + 8] : [top + 8, bottom - 8];
    return !heights.every((y) => it.contains(document.elementFromPoint((left + right) / 2, y)));
  };
  const wanted = ":is(button.control:enabled, .feedback > p:first-child, .cs-copy, a[download$=csv])";
  return [
    ...all(":is(button:not(.spot), a.cs-link)").filter(sticksOut).map((it) => `sticks out: ${it.textContent}`),
    ...all(wanted).filter((it) => !it.closest("details") && isOutOfSight(it)).map((it) => `unseen: ${it.textContent}`),
  ];
}"""
KINDS_OF_MOVE = """() => [...document.querySelectorAll(".staged button.move:enabled")].map(
  (it) => [...it.classList].find((name) => name.startsWith("does-")) ?? "")"""
TAP = """(number) => new Promise((done) => {
  const table = document.querySelector(".staged .cs-grid");
  new MutationObserver(done).observe(table, { childList: true, subtree: true });
  setTimeout(done, 1000);
  table.querySelectorAll("button.move:enabled")[number]?.click();
}).then(() => {})"""


@pytest.fixture(params=["en", "it"])
def open_page(request, page, server):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")

    def open_page(name):
        page.goto(f"{server.url}/voila/render/{request.param}/{name}.ipynb")
        page.locator(".staged .cs-grid").wait_for()

    return open_page


def out_of_reach(page):
    """A state may still be arriving, so only a fault that stays for two seconds counts."""
    for _ in range(10):
        if not (faults := page.evaluate(OUT_OF_REACH)):
            break
        page.wait_for_timeout(200)
    return faults


def walk(page, until, avoiding=()):
    """Tap on until something is shown, trying each kind of control once. Return the faults of every state."""
    chance, tried, faults = Random(0), set(avoiding), set()
    for _ in range(400):
        page.locator(f".staged button.move:enabled, {until}").first.wait_for(timeout=45_000)
        faults |= set(out_of_reach(page))
        if page.locator(until).count():
            return faults
        kinds = page.evaluate(KINDS_OF_MOVE)
        allowed = [number for number, kind in enumerate(kinds) if kind not in avoiding]
        untried = [number for number in allowed if kinds[number] not in tried]
        if allowed:
            controls = [number for number in allowed if kinds[number]]
            onward = [number for number in allowed if not kinds[number]] + controls[:1]
            chosen = untried[-1] if untried else chance.choice(onward)
            tried.add(kinds[chosen])
            page.evaluate(TAP, chosen)
    raise AssertionError(f"{until} never came, and the last controls were {kinds}")


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_the_hand_of_the_day_its_result_and_its_review(page, open_page, game):
    open_page(f"{game}/daily")
    faults = walk(page, ".game-over button[data-copy]")
    page.reload()
    wait_for_paint(page)
    faults |= walk(page, ".does-close-review")
    assert faults | set(out_of_reach(page)) == set()


def test_a_review_with_all_its_buttons(page, open_page, tmp_path):
    game = careless("euchre", "10 stick club")
    (file := tmp_path / "game.egn").write_bytes(egn_files.write(game))
    open_page("euchre/review")
    with page.expect_file_chooser() as chooser:
        page.locator("button.cs-file").click()
    chooser.value.set_files(file)
    faults = walk(page, ".cs-controls > :nth-child(6)", avoiding=["does-close-review"])
    assert faults == set()


def test_a_practice_run_and_its_summary(page, open_page):
    open_page("sette/practice")
    assert walk(page, ".does-another-run", avoiding=["does-play-it-out"]) == set()
    expect(page.locator(".feedback .cs-meter").last).to_be_in_viewport(ratio=1)


def test_an_experiment_and_its_file(page, open_page):
    open_page("probability/experiment")
    page.locator(".staged .cs-figure input").fill("1/3")
    page.keyboard.press("Enter")
    assert walk(page, "a[download$=csv]", avoiding=["does-start-again", "does-change-the-experiment"]) == set()


_TAP_SOMETHING_NEW = """() => new Promise((done) => {
  window.tapped ??= new Set();
  const moves = [...document.querySelectorAll(".staged button.move:enabled")].filter((it) => it.checkVisibility());
  const kindOf = (it) => (it.matches(".spot, .answer") ? "" : it.textContent);
  const chosen = moves.findLast((it) => kindOf(it) && !tapped.has(kindOf(it))) ?? moves[0];
  if (!chosen) return setTimeout(done, 500);
  tapped.add(kindOf(chosen));
  new MutationObserver(() => done(chosen.textContent)).observe(document.body, { childList: true, subtree: true });
  setTimeout(done, 1000, chosen.textContent);
  chosen.click();
})"""


_OF_BOTH_GAMES = ("unaided", "placement", "sprint", "play", "friends", "analyse")
PAGES_THAT_ARE_NOT_LESSONS = [
    *(f"{game}/{name}" for game in ("euchre", "sette") for name in _OF_BOTH_GAMES),
    *("euchre/practice", "euchre/record", "probability/practice"),
]


@pytest.mark.parametrize("name", PAGES_THAT_ARE_NOT_LESSONS)
def test_each_control_of_a_page(page, open_page, name):
    open_page(name)
    faults = {}
    for _ in range(15):
        last = page.evaluate(_TAP_SOMETHING_NEW)
        faults |= {fault: f"after “{last}”" for fault in out_of_reach(page) if fault not in faults}
    assert faults == {} and page.evaluate("tapped.size")
