"""Rating a match, in the transaction that ends it."""

from accounts.models import Player
from games.models import Match
from games.rules.rating import points_at_stake, win_chance


def settle(match: Match) -> None:
    if not match.rated or match.winner is None:
        return
    seats = list(match.seats.all())
    # Locked in one order, since both players may be ending other matches.
    players = Player.objects.select_for_update(no_key=True).order_by("pk")
    ids = [seat.player_id for seat in seats if seat.player_id]
    by_id = {player.pk: player for player in players.filter(pk__in=ids)}
    pair = [by_id[seat.player_id] for seat in seats if seat.player_id in by_id]
    if len(pair) < 2 or any(player.is_bot for player in pair):
        return

    loser_chance = win_chance(
        pair[1 - match.winner].rating, pair[match.winner].rating, match.length
    )
    for seat, player in zip(seats, pair, strict=True):
        stake = points_at_stake(loser_chance, match.length, player.experience)
        change = stake if seat.number == match.winner else -stake
        seat.rating, seat.rating_change = player.rating, change
        seat.save(update_fields=["rating", "rating_change"])
        player.rating += change
        player.experience += match.length
        player.save(update_fields=["rating", "experience"])
