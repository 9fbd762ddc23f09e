"""Checks that a page loads whole, for any place that serves it."""

from playwright.sync_api import expect

from tests.tools.browsing import wait_for_paint

LATE_STATES = """(() => {
  // The widgets' states are handed over a second after the outputs begin to wait, and then the page is starved. So they
  // are restored during the last sleep of a two-second poll, which is the moment that a plain delay would miss.
  const kept = [];
  let phase = "keeping", deliver;
  window.WebSocket = class extends WebSocket {
    constructor(...parts) {
      super(...parts);
      deliver = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      this.addEventListener("message", (event) => {
        const states = new TextDecoder().decode(event.data.slice(0, 3000)).includes("update_states");
        if (phase !== "done" && (states || kept.length)) kept.push(event.data), event.stopImmediatePropagation();
      });
    }
  };
  let since = 0;
  const watch = setInterval(() => {
    since ||= document.querySelector(".output .lm-Widget") ? performance.now() : 0;
    if (!since || !kept.length || performance.now() < since + 1000) return;
    clearInterval(watch);
    phase = window.statesWereLate = "done";
    kept.forEach(deliver);
    while (performance.now() < since + 2300);
  }, 10);
})()"""


def loads_whole_though_its_states_are_late(page, url, loads=3):
    """The first load fills the browser's cache, without which the race is seldom met."""
    page.add_init_script(LATE_STATES)
    for _ in range(loads):
        page.goto(url)
        page.wait_for_function("window.statesWereLate")
        expect(page.locator(".output:not(:has(.cs-panel))")).to_have_count(0)
        for number in range(page.locator(".cs-table").count()):
            wait_for_paint(page, number)
        expect(page.get_by_role("alert")).to_be_hidden()
