from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.board_driver import start_between


def test_the_operator_follows_a_report_suspends_ends_and_reveals(new_page, site):
    victim, rude = start_between(new_page(), new_page())
    rude.wait_for_phase("move")
    match_id = rude.match_id
    rude.page.locator("#chat-text").fill("<b>Loser</b>")
    rude.page.keyboard.press("Enter")
    expect(victim.page.locator("#chat-lines")).to_contain_text("<b>Loser</b>")
    form = victim.page.context.new_page()
    form.goto(f"/m/{match_id}/report/")
    form.get_by_label("Insults or spam").check()
    form.get_by_role("button", name="Send the report").click()
    expect(form.get_by_text("Your report has been sent")).to_be_visible()
    form.close()

    # A match that has ended, and whose reveal no worker will get to.
    unrevealed = site.run(f"""
        from datetime import timedelta
        from django.utils import timezone
        from games.services.matches import create_match
        from games.models import Terms
        Player.objects.create_superuser("Operator", password={PASSWORD!r})
        result, ended = create_match(Terms(1), [1, 2]).id, timezone.now() - timedelta(hours=1)
        Match.objects.filter(pk=result).update(status="cancelled", finished_at=ended)
    """)
    panel = new_page()
    done = panel.locator(".messagelist .success")

    def follow(name):
        panel.get_by_role("link", name=name, exact=True).first.click()

    def press(name):
        panel.get_by_role("button", name=name, exact=True).click()

    panel.goto("/admin/")
    panel.locator("[name=login]").fill("operator")
    panel.locator("[name=password]").fill(PASSWORD)
    panel.keyboard.press("Enter")
    follow("Open reports")
    panel.locator("#result_list tbody th a").first.click()
    expect(panel.locator(".field-chat")).to_contain_text("<b>Loser</b>")

    with rude.page.expect_websocket():
        press("Suspend the reported player")
    expect(rude.page.locator("#open-resign")).to_be_hidden()
    press("Close the report")
    expect(done).to_be_visible()

    follow(match_id)
    press("End with no winner")
    press("Yes, end them")
    expect(victim.card).to_contain_text("The site's operator stopped the match.")

    follow("Overview")
    follow("Overdue reveals")
    panel.locator(f"[name=_selected_action][value={unrevealed!r}]").check()
    panel.locator("select[name=action]").select_option(label="Retry the reveal")
    press("Go")
    expect(done).to_be_visible()
    expect(panel.locator("#result_list")).to_have_count(0)

    follow("Log entries")
    expect(panel.locator("td.field-deed")).to_have_text(
        ["Revealed the seed", "Ended the match", "Closed the report", "Suspended the player"]
    )
