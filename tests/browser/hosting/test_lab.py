import pytest
from playwright.sync_api import expect

from cardschool.runtime.kernel import OWN_COMPUTER
from cardschool.store import Store
from cardschool.store.progress import StoredProgress
from tests.tools.browsing import CARDSCHOOL, double_tap, running, wait_for_paint


@pytest.mark.parametrize("width", [1280])
def test_tables_work_in_jupyterlab_also_after_a_reload(page, tmp_path):
    with running([*CARDSCHOOL, "lab"], env={"CARDSCHOOL_DATA": str(tmp_path), "JUPYTER_TOKEN": "test"}) as lab:
        page.goto(f"{lab.url}/lab/tree/en/euchre/04-bowers.ipynb?token=test")
        page.get_by_text("(ipykernel) | Idle").wait_for(timeout=90_000)
        page.locator(".jp-Cell").first.click(position={"x": 10, "y": 10})
        for _ in range(3):
            page.keyboard.press("Shift+Enter")
        wait_for_paint(page)
        table = page.locator(".cs-panel").first
        double_tap(table.get_by_role("button", name="♥ Hearts"), lambda: None, changes=table)
        expect(table.locator(".feedback")).to_contain_text("J♦ is the left bower")
        with page.expect_response(lambda reply: reply.request.method == "PUT" and "api/contents" in reply.url):
            page.keyboard.press("ControlOrMeta+s")
        page.reload()
        wait_for_paint(page)
        table.get_by_role("button", name="♠ Spades").click()
        expect(table.locator(".feedback")).to_contain_text("J♣ is the left bower")
    assert StoredProgress(Store(tmp_path / "cardschool.sqlite3"), OWN_COMPUTER).saved("place/euchre/04-bowers")[
        "cells"
    ]["cell-3"]
    assert "widget-view" in (tmp_path / "notebooks/en/euchre/04-bowers.ipynb").read_text(encoding="utf-8")


SLOW_LOOKS = """{
  const later = setTimeout;
  window.longPauses = 0;
  window.setTimeout = (then, pause, ...rest) => {
    const isLookingForAModel = pause === 100 && new Error().stack.includes("get_model");
    return later(then, isLookingForAModel && ++window.longPauses ? 5000 : pause, ...rest);
  };
}"""
"""Stretches the widget manager's pause between two looks for a model, so that the model arrives in its last pause."""


@pytest.mark.parametrize("width", [1280])
def test_a_table_is_drawn_after_a_reload_even_if_its_model_comes_at_the_last_moment(page, tmp_path):
    with running([*CARDSCHOOL, "lab"], env={"CARDSCHOOL_DATA": str(tmp_path), "JUPYTER_TOKEN": "test"}) as lab:
        page.goto(f"{lab.url}/lab/tree/en/euchre/04-bowers.ipynb?token=test")
        page.get_by_text("(ipykernel) | Idle").wait_for(timeout=90_000)
        expect(page.locator(".jp-CodeCell").first).to_contain_text("open the Run menu and choose Run All Cells")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.locator(".cs-ending").wait_for(state="attached")
        with page.expect_response(lambda reply: reply.request.method == "PUT" and "api/contents" in reply.url):
            page.keyboard.press("ControlOrMeta+s")
        page.add_init_script(SLOW_LOOKS)
        page.reload()
        page.wait_for_function("window.longPauses > 0")
        expect(page.locator(".cs-panel").first).to_be_attached(timeout=30_000)
        expect(page.get_by_text("Loading widget")).to_have_count(0, timeout=30_000)
        expect(page.get_by_text("model not found")).to_have_count(0)
