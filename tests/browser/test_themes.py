"""The colours follow the device, unless the player has chosen or the page is printed."""

from playwright.sync_api import expect

PAPER = {"light": "rgb(246, 240, 228)", "dark": "rgb(25, 22, 19)"}


def test_each_device_choice_and_medium_has_its_colours(new_page):
    page = new_page()
    page.goto("/ratings/")
    for device, choice, media, theme in [
        ("light", "auto", "screen", "light"),
        ("dark", "auto", "screen", "dark"),
        ("dark", "light", "screen", "light"),
        ("light", "dark", "screen", "dark"),
        ("dark", "dark", "print", "light"),
    ]:
        page.emulate_media(color_scheme=device, media=media)
        page.evaluate("(choice) => (document.documentElement.dataset.theme = choice)", choice)
        expect(page.locator("body")).to_have_css("background-color", PAPER[theme])
        expect(page.locator("html")).to_have_css("color-scheme", theme)
