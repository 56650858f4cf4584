from playwright.sync_api import expect

from tests.browser.board_driver import play, start_between
from tests.browser.test_accounts import sign_up
from tests.browser.test_lobby import in_lobby, meet, seek


def test_from_signing_up_to_a_rated_match_and_its_rematch(new_page):
    pages = new_page(), new_page()
    for page, name in zip(pages, ("Garazi", "Ñuño"), strict=True):
        sign_up(page, name)
        in_lobby(page).get_by_label("Rated match").check()
        seek(page, 1, "Relaxed")
    winner, loser = meet(*pages)
    first = winner.match_id

    play(winner, loser, until=lambda player, step: player is loser and step == "confirm")
    loser.resign()
    expect(winner.card).to_contain_text("Rating change: +10")
    expect(loser.card).to_contain_text("Rating change: -10")

    loser.press("Rematch")
    expect(winner.card).to_contain_text("Ñuño wants a rematch.")
    winner.press("Rematch")
    assert meet(*pages)[0].match_id != first
    expect(winner.near).to_contain_text("1510")

    loser.page.goto("/leaderboard/")
    expect(loser.page.locator("#me")).to_contain_text("1490")
    loser.page.get_by_role("link", name="Garazi").click()
    loser.page.get_by_role("link", name="Challenge").click()
    in_lobby(winner.page)
    loser.page.get_by_role("button", name="Send the challenge").click()
    winner.page.get_by_role("button", name="Decline").click()
    expect(loser.page.get_by_role("heading")).to_have_text("Garazi has declined your challenge")


def test_a_flag_falls_on_a_player_who_has_gone(new_page, site):
    players = start_between(new_page(), new_page(), clock="tournament")
    late = play(*players, until=lambda player, step: True)
    waiting = players[1 - players.index(late)]
    late.page.close()
    site.run(f"""
        from dataclasses import replace
        from games.selectors.uptime import from_milliseconds
        from games.services.locking import locked
        with locked({waiting.match_id!r}) as match:
            match.clock = replace(match.clock, delay=(0, 0), reserve=(1000, 1000))
            match.due_at = from_milliseconds(match.clock.deadline)
            match.save()
    """)
    expect(waiting.card).to_contain_text("You win the match")
    expect(waiting.card).to_contain_text("ran out of time.")
