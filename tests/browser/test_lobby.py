from playwright.sync_api import expect

from tests.browser.board_driver import MatchDriver

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def in_lobby(page):
    page.goto("/play/")
    return page


def seek(page, length, clock):
    page.get_by_role("radio", name=str(length), exact=True).check()
    page.get_by_role("radio", name=clock).check()
    page.get_by_role("button", name="Find an opponent").click()


def meet(*pages):
    """Both pages go to one match by themselves, and it starts."""
    players = [MatchDriver(page) for page in pages]
    for player in players:
        player.wait_for_phase("move")
    assert len({player.match_id for player in players}) == 1
    return players


def test_an_open_challenge_is_listed_while_its_page_is_in_view(new_page):
    seeker, taker, watcher = (in_lobby(new_page()) for _ in range(3))
    offer = taker.locator("#open li")
    expect(taker.locator("#open").get_by_role("link", name="Play the AI")).to_be_visible()

    seek(seeker, 7, "Relaxed")
    expect(offer).to_contain_text("Relaxed")
    seeker.evaluate(SET_HIDDEN, True)
    expect(offer).to_have_count(0)
    seeker.evaluate(SET_HIDDEN, False)

    offer.get_by_role("button", name="Accept").click()
    match_id = meet(seeker, taker)[0].match_id
    watcher.locator(f"#go-{match_id}").click()
    MatchDriver(watcher).wait_for_phase("move")


def test_an_invitation_outlasts_a_sleeping_phone_on_plain_http(new_page, site):
    inviter, friend = (new_page(base_url=f"http://club.test:{site.port}") for _ in range(2))
    inviter.goto("/play/friend/")
    inviter.get_by_label("Points to win").select_option("11")
    inviter.get_by_role("button", name="Create the link").click()
    inviter.wait_for_url("**/i/*/")
    inviter.get_by_role("button", name="Copy the link").click()
    expect(inviter.get_by_role("status")).to_have_text("The link is copied.")
    link = inviter.get_by_label("Invitation link").input_value()
    inviter.evaluate(SET_HIDDEN, True)

    friend.goto(link)
    expect(friend.locator(".terms")).to_contain_text("11 points")
    friend.get_by_role("button", name="Accept and play").click()
    expect(MatchDriver(friend).card).to_contain_text("Waiting for")
    assert inviter.url == link

    inviter.evaluate(SET_HIDDEN, False)
    meet(inviter, friend)
