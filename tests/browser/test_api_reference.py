from playwright.sync_api import expect


def test_the_reference_is_drawn_from_the_sites_own_files_and_can_be_tried(new_page, site):
    page, asked = new_page(), []
    page.on("request", lambda sent: asked.append(sent.url))
    page.goto("/api/v1/")
    page.get_by_text("Get Leaderboard").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("results")
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
