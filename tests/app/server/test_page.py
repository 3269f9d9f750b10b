"""The page in headless Chromium. With no browser these tests are skipped, unless SENTALG_BROWSER is "required"."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

A, B = "A poodle chased the old postman on Monday.", "A terrier chased the postman."


@pytest.fixture(scope="module")
def browser():
    installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=installed)
        except Error:
            if os.environ.get("SENTALG_BROWSER") == "required":
                raise
            pytest.skip("install Chromium, or run: playwright install chromium")
        yield chromium
        chromium.close()


@pytest.fixture(params=[1280, 375], ids=["laptop", "phone"])
def page(browser, address, request):
    page = browser.new_page(viewport={"width": request.param, "height": 800})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    expect.set_options(timeout=60_000)
    page.goto(address)
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= request.param and faults == []
    page.close()


def run(page, op, *texts):
    page.get_by_label("Operation").select_option(op)
    for at, text in enumerate(texts):
        page.locator("#texts textarea").nth(at).fill(text)
    page.get_by_role("button", name="Run").click()


def test_hover_and_focus_light_up_the_sources(page):
    run(page, "intersect", A, B)
    expect(page.locator(".output")).to_have_text("A dog chased the postman.")
    page.locator(".output span", has_text="dog").hover()
    expect(page.locator(".input .lit")).to_have_text(["poodle", "terrier"])
    page.locator(".output span", has_text="chased").focus()
    expect(page.locator(".input .lit")).to_have_text(["chased", "chased"])


def test_options_and_errors(page):
    run(page, "compress", " ")
    expect(page.get_by_role("alert")).to_contain_text("input 1 is empty")
    page.get_by_text("Options").click()
    page.get_by_label("max words").fill("6")
    page.get_by_label("keep").fill("old")
    page.locator("#texts textarea").fill(A)
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".output")).to_have_text("A poodle chased the old postman.")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_text_stays_text(page):
    text = 'The <img src=x onerror="alert(1)"> tag and <b>this</b> one closed the page.'
    run(page, "check", text, text)
    expect(page.locator(".output")).to_have_text(text)
    assert page.locator("#result img, #result b").count() == 0
