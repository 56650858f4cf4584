from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.board_driver import MatchDriver, play

PHONE = {"width": 360, "height": 640}
SIZES = [
    PHONE,
    {"width": 768, "height": 1024},
    {"width": 844, "height": 390},
    {"width": 1440, "height": 900},
]


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.locator("[name=username]").fill(name)
    page.locator("[name=password1]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").first).to_contain_text(name)


def test_the_board_and_three_choices_fit_the_first_screen(new_page):
    page = new_page(locale="eu")
    page.goto("/")
    expect(page.locator(".choice")).to_have_count(3)
    for size in SIZES:
        page.set_viewport_size(size)
        for part in page.locator(".welcome-board, .choice").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_a_guest_signs_up_in_another_tab_and_plays_on(new_page):
    table = new_page(viewport=PHONE)
    table.goto("/")
    table.get_by_role("button", name="Options for playing the AI").click()
    table.get_by_role("dialog").get_by_label("Novice").check()
    table.keyboard.press("Enter")
    expect(table.get_by_text("Novice (AI)").first).to_be_visible()

    sign_up(table.context.new_page(), "Iñaki Peña")

    table.bring_to_front()
    expect(table.get_by_text("Iñaki Peña").locator("visible=true").first).to_be_visible()
    player = MatchDriver(table)
    play(player, until=lambda _, step: step == "confirm")
    player.press("Confirm")
    play(player, until=lambda _, step: step == "confirm")
    match = table.url
    table.goto("/")
    table.locator("#in-progress").get_by_role("link").click()
    expect(table).to_have_url(match)


def test_the_installed_site_says_when_it_is_offline(new_page):
    page = new_page(locale="eu")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []

    page.context.set_offline(True)
    page.goto("/accounts/login/")
    expect(page.get_by_role("heading")).to_have_text("Ez duzu konexiorik")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 240, 228)")

    page.context.set_offline(False)
    page.get_by_role("link", name="Saiatu berriro").click()
    expect(page.get_by_role("heading")).to_have_text("Hasi saioa")


def test_a_form_drawn_before_signing_up_in_another_tab_still_posts(new_page):
    page = new_page()
    page.goto("/accounts/preferences/")
    sign_up(page.context.new_page(), "Second Tab")
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Save my preferences").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(25, 22, 19)")
