from accounts.models import Player


def test_the_leaderboard_ranks_active_players_with_a_rated_match(visit, ada, bo):
    Player.objects.bulk_create(
        Player(username=f"Rival {number}", rating=1600, experience=5) for number in range(55)
    )
    Player.objects.create(username="Suspended", rating=2000, experience=5, is_active=False)
    Player.objects.filter(pk=ada.pk).update(rating=1510.4, experience=3)

    first = visit(ada).get("/leaderboard/")
    assert first.context["page"][0].username == "Rival 0"
    assert '<a href="?page=2#me">Your place: 56</a>' in first.text
    assert visit(ada).get("/leaderboard/?page=2").context["page"][5:] == [ada]
    assert "Your place" not in visit(bo).get("/leaderboard/?page=nonsense").text


def test_an_empty_leaderboard_says_what_to_do(visit):
    assert "Find an opponent" in visit().get("/leaderboard/").text


def test_the_examples_are_the_published_ones(visit):
    page = visit().get("/ratings/").text
    assert all(change in page for change in ("±2.00", "±6.86", "±3.73"))
