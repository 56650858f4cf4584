"""The header's menu and the chat, which open over a phone's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.staging import state

pytest_plugins = ["tests.browser.staging"]

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture(params=["menu", "chat"])
def flyout(request, new_page, stage, sit):
    """Its page, its button and its panel."""
    if request.param == "chat":
        page = sit(stage(state()), **PHONE).page
        return page, page.locator("#open-chat"), page.locator("#chat")
    page = new_page(**PHONE)
    page.goto("/ratings/")
    return page, page.get_by_label("More pages"), page.locator("#site-menu")


def expect_open(opener, panel, is_open):
    expect(panel).to_be_visible(visible=is_open)
    expect(opener).to_have_attribute("aria-expanded", str(is_open).lower())


def test_taps_and_keys_open_and_close_it(flyout):
    page, opener, panel = flyout
    expect_open(opener, panel, False)
    for close in (opener.tap, lambda: page.touchscreen.tap(3, 400)):
        opener.tap()
        panel.tap(position={"x": 4, "y": 40})
        expect_open(opener, panel, True)
        close()
        expect_open(opener, panel, False)

    opener.press("Enter")
    page.keyboard.press("Tab")
    expect(panel.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect_open(opener, panel, False)
    expect(opener).to_be_focused()

    opener.press("Space")
    expect_open(opener, panel, True)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect_open(opener, panel, False)


def test_a_closed_chat_shows_that_it_has_news(stage, sit):
    match = stage(state())
    me, opponent = sit(match, **PHONE), sit(match, 1)
    opponent.page.get_by_label("Your message").fill("Hello")
    opponent.press("Send")
    me.page.locator("#open-chat.has-news").tap()
    expect(me.page.locator("#chat-lines").get_by_text("Hello")).to_be_visible()
    expect(me.page.locator(".has-news")).to_have_count(0)
    me.press("Close")
    expect(me.page.locator("#chat")).to_be_hidden()


def test_the_menu_s_links_are_there_without_scripts(new_page):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto("/ratings/")
    expect(page.get_by_label("More pages")).to_be_hidden()
    page.get_by_role("navigation").get_by_role("link", name="Study").tap()
    expect(page).to_have_url("/study/")
