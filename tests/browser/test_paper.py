"""Worksheets, on the screen and as Chromium prints them."""

import re

import pytest
from playwright.sync_api import expect

from tests.classes.test_serving import AWKWARD, serving

PAGE = "/voila/render/{}/class/worksheet.ipynb"


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def choose(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).last.click()


def test_lettered_copies_come_back_after_a_reload_and_print_a_page_each(page, server):
    page.goto(server.url + PAGE.format("it"))
    choose(page, "Sette e Mezzo", "Chi vince e quanto", "6", "Tutte diverse", "10", "Nuove domande")
    expect(page.locator(".cs-pupil h2").last).to_have_text(
        "Sette e Mezzo: Chi vince e quanto · Livello 1 · Serie 2 · Scheda J"
    )
    paper = page.locator(".cs-paper").text_content()
    page.reload()
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    choose(page, "Stampa 10 schede e le soluzioni")
    assert page.locator(".cs-paper").text_content() == paper and page.evaluate("window.printed")
    assert page.evaluate("document.documentElement.scrollWidth") == 360 and page.problems == []
    page.add_style_tag(content=".cs-key { display: none }")
    assert [pages_printed(page, size) for size in ("A4", "Letter")] == [10, 10]


@pytest.mark.parametrize("width", [1280])
def test_each_pupil_of_a_class_has_a_named_sheet_and_a_part_of_the_key(page):
    with serving() as (server, group):
        page.goto(f"{server.url}/teach/{group.teacher_key}")
        page.goto(server.url + PAGE.format("en") + "?skill=euchre/who+wins&each=1&count=4")
        expect(page.locator(".cs-pupil")).to_have_count(3)
        assert {AWKWARD, "Learner 1", "Learner 2", ""} == set(page.locator(".cs-name bdi").all_text_contents())
        for sheet, key in zip(page.locator(".cs-pupil").all(), page.locator(".cs-marking > div").all(), strict=True):
            assert key.locator("h3").text_content().endswith(sheet.locator("bdi").first.text_content())
            assert key.locator(".cs-in-key").all_text_contents() == sheet.locator(".cs-in-key").all_text_contents()
        assert [pages_printed(page, size) for size in ("A4", "Letter")] == [4, 4]
