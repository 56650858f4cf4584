from datetime import timedelta

from django.utils import timezone

from games.models import Match, Terms
from games.selectors.overview import overview
from games.services import presence, timers
from games.services.lobby import pairing
from tests.play import act, start_match


def shown(panel, kind):
    return set(panel.get(f"/admin/games/match/?show={kind}").context["cl"].result_list)


def test_the_overview_counts_what_is_going_on(time, panel, busy_site, ada, boss):
    for key in ("playing", "against_ai"):
        presence.announce(busy_site[key].seats.get(player=ada), present=True)
    for player, length in ((ada, 1), (boss, 3)):
        pairing.seek(player, Terms(length))
    Match.objects.update(created_at=time.now)
    Match.objects.filter(pk=busy_site["waiting"].pk).update(created_at=time.now - timedelta(3))

    figures = panel.get("/admin/").context["overview"]
    assert (figures.online, figures.live, figures.open_reports) == (2, 2, 1)
    assert (figures.stuck, figures.unrevealed) == (0, 0)
    assert figures.days[0] == (timezone.localdate(), 4)
    assert sum(count for _day, count in figures.days) == 5
    time.passes(minutes=11)
    assert (overview().online, overview().live) == (0, 0)


def test_late_work_is_shown_even_while_the_sweep_queues_it_again(time, panel):
    ai_to_move, person_to_move = start_match([1, 2]), start_match()
    owed = act(start_match(), "resign_match")
    time.passes(seconds=31)
    timers.sweep()
    assert (shown(panel, "stuck"), shown(panel, "unrevealed")) == ({ai_to_move}, {owed})
    assert shown(panel, "live") == {ai_to_move, person_to_move}


def test_a_flag_that_has_not_fallen_is_stuck(time, panel):
    match = start_match(length=1, time_control="fast")
    time.passes(seconds=25)
    assert shown(panel, "stuck") == set()
    time.passes(seconds=40)
    assert shown(panel, "stuck") == {match}
