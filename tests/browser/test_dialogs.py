from playwright.sync_api import expect


def test_only_a_tap_outside_closes_a_dialog(new_page):
    page = new_page()
    page.goto("/")
    dialog = page.locator("#ai-options")
    page.locator("[data-opens=ai-options]").dblclick()
    expect(dialog).to_be_visible()

    dialog.click(position={"x": 5, "y": 60})
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(dialog).to_be_visible()

    page.mouse.click(5, 5)
    expect(dialog).to_be_hidden()
